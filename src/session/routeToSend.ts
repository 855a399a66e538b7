// The address of a view, with nothing in it that the plan withholds.
import { FIELDS, NO_DECISIONS, overlay, type Decisions } from "../core/model/decisions.ts";
import type { TopicRow } from "../core/model/results.ts";
import { matchesSearch } from "../core/model/topicSearch.ts";
import { Concealer, NO_SEARCH, type Concealment } from "../core/stored/conceal.ts";
import { shownDecisions } from "../core/study/codings.ts";
import type { ExportPlan } from "../core/study/plan.ts";
import { changedParams, SOURCE_KEYS, without, type Changes } from "./route.ts";
import { shownRun } from "./select.ts";
import type { Session } from "./types.ts";

/** What would tell a blind coder of the sender's decisions, or of the notes. */
function blindChanges(params: URLSearchParams): Changes {
  const isByDecision = FIELDS.some((field) => params.get("sort")?.endsWith(field));
  return {
    ...without(["q", "hide", "note", "themes", "step", ...(isByDecision ? ["sort"] : [])]),
    ...(["theme", "verdict"].includes(params.get("colour") ?? "") && { colour: undefined }),
    blind: 1,
  };
}

/** A search that rests on a label that is withheld gives way to the ids of the topics that it found. */
function searchChanges(params: URLSearchParams, topics: TopicRow[], shown: Decisions, sent: Decisions): Changes {
  const text = params.get("q")?.trim();
  if (!text) return {};
  const [ours, theirs] = [shown, sent].map((decisions) =>
    topics.filter((topic) => matchesSearch(topic, text, decisions)).map(({ id }) => id),
  );
  if (ours.length > 0 && ours.join() === theirs.join()) return {};
  const chosen = params.get("ids")?.split(",").map(Number);
  return { q: undefined, ids: ours.filter((id) => chosen?.includes(id) ?? true).join() || undefined };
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

/** It has none of the keys that name a run. */
export function routeToSend(session: Session, plan: ExportPlan): { route: URLSearchParams; concealment: Concealment } {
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
      : searchChanges(params, topics, shownDecisions(placed), plan.runs[0].codings.reduce(overlay, NO_DECISIONS))),
  });
  return { route, concealment: concealer.concealment };
}
