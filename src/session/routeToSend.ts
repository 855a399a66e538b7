// The address of a view, with nothing in it that the plan withholds.
import { FIELDS, NO_DECISIONS, overlay, type Decisions } from "../core/model/decisions.ts";
import type { TopicRow } from "../core/model/results.ts";
import { matchesSearch } from "../core/model/topicSearch.ts";
import { Concealer, NO_SEARCH, type Concealment } from "../core/stored/conceal.ts";
import { shownDecisions } from "../core/study/codings.ts";
import type { ExportPlan } from "../core/study/plan.ts";
import { changedParams, SOURCE_KEYS, without, type Changes } from "./route.ts";
import { shownRun } from "./select.ts";
import { isListedOrder, sortedTopics, visibleTopics } from "./topicRows.ts";
import type { Session } from "./types.ts";

/** What would tell a blind coder of the sender's decisions, or of the notes. */
function blindChanges(params: URLSearchParams): Changes {
  const sort = params.get("sort") ?? "";
  const isByDecision = isListedOrder(sort) || FIELDS.some((field) => sort.endsWith(field));
  return {
    ...without(["q", "hide", "note", "themes", "step", ...(isByDecision ? ["sort"] : [])]),
    ...(["theme", "verdict"].includes(params.get("colour") ?? "") && { colour: undefined }),
    blind: 1,
  };
}

/** The views that go by the table's filters. In the charts, `ids` selects topics. */
const FILTERED_VIEWS = ["topics", "topic", "triage", "writeup"];
const SORTED_VIEWS = [...FILTERED_VIEWS, "scatter"];

const idsOf = (topics: TopicRow[]): string => topics.map(({ id }) => id).join();

/** A search, a hidden verdict or a sort that rests on decisions which stay behind gives way to the ids of its topics. */
function rowChanges(params: URLSearchParams, topics: TopicRow[], shown: Decisions, sent: Decisions): Changes {
  const view = params.get("view") ?? "topics";
  const [text, hide, sort] = ["q", "hide", "sort"].map((key) => params.get(key)?.trim());
  const differ = (rowsBy: (decisions: Decisions) => TopicRow[]): boolean =>
    idsOf(rowsBy(shown)) !== idsOf(rowsBy(sent));
  const changes: Changes = {};
  if (hide && differ((decisions) => visibleTopics(topics, hide, decisions))) {
    const visible = new Set(visibleTopics(topics, hide, shown));
    changes.hide = idsOf(topics.filter((topic) => !visible.has(topic))) || undefined;
  }
  if (sort && SORTED_VIEWS.includes(view) && differ((decisions) => sortedTopics(topics, sort, decisions)))
    changes.sort = idsOf(sortedTopics(topics, sort, shown));
  if (!text) return changes;
  const foundBy = (decisions: Decisions): TopicRow[] => topics.filter((topic) => matchesSearch(topic, text, decisions));
  // What finds nothing may be anything that the user typed. A theme, though, has top words of its own.
  if (!differ(foundBy) && (foundBy(shown).length > 0 || params.has("themes"))) return changes;
  const chosen = params.get("ids")?.split(",").map(Number);
  const ids = idsOf(foundBy(shown).filter(({ id }) => chosen?.includes(id) ?? true)) || "none";
  return { ...changes, q: undefined, ...(FILTERED_VIEWS.includes(view) && { ids }) };
}

function concealingChanges(params: URLSearchParams, concealer: Concealer): Changes {
  const each = (key: string, conceal: (value: string) => string): Changes => ({
    [key]: params.getAll(key).map(conceal),
  });
  return {
    join: undefined,
    ...each("a", concealer.value),
    ...each("b", concealer.value),
    ...each("line", concealer.value),
    ...each("where", concealer.condition),
    ...["column", "split", "types", "works", "unit", "within"].reduce(
      (all, key) => ({ ...all, ...each(key, concealer.column) }),
      {},
    ),
    ...(params.get("view") !== "words" && each("find", () => NO_SEARCH)),
  };
}

/** It has none of the keys that name a run. A short link has fewer `codings` than its plan allows. */
export function routeToSend(
  session: Session,
  plan: ExportPlan,
  codings = plan.runs[0].codings,
): { route: URLSearchParams; concealment: Concealment } {
  const { params } = session;
  const { holds } = plan;
  const placed = shownRun(session)!;
  const { topics, files: notes } = session.opened.get(placed.run.id)!.summary!;
  const files = notes.map((note) => note.files[0]);
  const concealer = new Concealer({ values: [], files, keepsValues: holds.values });
  const route = changedParams(params, {
    ...without([...SOURCE_KEYS, "run", "with", "runs", "labels", "blind"]),
    ...(!holds.answers && without(["picks", "round"])),
    ...(!holds.documents && concealingChanges(params, concealer)),
    ...(plan.isBlind
      ? blindChanges(params)
      : rowChanges(params, topics, shownDecisions(placed), codings.reduce(overlay, NO_DECISIONS))),
  });
  return { route, concealment: concealer.concealment };
}
