import { range } from "d3";
import * as v from "valibot";
import { nameInKey } from "../model/questionKey.ts";
import type { Part } from "../model/contents.ts";
import { blankTopic } from "./excerpt.ts";
import { unpack } from "./payload.ts";
import { checkedAnswers, recordedPart, topWordsSetting, upgradeResults } from "./upgrade.ts";
import { results as storedResults } from "../schemas/v3/results.ts";
import { link, wordColumns } from "../schemas/v2/project.ts";

const rowIn = (columns: Record<string, unknown[]>, row: number): Record<string, unknown> =>
  Object.fromEntries(Object.entries(columns).map(([key, all]) => [key, all[row]]));

/** Version 1 had a row for each word. */
function wordsByRow(stored: unknown): unknown {
  if (!v.is(wordColumns, stored)) return stored;
  return stored.words.map((word, rank) => ({ word, values: rowIn(stored.columns, rank) }));
}

/** Version 1 lacked only the run's id and its study. */
export const readLink = (payload: string, file: string): Part =>
  unpack(payload, (stored) => {
    const { allIds, ids, facts, fingerprints, answers, run, study, ...columns } = v.parse(link, stored);
    const { sizes, notes, subjects, wordsAtFault, words, values } = columns;
    const all = typeof allIds === "number" ? range(allIds) : allIds;
    const held = (ids ?? all!).map((id, i) => ({
      id,
      size: sizes[i],
      notes: notes[i],
      subjects: subjects?.[i] ?? undefined,
      wordsAtFault: wordsAtFault?.[i] ?? undefined,
      words: words[i],
      values: rowIn(values, i),
    }));
    const topics = ids && all ? all.map((id) => held.find((topic) => topic.id === id) ?? blankTopic(id)) : held;
    const results = upgradeResults(v.parse(storedResults, { facts, fingerprints, topics }));
    for (const key in answers) if (nameInKey(key) === "topicWords") answers[key] = wordsByRow(answers[key]);
    const saved = {
      id: run,
      name: run && results.facts.name,
      study,
      settings: topWordsSetting(results.facts),
      codings: [],
    };
    return recordedPart(file, { results, answers: checkedAnswers(answers), isRounded: true }, saved);
  });
