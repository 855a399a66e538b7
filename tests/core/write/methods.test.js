// The snapshots in methods/ were read against their studies' files. Read them again whenever they change.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { NO_DECISIONS } from "../../../src/core/model/decisions.ts";
import { agreementIn } from "../../../src/core/study/coders.ts";
import { ownDecisions } from "../../../src/core/study/codings.ts";
import { unseal } from "../../../src/core/study/unseal.ts";
import { methodsOf, methodsText } from "../../../src/core/write/methods.ts";
import { bibtex } from "../../../src/core/write/references.ts";
import { readExpected } from "../../support/expected.js";
import { answer, fromText, open, stateOf } from "../../support/models.js";
import { fixture, plain } from "../../support/paths.js";
import { total } from "../../support/plain.js";
import { stories } from "../../support/stories.js";
import { file, newTab, textFile } from "../../support/tab.js";

const methodsFor = async (files, topics = {}) => methodsOf(resultsOf(await open(files)), { topics, stoplist: [] });
const blanksIn = (methods) => [...methodsText(methods).matchAll(/\[FILL IN: (.*?)\]/g)].map(([, blank]) => blank);

const matchesSnapshot = (methods, name) =>
  expect(`${methodsText(methods).replaceAll(`topicscope ${version}`, "topicscope VERSION")}\n`).toMatchFileSnapshot(
    `methods/${name}.txt`,
  );

async function trained(texts, preparation, stoplist = []) {
  const tab = await (await newTab()).drop(texts.map(([name, text]) => textFile(`texts/${name}`, text)));
  const source = { kind: "texts", files: tab.session.texts.files, preparation, stoplist, study: "s1" };
  const samplings = [{ topics: 4, seed: 7, iterations: 100 }];
  return tab.act({ type: "training-ordered", order: { source, samplings, opens: "topics", atOnce: 1 } });
}

test("a study of MALLET's runs tells of its seeds and sizes, and defines stability", async () => {
  const { runs } = JSON.parse(readFileSync(fixture("study/expected.json"), "utf8"));
  const tab = await newTab(...runs.map(({ name }) => file(`study/${name}/state.gz`, `paper/${name}/state.gz`)));
  const sizes = await tab.ask("runSizes");
  const methods = methodsOf(tab.summary, NO_DECISIONS, { otherRuns: 2, sizes });
  const stabilities = runs[0].topics.map(({ stability }) => stability).sort((a, b) => a - b);
  expect(methodsText(methods)).toContain(`a topic was ${((stabilities[4] + stabilities[5]) / 2).toFixed(2)}.`);
  expect(methodsText(methods)).not.toContain("Greene");
  await matchesSnapshot(methods, "mallet");
  const blind = methodsOf(tab.summary, NO_DECISIONS, { otherRuns: 2, isBlind: true });
  expect(methodsText(blind)).not.toContain("came back");
});

test("a model from R", async () => {
  await matchesSnapshot(await methodsFor(fixture("other-tools/r-objects/gibbs.rds")), "r");
});

test("an estimated model says so, and gives no number of tokens", async () => {
  const files = ["other-tools/r-objects/gibbs.rds", "other-tools/texts.tsv.gz"].map((path) => fixture(path));
  const results = resultsOf(await open(files, { estimate: true }));
  expect(results.facts.isEstimated).toBe(true);
  await matchesSnapshot(methodsOf(results, NO_DECISIONS), "estimated");
});

test("a run that was trained here, with a stoplist that has words which the texts lack", async () => {
  const preparation = { passageWords: 250, language: "en", leastLength: 3, leastCount: 2 };
  const tab = await trained(stories(), preparation, ["Heron", "unicorn", "gryphon"]);
  await matchesSnapshot(methodsOf(tab.summary, NO_DECISIONS, { gathering: await tab.ask("works") }), "trained");
});

test("Chinese texts were split by a dictionary, which older settings do not record", async () => {
  const sentences = ["政府发展经济。", "学生学习历史。", "农民生产粮食。", "医生研究疾病。"];
  const texts = sentences.map((sentence, text) => [`${"abcd"[text]}.txt`, sentence.repeat(100)]);
  const tab = await trained(texts, { passageWords: 0, language: "", leastLength: 2, leastCount: 2 });
  const { facts } = (await tab.reload()).summary;
  expect(facts.training.prepared.isSegmented).toBe(true);
  await matchesSnapshot(methodsOf(tab.summary, NO_DECISIONS), "chinese");
  const training = {
    ...facts.training,
    prepared: { ...facts.training.prepared, isSegmented: undefined, steps: undefined },
  };
  expect(methodsOf({ ...tab.summary, facts: { ...facts, training } }, NO_DECISIONS).paragraphs[1]).toMatch(
    /^Text in scripts without spaces was split .* and any other text into runs of letters, in lower case\. We removed words of/,
  );
});

