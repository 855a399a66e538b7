import { randomLcg } from "d3";
import { describe, expect, test } from "vitest";
import { likenessOf } from "../../../src/core/answers/likeness.ts";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { InputError } from "../../../src/core/model/errors.ts";
import { withoutConflicts } from "../../../src/core/repair/conflicts.ts";
import { halvesOf } from "../../../src/core/repair/halves.ts";
import { outcomeOf } from "../../../src/core/repair/outcome.ts";
import { parentOf } from "../../../src/core/repair/parent.ts";
import { repairRun } from "../../../src/core/repair/repair.ts";
import { repairsFor, repairsToCollect } from "../../../src/core/repair/suggest.ts";
import { fromText, stateOf } from "../../support/models.js";
import { upTo } from "../../support/plain.js";
import { homeOf, mixedState, opened, plantedState, repaired, rowsIn, SUBJECTS, WORKS } from "../../support/repairs.js";

const mixed = await opened(mixedState());
const sound = await opened(plantedState());
/** Topics 0 and 12 both hold the sea. */
const doubled = await opened(plantedState({ topicOf: (subject, passage) => (passage % 24 === 0 ? 12 : subject) }));
const novels = await opened(plantedState({ names: true }));
const split = (topic, moved) => ({ kind: "split", topic, ...moved });
const topicsOfWord = (state, word) => new Set(rowsIn(state).flatMap((row) => (row.word === word ? [row.topic] : [])));

describe("a split", () => {
  test("parts two subjects under new ids, and leaves the other topics theirs", async () => {
    const { state, child } = await repaired(mixed, [split(0)]);
    expect(new Set([homeOf(state, "sea"), homeOf(state, "snow")])).toEqual(new Set([11, 12]));
    expect(SUBJECTS.slice(1, 11).map((subject) => homeOf(state, subject))).toEqual(upTo(11).slice(1));
    expect(child.model.topicIds).toEqual(upTo(13).slice(1));
    expect(resultsOf(child).topics.find(({ id }) => id === 3).words[0]).toMatch(/^farm/);
    const outcome = outcomeOf(mixed, child);
    expect(outcome).toMatchObject({ helped: true, drifted: [], newIds: [11, 12], retiredIds: [0] });
    expect(outcome.sentences[0]).toMatch(/^Splitting topic 0 into 11 .* helped: NPMI went .*“Mixed”.* gone/);
  });

  test("gives the halves that were shown, whatever the seed or the repairs before it", async () => {
    const [first] = halvesOf(parentOf(mixed, [split(0)]), split(0));
    const subject = first[0].slice(0, -1);
    expect(first.every((word) => word.startsWith(subject))).toBe(true);
    for (const seed of [1, 2, 3]) {
      const { state } = await repaired(mixed, [{ kind: "takeOut", word: "wara" }, split(0)], seed);
      expect(homeOf(state, subject)).toBe(11);
    }
  });

  test("keeps a moved word in its half, against the evidence and through a later repair", async () => {
    const [[word]] = halvesOf(parentOf(mixed, []), split(0));
    const moved = split(0, { second: [word] });
    const [first, second] = halvesOf(parentOf(mixed, [moved]), moved);
    expect([first.includes(word), second.includes(word)]).toEqual([false, true]);
    const { state, child } = await repaired(mixed, [moved]);
    expect(topicsOfWord(state, word)).toEqual(new Set([12]));
    expect(topicsOfWord((await repaired(child, [split(4)])).state, word)).not.toContain(11);
  });

  test("of a sound topic is not said to have helped", async () => {
    expect(outcomeOf(sound, (await repaired(sound, [split(2)])).child).helped).not.toBe(true);
  });
});

test("a merge makes one topic of two, and says so when they did not belong together", async () => {
  const { state } = await repaired(doubled, [{ kind: "merge", topics: [0, 12] }]);
  expect(homeOf(state, "sea")).toBe(13);
  const { helped, sentences } = outcomeOf(sound, (await repaired(sound, [{ kind: "merge", topics: [1, 2] }])).child);
  expect(helped).toBe(false);
  expect(sentences[0]).toMatch(/did not help.*“Mixed”.* new/);
  expect(sentences[1]).toMatch(/fit .* fell/);
});

