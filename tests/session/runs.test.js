import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { methodsOf, methodsText } from "../../src/core/write/methods.ts";
import { fixture, textOf } from "../support/paths.js";
import { file, newProfile, newTab, shortRun, textFile } from "../support/tab.js";

const expected = JSON.parse(readFileSync(fixture("study/expected.json"), "utf8")).runs;
const stateOf = ({ name }) => file(`study/${name}/state.gz`, `paper/${name}/state.gz`);
const WHOLE = expected.map(stateOf);
const ALL = expected.map(({ name }) => shortRun(name));
const SEEDS = ALL.slice(0, 3);
const stabilities = (tab) => tab.summary.topics.map(({ values }) => values.stability);
const wanted = (run) => run.topics.map(({ stability }) => expect.closeTo(stability, 9));
const seenIn = (tab, digits = 9) => stabilities(tab).map((stability) => expect.closeTo(stability, digits));
const namesIn = (tab) => tab.placed.study.runs.map(({ name }) => name);

test("the first of many runs is shown before the others are read, and a broken one is skipped", async () => {
  const tab = await newTab();
  let readWhenShown;
  tab.onChange = ({ shown }) => (readWhenShown ??= shown && [...tab.read]);
  await tab.drop([...WHOLE, textFile("paper/k30/state.gz", new Uint8Array([0x1f, 0x8b, 8, 0]))]);
  expect(readWhenShown).toEqual([WHOLE[0].name]);
  expect([tab.placed.study.name, ...namesIn(tab)]).toEqual(["paper", ...expected.map(({ name }) => name)]);
  expect(tab.told).toContain("paper/k30/state.gz");
  expect(stabilities(tab)).toEqual(wanted(expected[0]));
  expect((await tab.ask("runs")).rows.map(({ logLikelihood }) => logLikelihood)).toEqual(
    expected.map(({ log_likelihood }) => expect.closeTo(log_likelihood, 4.9)),
  );
});

test("a study reopens by reading only its open run, and a new seed is compared with the others", async () => {
  const ofThird = seenIn(await newTab(...SEEDS.toReversed()));
  const first = await newTab(...ALL.slice(0, 2));
  const tab = await first.reload();
  expect(stabilities(tab)).toEqual(stabilities(first));
  expect(tab.read).toEqual([ALL[0].name]);
  await (await tab.drop(ALL[2])).place("this study");
  expect(stabilities(tab)).toEqual(ofThird);
});

test("stability goes with the runs that gave it, and comes back with them", async () => {
  const tab = await newTab(...SEEDS);
  const [{ study }, before] = [tab.placed, seenIn(tab)];
  await tab.edit(study.runs.slice(1).map(({ id }) => ({ type: "remove-run", study: study.id, run: id })));
  expect(tab.summary.available).not.toContain("stability");
  await tab.act({ type: "undo" });
  expect(stabilities(tab)).toEqual(before);
});

test("a topic comes back where Compare calls its match firm, and is noted if that is seldom", async () => {
  const tab = await newTab(...SEEDS);
  const firm = [];
  for (const other of tab.placed.study.runs.slice(1)) {
    firm.push((await tab.compare(other)).matches.filter(({ isWeak }) => !isWeak).map(({ a }) => a));
  }
  for (const { id, notes } of tab.summary.topics) {
    const returns = firm.map((ids) => ids.includes(id));
    expect((await tab.ask("counterparts", { topic: id })).map(({ comesBack }) => comesBack)).toEqual(returns);
    expect(notes.includes("unstable")).toBe(!returns.includes(true));
  }
  const never = expected[0].topics.filter(({ id }) => !firm.flat().includes(id)).length;
  expect(never).toBeGreaterThan(0);
  expect(methodsText(methodsOf(tab.summary, tab.decisions, { otherRuns: 2 }))).toMatch(
    new RegExp(`Against 2 other runs.* ${never} topics? came back in fewer than half`),
  );
});

test("a cancelled comparison stays stopped until it is resumed", async () => {
  const tab = await newTab();
  tab.onChange = ({ scoring }) => scoring?.progress && tab.dispatch({ type: "scoring-cancelled" });
  await tab.drop(SEEDS);
  tab.onChange = undefined;
  await tab.go({ view: "runs" });
  expect(tab.summary.available).not.toContain("stability");
  await tab.act({ type: "scoring-resumed" });
  expect(stabilities(tab)).toEqual(seenIn(await newTab(...SEEDS)));
});

test("a project without documents keeps the study's values, and one of chosen runs tells nothing of the rest", async () => {
  const tab = await (await newTab(...ALL)).go({ view: "runs" });
  const [runs, sizes] = [await tab.ask("runs"), await tab.ask("sizes")];
  const whole = await tab.project("whole.topicscope");
  const part = await tab.project("part.topicscope", { without: tab.placed.study.runs.slice(1).map(({ id }) => id) });
  const recipient = await newTab(whole);
  expect(stabilities(recipient)).toEqual(seenIn(tab));
  expect((await recipient.ask("runs")).rows).toEqual(
    runs.rows.map((row) => ({ ...row, stability: expect.closeTo(row.stability, 12) })),
  );
  expect(await recipient.ask("sizes")).toEqual(sizes);
  const other = await newTab(part);
  expect(namesIn(other)).toEqual([expected[0].name]);
  expect([await other.ask("runs"), await other.ask("sizes")]).toEqual([undefined, undefined]);
});

test("a link carries stability and the table of runs", async () => {
  const sender = await newTab(...SEEDS);
  const link = await sender.link([{ name: "runs", choice: {} }]);
  const recipient = await (await newProfile()).open(link);
  expect(stabilities(recipient)).toEqual(seenIn(sender, 3));
  expect((await recipient.ask("runs")).rows.map(({ name }) => name)).toEqual(
    expected.slice(0, 3).map(({ name }) => name),
  );
});

test("across sizes, a topic that was cut in two is the parent of both halves", async () => {
  const state = textOf(fixture("study/k10-seed1/state.gz"));
  const merged = state.replace(/^(#alpha.*) \S+ ?$/m, "$1").replace(/^([^#].* )9$/gm, (_, row) => `${row}4`);
  const tab = await (await newTab(textFile("paper/nine/state.txt", merged), WHOLE[0])).go({ view: "sizes" });
  const [{ links }] = await tab.ask("sizes");
  expect(links.map(({ a, b }) => [a, b]).sort(([, x], [, y]) => x - y)).toEqual(
    expected[0].topics.map(({ id }) => [id === 9 ? 4 : id, id]),
  );
});

test("links to two runs of a study keep the stability that their sender saw", async () => {
  const sender = await newTab(...SEEDS);
  const links = [await sender.link()];
  links.push(await (await sender.go({ model: sender.placed.study.runs[1].id })).link());
  const profile = await newProfile();
  (await profile.open(links[0])).close();
  const recipient = await profile.open(links[1]);
  expect(recipient.placed.study.runs).toHaveLength(2);
  expect(stabilities(recipient)).toEqual(seenIn(sender, 3));
});

test("a project of chosen runs shows them across sizes, though nobody had looked", async () => {
  const tab = await newTab(ALL[0], ALL[3], ALL[4]);
  const project = await tab.project("two.topicscope", { without: [tab.placed.study.runs[2].id] });
  const recipient = await (await newTab(project)).go({ view: "sizes" });
  expect((await recipient.ask("sizes")).map(({ name }) => name)).toEqual([expected[0].name, expected[3].name]);
});