test("two coders: the agreement is of both, and the verdicts are only the user's own", async () => {
  const tab = await newTab(file("models/plain/state.gz"));
  await tab.decide({
    0: { verdict: "keep" },
    1: { verdict: "junk" },
    2: { verdict: "keep" },
    3: { verdict: "background" },
  });
  await tab.drop(textFile("Bea.csv", "topic,verdict\n0,keep\n1,junk\n2,junk\n3,background\n4,junk\n5,mixed\n"));
  await tab.act({ type: "changed", changes: unseal(tab.placed) });
  expect(tab.decisions.topics[5].verdict).toBe("mixed");
  const methods = methodsOf(tab.summary, ownDecisions(tab.placed), { agreement: agreementIn(tab.placed) });
  expect(methods.paragraphs.at(-1)).toMatch(
    /75% of the 4 topics.*kept 2, marked 1 as background, marked 1 as junk and left/,
  );
  await matchesSnapshot(methods, "coders");
});

describe("the paragraph on a claim", () => {
  const files = ["doc-topics.txt.gz", "addresses.csv"].map((name) => fixture(`models/sotu/${name}`));
  async function described(kind, choice, settings) {
    const analysis = await open(files, settings);
    const claim = { kind, choice, answer: answer(analysis, kind, choice) };
    return methodsOf(resultsOf(analysis), NO_DECISIONS, { claim, gathering: answer(analysis, "works") });
  }

  test("has a comparison's groups, unit, strata and filter, and no weights where there are no lengths", async () => {
    const choice = { column: "party", between: ["Democratic", "Republican"], where: ["year:1900..2021"] };
    await matchesSnapshot(await described("differences", { ...choice, within: "decade:year" }), "differences");
  });

  test("counts a trend in the user's own word", async () => {
    const choice = { column: "year", measure: "theta", hasBands: true };
    const methods = await described("trends", choice, { works: "column:president" });
    expect(methodsText(methods)).not.toMatch(/\bworks?\b/);
    await matchesSnapshot(methods, "trends");
  });

  test("is a blank where nothing tells what was compared", async () => {
    const { paragraphs } = methodsOf(resultsOf(await open(files)), NO_DECISIONS, { claim: { kind: "unknown" } });
    expect(paragraphs.at(-1)).toMatch(/^\[FILL IN: [^\]]*\]\.$/);
  });
});

test("our own state without its settings is not said to have been fitted in MALLET", async () => {
  const [fitting] = (await methodsFor(fixture("stored/training-1/state.gz"))).paragraphs;
  expect(fitting).toContain("4 topics in [FILL IN: software");
  expect(fitting.replace(/\[FILL IN: .*?\]/g, "")).not.toContain("MALLET");
});

test("the methods have the sizes and the verdicts, and call no topic excluded", async () => {
  const tokens = readExpected(plain("diagnostics.xml")).topics.map((topic) => topic.tokens);
  const verdicts = Object.fromEntries(["junk", "junk", "keep", "unsure"].map((verdict, id) => [id, { verdict }]));
  const text = methodsText(await methodsFor(plain("state.gz"), verdicts));
  expect(text).toContain(`${total(tokens).toLocaleString("en-US")} tokens`);
  expect(text).toContain(`as junk holds ${((100 * (tokens[0] + tokens[1])) / total(tokens)).toFixed(1)}%`);
  expect(text).toContain(`kept 1, marked 2 as junk, were unsure of 1 and left ${tokens.length - 4} undecided`);
  expect(text).not.toMatch(/excluded|examined/);
});

test("what is reported is cited in full, and nothing else is", async () => {
  const ofState = await methodsFor(plain("state.gz"));
  expect(methodsText(ofState)).toMatch(/Bouma, G\.[^]*Weatherson, B\..*Philosophy Journals.*https:/);
  for (const entry of ofState.references.map(bibtex)) expect(entry).toMatch(/^@\w+\{\w+,[^]*year = [^]*title = /);
  const ofXml = await methodsFor(plain("diagnostics.xml"));
  expect(methodsText(ofXml)).not.toMatch(/Weatherson|Bouma/);
  expect(blanksIn(ofXml)).toContain("beta");
});

test("a model without Dirichlet priors is not asked for them", async () => {
  const text = methodsText(await methodsFor(fixture("r-files/stm.rds")));
  expect(text).toContain("a structural topic model");
  expect(text).not.toMatch(/α|alpha|beta|MALLET \(/);
});

test("documents that kept no token are counted, as far as a state shows them", async () => {
  const state = stateOf([[["a", 0]], [], [], [["b", 1]]], { alpha: [1, 1] });
  const text = methodsText(await methodsFor(fromText("state.txt", state)));
  expect(text).toMatch(/covers 2 documents.*leaves out at least 2 documents/);
});
