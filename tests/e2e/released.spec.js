// The samples are frozen. If a test here fails, the code needs a migration, not the sample a change.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { pearson, ranks, total } from "../support/plain.js";
import {
  byShare,
  changedAllocation,
  column,
  corpus,
  countsOf,
  DECISIONS,
  expected,
  expectedOf,
  flowFrom,
  likeness,
  model,
  sample,
  sampleJson,
  trendByNextCentury,
  trendByYear,
  unpacked,
  usesIn,
} from "../support/released.js";
import { field, label } from "./labels.js";
import { expect, fixture, follow, open, rows, show, test } from "./page.js";
import { restoreStores } from "./released.js";

const main = (page) => page.getByRole("main");
const percent = (share) => `${Math.round(100 * share)}%`;
const inOrder = (...parts) => new RegExp(parts.join("\\s*"));
const binsOf = ({ bins }) => inOrder(...bins.flatMap((bin) => [bin.label, bin.documents]));
/** Categories stand in a key, each after the number of its bar. */
const keyOf = ({ bins }) => inOrder(...bins.flatMap((bin, index) => [index + 1, bin.label, bin.documents]));
const largestFlow = (topic) => percent(Math.max(...flowFrom(topic)) / total(flowFrom(topic)));
const longest = byShare(10).find(({ tokens }) => tokens.length >= 90);

/** For each link, text that its view can take only from a recorded answer. */
const TELLING = {
  topicWords: expected[6].words.at(-1),
  rankedWords: model.phi[6][model.vocabulary.indexOf("welfare")].toFixed(4),
  wordPairs: expected[6].words.at(-1),
  topicDocuments: corpus[byShare(6)[24].number].name,
  exemplars: inOrder("surest in the topic", corpus[byShare(7)[0].number].name),
  histogram: `Document ${longest.number}`,
  neighbours: likeness(model.phi[6], model.phi[1]).toFixed(3),
  wordSearch: inOrder("international", total(countsOf("international"))),
  word: percent(countsOf("war")[4] / total(countsOf("war"))),
  wordUses: `${countsOf("peace")[7]} uses in ${model.documents.filter((each) => usesIn(each, "peace", 7)).length} documents`,
  documents: corpus.find(({ name }) => name.includes("roosevelt")).name,
  document: corpus[1].text,
  fit: `correlation as plotted ${pearson(column("tokens").map(Math.log), column("p")).toFixed(2)}`,
  correlations: `Document entropy (${pearson(ranks(column("tokens")), ranks(column("document_entropy"))).toFixed(2)})`,
  workings: `${countsOf("congress")[5]} “congress” + ${countsOf("government")[5]} “government”`,
  intrusion: "dollars",
  stopwordCandidates: inOrder("people", total(countsOf("people"))),
  stoplistEffect: `${total(DECISIONS.stoplist.flatMap(countsOf))} tokens`,
  metadata: "119 of 120 rows",
  trends: binsOf(trendByYear),
  map: "28% of the variance",
  comparison: inOrder(largestFlow(5), "5", ...expectedOf("sparse-doc-topics")[5].words.slice(0, 3)),
};

async function expectDecisions(page, { topics, stoplist }) {
  await show(page, "view=topics");
  for (const [id, decision] of Object.entries(topics)) {
    await expect(label(page, id)).toHaveValue(decision.label ?? "");
    await expect(field(page, "Verdict", id)).toHaveValue(decision.verdict ?? "");
  }
  for (const [id, { note }] of Object.entries(topics).filter(([, decision]) => decision.note)) {
    await show(page, `view=triage&topic=${id}`);
    await expect(field(page, "Note", id)).toHaveValue(note);
  }
  await show(page, "view=stoplist");
  for (const word of stoplist) await expect(page.getByRole("button", { name: `Remove ${word}` })).toBeVisible();
}

test("each link of version 1 opens at its view, with its values", async ({ visit, site }) => {
  const page = await visit(null);
  for (const [kind, fragment] of Object.entries(sampleJson("links.json"))) {
    await follow(page, site + fragment);
    await expect.soft(main(page), kind).toContainText(TELLING[kind]);
    await expect.soft(main(page), kind).not.toContainText("not part of the link");
    if (kind === "topicWords") await expectDecisions(page, DECISIONS);
  }
});

test("a single HTML file of version 1 opens from disk, at its comparison", async ({ visit }) => {
  const path = test.info().outputPath("compared.html");
  writeFileSync(path, unpacked(sample("compared.html.gz")));
  const page = await visit(pathToFileURL(path).href);
  await expect(main(page)).toContainText(DECISIONS.topics[6].label);
  await expect(main(page)).toContainText("Of the second run");
  await expect(main(page)).toContainText(expectedOf("sparse-doc-topics")[5].words.slice(0, 3).join(" "));
  await expectDecisions(page, DECISIONS);
});

test.describe("the browser's stores of version 1", () => {
  const DROPPED = "cbcf80ed5e8194efd";
  const FROM_LINK = "c84842ef3ccb6caba";
  const EXAMPLE = "c7dab3dfe085a5d7f";

  test("open a dropped state with its settings, decisions, texts and metadata", async ({ visit, site }) => {
    const page = await visit(null);
    await restoreStores(page, site);
    await follow(page, `${site}#model=${DROPPED}`);
    await expect(label(page, 6)).toHaveValue(DECISIONS.topics[6].label);
    const chosen = page.url();
    await follow(page, `${chosen}&view=topic&topic=6`);
    await expect(rows(page, "Top words of topic 6")).toHaveCount(7);
    await expect(main(page)).toContainText(
      inOrder("Allocation ratio", changedAllocation(6).allocation_ratio.toFixed(3)),
    );
    await expect(main(page)).toContainText(
      inOrder("Allocation count", changedAllocation(6).allocation_count.toFixed(3)),
    );
    await follow(page, `${chosen}&view=trends&column=century`);
    await expect(main(page)).toContainText(keyOf(trendByNextCentury));

    await expectDecisions(page, { ...DECISIONS, topics: { ...DECISIONS.topics, 2: { label: "" } } });
    await show(page, "view=document&document=1");
    await expect(main(page)).toContainText(corpus[1].text);
    await show(page, "view=trends&column=year&bins=10&join=metadata.csv:name");
    await expect(main(page)).toContainText(binsOf(trendByYear));
  });

  test("open a model from a link and the example, and give decisions that have no model back with its file", async ({
    visit,
    site,
  }) => {
    const page = await visit(null);
    await restoreStores(page, site);
    await follow(page, `${site}#model=${FROM_LINK}&view=topic&topic=1`);
    await expect(main(page)).toContainText(expectedOf("paths-with-spaces")[1].words.at(-1));
    await expectDecisions(page, { topics: { 1: { label: "From a link", verdict: "keep" } }, stoplist: ["free"] });

    await follow(page, `${site}#model=${EXAMPLE}`);
    await expect(main(page)).toContainText(expectedOf("sotu")[3].words[0]);
    await expectDecisions(page, { topics: { 3: { label: "In the example" } }, stoplist: ["year"] });

    await follow(page, `${site}#view=start`);
    await open(page, fixture("models/words-with-spaces/state.gz"));
    await expectDecisions(page, { topics: { 4: { label: "Without a model", verdict: "junk" } }, stoplist: [] });
  });
});
