import { expect, test } from "vitest";
import { writeCode } from "../../src/core/stored/code.ts";
import { intruderTallies, topicTallies } from "../../src/core/study/classWork.ts";
import { poolCodes } from "../../src/session/pooling.ts";
import { file, newProfile, newTab } from "../support/tab.js";

const STATE = file("models/plain/state.gz");

test("a set has the same questions from a state, its diagnostics, a link or a project, at any number of top words", async () => {
  const teacher = await newTab(STATE);
  const rounds = await teacher.ask("intrusionSet", { set: 1 });
  expect(rounds).toHaveLength(10);
  expect(await teacher.ask("intrusionSet", { set: 2 })).not.toEqual(rounds);
  for (const { topic, intruder, from } of rounds) {
    expect(teacher.summary.topics[topic].words.slice(0, 10)).not.toContain(intruder);
    expect(teacher.summary.topics[from].words.slice(0, 5)).toContain(intruder);
  }
  const sent = [];
  for (const words of [3, 20, 50]) {
    await teacher.go({ words });
    expect(await teacher.ask("intrusionSet", { set: 1 })).toEqual(rounds);
    sent.push([await teacher.link(), await teacher.project("class.topicscope")]);
  }
  for (const [link, project] of sent) {
    expect(await (await (await newProfile()).open(link)).ask("intrusionSet", { set: 1 })).toEqual(rounds);
    expect(await (await newTab(project)).ask("intrusionSet", { set: 1 })).toEqual(rounds);
  }
  expect(await (await newTab(file("models/plain/diagnostics.xml"))).ask("intrusionSet", { set: 1 })).toEqual(rounds);
});

const handIn = (name, made, label, isFound) => ({
  coder: `p${name}`,
  name,
  made,
  topics: { 2: { label, verdict: isFound ? "keep" : "junk" } },
  rounds: [[2, "gold", isFound]],
});

test("bad, foreign and repeated codes are reported, and the others count", async () => {
  const tab = await newTab(STATE);
  const codeOf = (...fields) => writeCode(handIn(...fields), tab.placed.run.fingerprints);
  const text = [
    codeOf("A", 2, "Trade", true).replace(/.{40}/g, "$&\r\n> "),
    codeOf("B", 1, "Lost", true).slice(0, 60),
    codeOf("C", 1, "trade", false),
    codeOf("A", 1, "Earlier", false),
    writeCode(handIn("D", 1, "Elsewhere", true), ["c0123456789"]),
    "Best wishes",
  ].join("\n");
  const { changes, problems } = poolCodes(tab.placed, [{ text }, { name: "essay.txt", text: "Topics" }]);
  expect(problems).toEqual(
    [
      /2nd code was cut short/,
      /“D” is for another model/,
      /“Best wishes”/,
      /essay.txt holds no code/,
      /“A” handed in more than once/,
    ].map((each) => expect.stringMatching(each)),
  );
  await tab.edit(changes);
  const { handIns } = (await tab.reload()).placed.run;
  expect(topicTallies(handIns)).toMatchObject([
    { topic: 2, labels: [["Trade", 2]], verdicts: { keep: 1, junk: 1, mixed: 0 } },
  ]);
  expect(intruderTallies(handIns)).toEqual([{ topic: 2, intruder: "gold", asked: 2, found: 1 }]);
});

test("a class's work goes along in the teacher's own project, and is no part of the decisions", async () => {
  const tab = await newTab(STATE);
  await tab.change({ type: "pool", add: [handIn("A", 1, "Trade", true)], remove: [] });
  const [own, handedOut] = [
    await tab.project("own.topicscope", { audience: "self" }),
    await tab.project("out.topicscope"),
  ];
  const later = await newTab(own);
  expect([later.placed.run.handIns, later.decisions.topics]).toEqual([[handIn("A", 1, "Trade", true)], {}]);
  expect((await newTab(handedOut)).placed.run.handIns).toEqual([]);
});
