import { expect, test } from "vitest";
import { writeCode } from "../../src/core/stored/code.ts";
import { decisionsToHandIn, gameTallies, topicTallies } from "../../src/core/study/classWork.ts";
import { accept, unaccepted } from "../../src/core/study/codings.ts";
import { keptGames, withAnswer } from "../../src/core/study/games.ts";
import { poolCodes } from "../../src/session/pooling.ts";
import { upTo } from "../support/plain.js";
import { file, newProfile, newTab, SMALL_STATE as STATE } from "../support/tab.js";

test("a set has the same questions from a state, its diagnostics, a link or a project, at any number of top words", async () => {
  const teacher = await newTab(file("models/plain/state.gz"));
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
  expect(gameTallies(handIns)[0].intruders).toEqual([{ topic: 2, intruder: "gold", asked: 2, found: 1 }]);
});

test("the codes of a class of 25 are pooled, and outlast a reload", async () => {
  const tab = await newTab(STATE);
  const codes = upTo(25).map((number) =>
    writeCode(
      handIn(`Student ${number}`, 1, number < 5 ? "Trade" : "Tariffs", number % 6 === 0),
      tab.placed.run.fingerprints,
    ),
  );
  await tab.edit(poolCodes(tab.placed, [{ text: codes.join("\n") }]).changes);
  const { handIns } = (await tab.reload()).placed.run;
  expect(topicTallies(handIns)).toMatchObject([
    {
      labels: [
        ["Tariffs", 20],
        ["Trade", 5],
      ],
      verdicts: { keep: 5, junk: 20 },
    },
  ]);
  expect(gameTallies(handIns)[0].intruders).toMatchObject([{ asked: 25, found: 5 }]);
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

test("the first answer to each question is kept, with the game that an earlier release stored", async () => {
  const tab = await newTab(STATE);
  await tab.change({ type: "set-run", fields: { game: { set: "1", picks: "03" } } });
  for (const answer of [
    [{ set: "2" }, 0, 5],
    [{ set: "1" }, 0, 4],
    [{ set: "01" }, 2, 1],
    [{ set: "3" }, 6, 1],
    [{}, 0, 2],
  ])
    await tab.change({ type: "set-run", fields: { game: answer[0], games: withAnswer(tab.placed.run, ...answer) } });
  const kept = { "set 1": "031", "set 2": "5", "seed 1": "2" };
  const [own, out] = [await tab.project("own.topicscope", { audience: "self" }), await tab.project("out.topicscope")];
  expect(keptGames((await tab.reload()).placed.run)).toEqual(kept);
  expect(keptGames((await newTab(own)).placed.run)).toEqual(kept);
  expect(keptGames((await newTab(out)).placed.run)).toEqual({});
});

test("each game is counted apart, also in codes that do not name theirs", async () => {
  const tab = await newTab(STATE);
  const played = (name, ...rounds) => ({ ...handIn(name, 1, "Trade", true), rounds });
  const work = [
    played("A", [2, "gold", true, "set 1"], [4, "ship", true, "set 1"], [2, "gold", false, "set 2"]),
    played("B", [2, "gold", false, "set 1"]),
    played("C", [2, "gold", true], [4, "ship", false]),
    played("D", [5, "army", true], [4, "ship", true]),
  ];
  const text = work.map((each) => writeCode(each, tab.placed.run.fingerprints)).join("\n");
  const { changes, problems } = poolCodes(tab.placed, [{ text }]);
  expect(problems).toEqual([expect.stringMatching(/^“D” played unnamed game 1, and not set 1/)]);
  await tab.edit(changes);
  const saved = await tab.project("own.topicscope", { audience: "self" });
  for (const { placed } of [await tab.reload(), await newTab(saved)]) {
    const tallies = gameTallies(placed.run.handIns).map(({ title, intruders }) => [
      title,
      ...intruders.map(({ intruder, found, asked }) => `${intruder} ${found}/${asked}`),
    ]);
    expect(tallies).toEqual([
      ["set 1", "gold 2/3", "ship 1/2"],
      ["set 2", "gold 0/1"],
      ["unnamed game 1", "army 1/1", "ship 1/1"],
    ]);
  }
});

test("the teacher's decisions are no student's, but a student may agree with them", async () => {
  const teacher = await newTab(STATE);
  await teacher.change({ type: "decide", topics: { 1: { label: "Navy", verdict: "keep" }, 2: { verdict: "junk" } } });
  const [own, out] = [
    await teacher.project("own.topicscope", { audience: "self" }),
    await teacher.project("out.topicscope"),
  ];
  const { placed } = teacher;
  const student = await newTab(out);
  await student.change({ type: "decide", topics: { 2: { verdict: "junk" } } });
  await student.edit(accept(student.placed, unaccepted(student.placed)));
  await student.change({ type: "decide", topics: { 1: { label: "Ships" } } });
  expect(decisionsToHandIn((await student.reload()).placed.run)).toEqual({
    topics: { 1: { label: "Ships" }, 2: { verdict: "junk" } },
    same: 1,
  });

  const heir = await newTab(own);
  await heir.change({ type: "decide", topics: { 3: { verdict: "mixed" } } });
  const codeOf = ({ study, run }, name) =>
    writeCode(
      { coder: study.coder, formerCoders: study.formerCoders, name, made: 1, topics: run.own, rounds: [] },
      run.fingerprints,
    );
  const { changes, problems } = poolCodes(placed, [{ text: codeOf(placed, "T") + codeOf(heir.placed, "A") }]);
  expect(problems.join()).toMatch(/“T” was made in this browser.*“A” goes on from your own saved copy.*2 topics/);
  expect(changes[0].add.map(({ name, topics }) => [name, topics])).toEqual([["A", { 3: { verdict: "mixed" } }]]);
});