test("a dissolved topic's tokens go where they fit, and a topic that they spoil is marked", async () => {
  const { state, child } = await repaired(doubled, [{ kind: "dissolve", topic: 12 }]);
  expect(homeOf(state, "sea")).toBe(0);
  expect(child.model.topicIds).toEqual(upTo(12));
  const harmful = await repaired(sound, [{ kind: "dissolve", topic: 5 }]);
  const outcome = outcomeOf(sound, harmful.child);
  expect(outcome.helped).toBe(false);
  expect(outcome.drifted).toContain(homeOf(harmful.state, "star"));
});

test("topics that plain sampling moves much are not all said to have drifted", async () => {
  const random = randomLcg(3);
  const noise = upTo(200).map(() => upTo(40).map(() => [`w${Math.floor(400 * random())}`, Math.floor(8 * random())]));
  const parent = await opened(stateOf(noise, { alpha: Array(8).fill(5), beta: 0.3 }));
  const { child } = await repaired(parent, [{ kind: "takeOut", word: "w1" }]);
  const likeness = likenessOf(parent, child);
  expect(upTo(8).filter((topic) => likeness.of(topic)(topic) < 0.75).length).toBeGreaterThan(4);
  expect(outcomeOf(parent, child).drifted).toEqual([]);
});

test("a word stays out of its topic, and of that topic's halves", async () => {
  const { state, child } = await repaired(mixed, [{ kind: "takeOut", word: "seaa", topic: 0 }]);
  expect(rowsIn(state)).toHaveLength(240 * 60);
  expect(topicsOfWord(state, "seaa")).not.toContain(0);
  const later = topicsOfWord((await repaired(child, [split(0)])).state, "seaa");
  expect([later.size > 0, later.has(11), later.has(12)]).toEqual([true, false, false]);
});

test("a word leaves the corpus, and the fits are then not compared", async () => {
  const { state, child } = await repaired(sound, [{ kind: "takeOut", word: "seaa" }]);
  const others = rowsIn(plantedState()).filter(({ word }) => word !== "seaa");
  expect(rowsIn(state).map(({ source, word }) => source + word)).toEqual(
    others.map(({ source, word }) => source + word),
  );
  expect(outcomeOf(sound, child).sentences[1]).toMatch(/cannot be compared/);
});

test("a started topic grows where the corpus has its subject, and is not borne out where it has not", async () => {
  const { state, child } = await repaired(mixed, [{ kind: "start", words: ["snowa", "snowb", "snowc"] }]);
  expect([homeOf(state, "snow"), homeOf(state, "sea")]).toEqual([11, 0]);
  expect(outcomeOf(mixed, child).sentences[0]).toMatch(/^The corpus bears out/);
  const vain = outcomeOf(sound, (await repaired(sound, [{ kind: "start", words: ["seax", "warx", "lawx"] }])).child);
  expect(vain.helped).toBe(false);
  expect(vain.sentences[0]).toMatch(/^The corpus does not bear out/);
});

describe("thinning", () => {
  const isName = ({ word }) => WORKS.includes(word.slice(0, -1));

  test("drops the words of single works, spares the others, and halves the topics of one work", async () => {
    const { state, child } = await repaired(novels, [{ kind: "thin" }]);
    expect(rowsIn(state).filter(isName).length).toBeLessThan(0.1 * 240 * 20);
    expect(rowsIn(state).filter((row) => !isName(row)).length).toBeGreaterThan(0.98 * 240 * 40);
    const { helped, sentences } = outcomeOf(novels, child);
    expect(sentences[0]).toMatch(/mostly one work went from 4 to [012];/);
    expect(helped).toBe(true);
  });

  test("by a column leaves alone the documents that have no value", async () => {
    const rows = WORKS.flatMap((work) =>
      upTo(60).map((at) => `${work}_${at + 1},${work === "dora" ? "" : `by ${work}`}`),
    );
    const parent = await opened(plantedState({ names: true }), fromText("m.csv", `name,author\n${rows.join("\n")}\n`));
    const left = rowsIn((await repaired(parent, [{ kind: "thin", column: "author" }])).state).filter(isName);
    expect(left.filter(({ word }) => word.startsWith("dora"))).toHaveLength(60 * 20);
    expect(left.filter(({ word }) => word.startsWith("anna")).length).toBeLessThan(6 * 20);
  });
});

