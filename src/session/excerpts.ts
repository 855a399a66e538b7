// What short links hold.
import { someFields, type Coding, type FirstVerdicts, type Decisions, type Field } from "../core/model/decisions.ts";
import type { Facts } from "../core/model/results.ts";
import type { MeasureKey } from "../core/model/scores.ts";
import { heldView, type Excerpt } from "../core/stored/excerpt.ts";
import { wholeIn } from "../core/text/counts.ts";
import { SHOWN_WORDS } from "../core/text/search.ts";
import { viewIn } from "./route.ts";
import { screenOf } from "./screens.ts";

/** What mail and chat programs leave whole, and a phone's camera still scans. */
export const SHORT_LINK = 2_000;

function placeIn(params: URLSearchParams): Pick<Excerpt, "view" | "topic"> {
  const view = screenOf(viewIn(params))?.shortAs ?? viewIn(params);
  return { view, topic: view === "topic" ? wholeIn(params.get("topic")) : undefined };
}

export function canBeShort(params: URLSearchParams): boolean {
  const { view, topic } = placeIn(params);
  return !params.has("themes") && screenOf(view)?.shortAs !== undefined && (view !== "topic" || topic !== undefined);
}

/** Whether results that came in short links can show the route's view. */
export const isHeld = ({ excerpt }: Facts, params: URLSearchParams): boolean =>
  !excerpt || (!params.has("themes") && excerpt.includes(heldView(placeIn(params))));

/** Those of a coder's decisions that the view shows. */
function decisionsShownBy(params: URLSearchParams, { topics }: Decisions): Decisions {
  const { view, topic } = placeIn(params);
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
  const place = placeIn(params);
  const isTable = place.view === "topics";
  const ofEveryTopic = isTable ? [SHOWN_WORDS] : [3, 2, 1];
  const counts = place.topic === undefined ? ofEveryTopic : [topWords, 20, 10].filter((count) => count <= topWords);
  const labelled = isTable ? [] : Object.keys(topics).flatMap((id) => (topics[id].label ? [Number(id)] : []));
  return [...new Set(counts)].map((words) => ({ ...place, measures, words, labelled, hasNotes: isTable }));
}
