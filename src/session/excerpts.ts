// Which views have short links, and what those hold.
import { someFields, type Coding, type FirstVerdicts, type Decisions, type Field } from "../core/model/decisions.ts";
import type { Facts } from "../core/model/results.ts";
import type { MeasureKey } from "../core/model/scores.ts";
import { heldView, type Excerpt } from "../core/stored/excerpt.ts";
import { wholeIn } from "../core/stored/settingKeys.ts";
import { SHOWN_WORDS } from "../core/text/search.ts";

/** What mail and chat programs leave whole, and a phone's camera still scans. */
export const SHORT_LINK = 2_000;

const OF_NAMED_TOPICS = ["charts", "scatter", "map", "tree", "trends", "differences", "word", "game"];
const SAME_AS: Record<string, string> = { specialisation: "charts", triage: "topic" };

function viewIn(params: URLSearchParams): Pick<Excerpt, "view" | "topic"> {
  const named = params.get("view") ?? "topics";
  const view = Object.hasOwn(SAME_AS, named) ? SAME_AS[named] : named;
  return { view, topic: view === "topic" ? wholeIn(params.get("topic")) : undefined };
}

export function canBeShort(params: URLSearchParams): boolean {
  const { view, topic } = viewIn(params);
  return !params.has("themes") && (topic !== undefined || view === "topics" || OF_NAMED_TOPICS.includes(view));
}

/** Whether results that came in short links can show the route's view. */
export const isHeld = ({ excerpt }: Facts, params: URLSearchParams): boolean =>
  !excerpt || (!params.has("themes") && excerpt.includes(heldView(viewIn(params))));

/** Those of a coder's decisions that the view shows. */
function decisionsShownBy(params: URLSearchParams, { topics }: Decisions): Decisions {
  const { view, topic } = viewIn(params);
  const colour = params.get("colour");
  const isWhole = topic !== undefined;
  const isShown: Record<Field, boolean> = {
    label: true,
    verdict: view === "topics" || params.has("hide") || colour === "verdict",
    theme: view === "topics" || view === "tree" || colour === "theme",
    // The column that is sorted by always shows.
    note: view === "topics" && `${params.get("columns")},${params.get("sort")}`.split(/,-?/).includes("note"),
  };
  return {
    topics: someFields(
      topics,
      (id, field) =>
        topics[id][field] !== undefined && (isWhole || isShown[field]) && Number(id) === (topic ?? Number(id)),
    ),
    stoplist: [],
  };
}

/** A verdict that shows takes along the independent one, so that a settled verdict is not counted in its place. */
export function codingShownBy(params: URLSearchParams, coding: Coding): Coding {
  const shown = decisionsShownBy(params, coding);
  const ofShown = (verdicts?: FirstVerdicts): FirstVerdicts | undefined =>
    verdicts && Object.fromEntries(Object.entries(verdicts).filter(([id]) => shown.topics[id]?.verdict));
  const { firstVerdicts, earlierVerdicts } = coding;
  return { ...coding, ...shown, firstVerdicts: ofShown(firstVerdicts), earlierVerdicts: ofShown(earlierVerdicts) };
}

/** The excerpts to try in turn, each with fewer words than the last. */
export function excerptsOf(
  params: URLSearchParams,
  measures: MeasureKey[],
  { topics }: Decisions,
  topWords: number,
): Excerpt[] {
  const place = viewIn(params);
  const isTable = place.view === "topics";
  const ofEveryTopic = isTable ? [SHOWN_WORDS] : [3, 2, 1];
  const counts = place.topic === undefined ? ofEveryTopic : [topWords, 20, 10].filter((count) => count <= topWords);
  const labelled = isTable ? [] : Object.keys(topics).flatMap((id) => (topics[id].label ? [Number(id)] : []));
  return [...new Set(counts)].map((words) => ({ ...place, measures, words, labelled, hasNotes: isTable }));
}