test("a retired id is never used again, even when it was the last or the settings are lost", async () => {
  const first = await repaired(sound, [{ kind: "dissolve", topic: 11 }]);
  expect((await repaired(first.child, [split(1)])).child.model.topicIds).toEqual([0, ...upTo(11).slice(2), 12, 13]);
  const alone = await opened(first.state);
  const { state, child } = await repaired(alone, [split(1)]);
  expect(outcomeOf(alone, child).newIds).toEqual([12, 13]);
  expect(rowsIn(state).some(({ topic }) => topic === 11)).toBe(false);
  expect(() => parentOf(first.child, [split(11)])).toThrow("An earlier repair retired it.");
});

test("a symmetric α stays symmetric, with its sum", async () => {
  const parent = await opened(plantedState({ alpha: Array(12).fill(0.13) }));
  const { child } = await repaired(parent, [split(1)]);
  expect(new Set(child.alpha).size).toBe(1);
  expect(child.alpha[0]).toBeCloseTo(0.12, 12);
  expect(child.beta).toBe(0.01);
});

test("the parent is not changed, the seed decides the state, and a signal stops the work", async () => {
  const repairs = [split(0), { kind: "takeOut", word: "wara" }, { kind: "thin" }];
  const parent = parentOf(novels, repairs);
  const before = JSON.stringify(parent);
  const stateBy = async (seed) =>
    Buffer.concat([...(await repairRun(parent, repairs, { seed, sweeps: 10 })).state]).toString();
  const states = [await stateBy(1), await stateBy(1), await stateBy(2)];
  expect([states[0] === states[1], states[0] === states[2]]).toEqual([true, false]);
  expect(JSON.stringify(parent) === before).toBe(true);
  const stop = new AbortController();
  const stopped = repairRun(parent, repairs, { seed: 1, signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
});

test.each([
  [[split(99)], "no topic 99"],
  [[{ kind: "start", words: ["Seaa"] }], "no word “Seaa”. It has “seaa”"],
  [[{ kind: "start", words: ["saea", "seab", "Seac"] }], "no words “saea” and “Seac”. It has “seac”. Give words"],
  [[{ kind: "takeOut", word: "seaa", topic: 3 }], "Topic 3 has no token of “seaa”"],
  [[split(0, { first: ["seaa"], second: ["seaa"] })], "twice"],
  [[{ kind: "merge", topics: [1, 1] }], "two or more topics"],
  [[split(1), { kind: "merge", topics: [1, 2] }], "One repair splits topic 1, and another merges it"],
  [
    [
      { kind: "takeOut", word: "seaa" },
      { kind: "start", words: ["seaa"] },
    ],
    "another needs it",
  ],
  [[{ kind: "merge", topics: upTo(12) }], "fewer than two topics"],
  [[{ kind: "thin", column: "author" }], "no column “author”"],
])("%j is refused", (repairs, message) => {
  expect(() => parentOf(sound, repairs)).toThrow(InputError);
  expect(() => parentOf(sound, repairs)).toThrow(message);
});

test("thinning is refused without works", async () => {
  const parent = await opened(stateOf([[["a", 0]], [["b", 1]]], { alpha: [1, 1] }));
  expect(() => parentOf(parent, [{ kind: "thin" }])).toThrow("not passages of two or more works");
});

test("each note has its remedy, and those that are collected can be applied together", async () => {
  const remedies = (analysis) => withoutConflicts(repairsFor(analysis).map(({ repair }) => repair));
  expect(repairsFor(mixed)).toEqual([{ topic: 0, note: "mixed", repair: split(0) }]);
  expect(remedies(doubled)).toEqual([{ kind: "merge", topics: [0, 12] }]);
  for (const topic of [0, 12])
    expect(repairsFor(doubled, topic).filter(({ note }) => note === "doubled")).toEqual([
      { topic, note: "doubled", repair: { kind: "merge", topics: [0, 12] } },
    ]);
  expect(repairsFor(doubled, 1)).toEqual([]);
  expect(remedies(novels).filter(({ kind }) => kind === "thin")).toEqual([{ kind: "thin" }]);
  expect(remedies(sound)).toEqual([]);
  const withEmpty = await opened(plantedState({ alpha: Array(13).fill(0.1) }));
  expect(remedies(withEmpty)).toEqual([{ kind: "dissolve", topic: 12 }]);
});

test("a mixed topic too small to split has the remedy beside its note, but not among the collected", async () => {
  // Four passages each of the sea and the snow have 480 tokens.
  const topicOf = (subject, passage) => (subject % 11 === 0 && passage < 48 ? 12 : subject);
  const small = await opened(plantedState({ topicOf }));
  expect(repairsFor(small)).toContainEqual({ topic: 12, note: "mixed", repair: split(12) });
  expect(repairsToCollect(small)).not.toContainEqual(split(12));
  expect(repairsToCollect(mixed)).toEqual([split(0)]);
});

describe("the result", () => {
  test("gives no other repair the credit or the blame for thinning", async () => {
    const { child } = await repaired(novels, [{ kind: "thin" }, split(1), { kind: "dissolve", topic: 12 }]);
    const { sentences, helped } = outcomeOf(novels, child);
    for (const sentence of sentences.slice(1, 3))
      expect(sentence).toContain("cannot be judged apart from the thinning");
    expect(helped).toBe(true);
  });

  test("says that a split which left a half without words did not help", async () => {
    const topicOf = (subject, passage) => (passage === 0 ? 12 : subject);
    const tiny = await opened(plantedState({ topicOf }));
    const { sentences, helped } = outcomeOf(tiny, (await repaired(tiny, [split(12)])).child);
    expect(sentences[0]).toMatch(/did not help: it left topics 13 and 14 with too few words/);
    expect(helped).toBe(false);
  });

  test("counts the topics that the sampling emptied, and lists only the first of many", async () => {
    // Many further topics have one token each.
    let strays = 0;
    const topicOf = (subject) => (strays < 60 ? 12 + strays++ : subject);
    const scattered = await opened(plantedState({ topicOf, alpha: Array(72).fill(0.001) }));
    const { child, state } = await repaired(scattered, [{ kind: "takeOut", word: "seax" }]);
    const used = new Set(rowsIn(state).map(({ topic }) => topic));
    const empty = upTo(72).filter((id) => !used.has(id));
    expect(outcomeOf(scattered, child).sentences.at(-1)).toBe(
      `The further sampling left ${empty.length} topics empty: ${empty.slice(0, 20).join(", ")} and ${empty.length - 20} more.`,
    );
  });

  test("sums up many repairs", async () => {
    const dissolving = [1, 2, 3, 4].map((topic) => ({ kind: "dissolve", topic }));
    const { sentences } = outcomeOf(mixed, (await repaired(mixed, [split(0), ...dissolving])).child);
    const count = (pattern) => sentences.slice(0, 5).filter((sentence) => pattern.test(sentence)).length;
    const [yes, no] = [count(/ helped:/), count(/did not help:/)];
    expect(no).toBeGreaterThanOrEqual(4);
    expect(sentences[5]).toBe(`Of 5 repairs, ${yes} helped, ${no} did not, and ${5 - yes - no} had no clear result.`);
  });
});
