import { FIELDS, type TopicEdits } from "../model/decisions.ts";
import { studentOf } from "../model/handIn.ts";
import { applyChanges, type Change } from "./changes.ts";
import { pointedAsIn } from "./versions.ts";
import type { Run, Study } from "./types.ts";

const sameFields = <Fields extends object>(from: Fields, fields: Partial<Fields>): Partial<Fields> =>
  Object.fromEntries(Object.keys(fields).map((key) => [key, from[key as keyof Fields]])) as Partial<Fields>;

function inverseInRun(before: Run, change: Change): Change[] {
  const place = { study: change.study, run: before.id };
  switch (change.type) {
    case "put-files": {
      const ids = change.files.map(({ id }) => id).filter((id) => !before.files.some((file) => file.id === id));
      return [{ ...place, type: "remove-files", ids }];
    }
    case "remove-files":
      return [{ ...place, type: "put-files", files: before.files.filter(({ id }) => change.ids.includes(id)) }];
    case "set-run":
      return [{ ...change, fields: sameFields(before, change.fields) }];
    case "decide": {
      const restored = Object.entries(change.topics).map(([id, edit]): [string, TopicEdits[string]] => [
        id,
        Object.fromEntries(
          FIELDS.filter((field) => field in edit).map((field) => [field, before.own[id]?.[field] ?? null]),
        ),
      ]);
      return [{ ...change, topics: Object.fromEntries(restored) }];
    }
    case "borrow": {
      const first = Object.keys(change.first).map((id) => [id, before.firstVerdicts[id] ?? null] as const);
      return [{ ...change, first: Object.fromEntries(first) }];
    }
    case "put-coding":
    case "remove-coding": {
      const id = change.type === "put-coding" ? change.coding.id : change.id;
      const at = before.received.findIndex((coding) => coding.id === id);
      return [
        at < 0
          ? { ...place, type: "remove-coding", id }
          : { ...place, type: "put-coding", coding: before.received[at], at },
      ];
    }
    case "pool": {
      const touched = [...change.remove, ...change.add.map(studentOf)];
      return [{ ...change, remove: touched, add: before.handIns.filter((each) => touched.includes(studentOf(each))) }];
    }
    case "dispute": {
      const wasOpen = (key: string): boolean => before.disputed.includes(key);
      return [{ ...change, add: change.remove.filter(wasOpen), remove: change.add.filter((key) => !wasOpen(key)) }];
    }
    default:
      return [];
  }
}

function inverse(before: Study | undefined, change: Change): Change[] {
  const { study } = change;
  if (!before) return change.type === "add-study" ? [{ type: "delete-study", study }] : [];
  const run = before.runs.find(({ id }) => "run" in change && id === change.run);
  switch (change.type) {
    case "delete-study":
      return [{ type: "add-study", study, value: before }];
    case "set-study":
      return [{ ...change, fields: sameFields(before, change.fields) }];
    case "add-run":
      return before.runs.some(({ id }) => id === change.value.id)
        ? []
        : [{ type: "remove-run", study, run: change.value.id }];
    case "stop": {
      const words = new Map(before.stoplist);
      return [{ ...change, words: change.words.map(([word]) => [word, words.get(word) ?? null]) }];
    }
    case "remove-run":
      return run ? [{ type: "add-run", study, value: run }, ...pointedAsIn(before, [run.id])] : [];
    case "set-corpus":
      return pointedAsIn(before, change.runs);
    default:
      return run ? inverseInRun(run, change) : [];
  }
}

/** The changes that undo these, once they have been applied to the studies. */
export function inverseOf(studies: Study[], changes: Change[]): Change[] {
  const inverses: Change[] = [];
  for (const change of changes) {
    inverses.unshift(
      ...inverse(
        studies.find(({ id }) => id === change.study),
        change,
      ),
    );
    studies = applyChanges(studies, [change]);
  }
  return inverses;
}
