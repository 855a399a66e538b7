// The address of a view, with nothing in it that the plan withholds.
import { FIELDS, NO_DECISIONS, overlay, type Decisions } from "../core/model/decisions.ts";
import type { TopicRow } from "../core/model/results.ts";
import { matchesSearch } from "../core/model/topicSearch.ts";
import { Concealer, NO_SEARCH, type Concealment } from "../core/stored/conceal.ts";
import { shownDecisions } from "../core/study/codings.ts";
import type { ExportPlan } from "../core/study/plan.ts";
import { changedParams, LASTING_KEYS, SOURCE_KEYS, viewIn, without, type Changes } from "./route.ts";
import { screenOf, type ViewKeys } from "./screens.ts";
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

const idsOf = (topics: TopicRow[]): string => topics.map(({ id }) => id).join();

/** A search, a hidden verdict or a sort that rests on decisions which stay behind gives way to the ids of its topics. */
function rowChanges(params: URLSearchParams, topics: TopicRow[], shown: Decisions, sent: Decisions): Changes {
  const rows = screenOf(viewIn(params))?.rows;
  const [text, hide, sort] = ["q", "hide", "sort"].map((key) => params.get(key)?.trim());
  const differ = (rowsBy: (decisions: Decisions) => TopicRow[]): boolean =>
    idsOf(rowsBy(shown)) !== idsOf(rowsBy(sent));
  const changes: Changes = {};
  if (hide && differ((decisions) => visibleTopics(topics, hide, decisions))) {
    const visible = new Set(visibleTopics(topics, hide, shown));
    changes.hide = idsOf(topics.filter((topic) => !visible.has(topic))) || undefined;
  }
  if (sort && rows && differ((decisions) => sortedTopics(topics, sort, decisions)))
    changes.sort = idsOf(sortedTopics(topics, sort, shown));
  if (!text) return changes;
  const foundBy = (decisions: Decisions): TopicRow[] => topics.filter((topic) => matchesSearch(topic, text, decisions));
  // What finds nothing may be anything that the user typed. A theme, though, has top words of its own.
  if (!differ(foundBy) && (foundBy(shown).length > 0 || params.has("themes"))) return changes;
  const chosen = params.get("ids")?.split(",").map(Number);
  const ids = idsOf(foundBy(shown).filter(({ id }) => chosen?.includes(id) ?? true)) || "none";
  // In the charts, `ids` would select topics.
  return { ...changes, q: undefined, ...(rows === "filtered" && { ids }) };
}

function concealingChanges(params: URLSearchParams, keys: ViewKeys, concealer: Concealer): Changes {
  const { columns = [], values = [], searches = [] } = keys;
  const concealed = (some: string[], conceal: (value: string) => string): Changes =>
    Object.fromEntries(some.map((key) => [key, params.getAll(key).map(conceal)]));
  return {
    join: undefined,
    ...concealed(values, concealer.value),
    ...concealed(["where"], concealer.condition),
    ...concealed([...columns, "types", "works"], concealer.column),
    ...concealed(searches, () => NO_SEARCH),
  };
}

/** No record says what these hold, so they stay behind. */
function unlistedKeys(params: URLSearchParams, keys: ViewKeys): string[] {
  const listed = new Set(["view", ...LASTING_KEYS, ...Object.values(keys).flat()]);
  return [...params.keys()].filter((key) => !listed.has(key));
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
  const keys = screenOf(viewIn(params))?.keys ?? {};
  const route = changedParams(params, {
    ...without([...SOURCE_KEYS, "run", "with", "runs", "labels", "blind", ...unlistedKeys(params, keys)]),
    ...(!holds.answers && without(keys.answers ?? [])),
    ...(!holds.documents && concealingChanges(params, keys, concealer)),
    ...(plan.isBlind
      ? blindChanges(params)
      : rowChanges(params, topics, shownDecisions(placed), codings.reduce(overlay, NO_DECISIONS))),
  });
  return { route, concealment: concealer.concealment };
}
