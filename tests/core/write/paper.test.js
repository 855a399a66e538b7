import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import { resultsOf } from "../../../src/core/answers/summary.ts";
import { shortName } from "../../../src/core/measures/list.ts";
import { MEASURE_KEYS } from "../../../src/core/model/scores.ts";
import { appendixOf } from "../../../src/core/write/appendix.ts";
import { documentTopicsCsv } from "../../../src/core/write/documentTopics.ts";
import { toLatex } from "../../../src/core/write/latex.ts";
import { toWord } from "../../../src/core/write/word.ts";
import { scratchFolder } from "../../support/command.js";
import { fromText, open, stateOf } from "../../support/models.js";
import { example, fixture } from "../../support/paths.js";

const scratch = scratchFolder();
afterAll(scratch.remove);

const AWKWARD = {
  0: { label: "θ ≥ 0.5 & “so on”", verdict: "background", note: "θ ≥ 0.3, Þórr, Łódź, война, 中文 😀", theme: "War" },
  1: { label: "W".repeat(60), verdict: "keep", note: "A long note. ".repeat(400), theme: "M".repeat(40) },
  2: { label: String.raw`[1] \input{x} <w:p> 5% $a_b^c #~`, note: `https://example.org/${"a/b_".repeat(60)}` },
};

async function appendixFor(path, keys) {
  const { topics, facts } = resultsOf(await open(path));
  return appendixOf(topics, { topics: AWKWARD, stoplist: [] }, keys, facts);
}

/** Has the log list every character of every page. */
const LOG_PAGES = String.raw`\tracingoutput=1 \showboxbreadth=\maxdimen \showboxdepth=\maxdimen`;

// On Debian it needs texlive-latex-recommended, for booktabs.
const hasTex = spawnSync("pdflatex", ["--version"]).status === 0;

test.skipIf(!hasTex).each([
  ["every measure", fixture("models/plain/state.gz"), MEASURE_KEYS],
  ["no measure", example("second-run.xml"), []],
  ["words in other scripts", fixture("models/scripts-and-markup/state.gz"), ["tokens", "coherence", "p"]],
])("the LaTeX appendix with %s fits a plain article", async (_, path, keys) => {
  writeFileSync(scratch.at("appendix.tex"), toLatex(await appendixFor(path, keys)));
  writeFileSync(
    scratch.at("paper.tex"),
    String.raw`\documentclass{article}\usepackage{longtable,booktabs}${LOG_PAGES}\begin{document}\input{appendix}\end{document}`,
  );
  execFileSync("pdflatex", ["-interaction=nonstopmode", "-halt-on-error", "paper"], { cwd: scratch.at("") });
  const log = readFileSync(scratch.at("paper.log"), "utf8");
  expect(log).toContain("Output written on paper.pdf");
  expect(log.match(/(Overfull|Missing character).*/g)).toBeNull();
  const printed = log.match(/(?<=^\.+\\\w+\/\S+ )\S(?=$| )/gm).join("");
  for (const text of ["Alongnote.", "[U+4E2D][U+6587]", "input", ...keys.slice(0, 3).map(shortName)])
    expect(printed).toContain(text.replaceAll(" ", ""));
});

test("the Word appendix holds every cell as text", async () => {
  const appendix = await appendixFor(fixture("models/plain/state.gz"), MEASURE_KEYS);
  const file = unzipSync(new Uint8Array(await (await toWord(appendix)).arrayBuffer()));
  const document = parseDocument(strFromU8(file["word/document.xml"]), { xmlMode: true });
  const cells = DomUtils.getElementsByTagName("w:tc", document).map((cell) => DomUtils.textContent(cell));
  for (const cell of appendix.rows.flat().filter(Boolean)) expect(cells).toContain(cell.trim());
});

test("documents × topics has names, works, metadata, and the shares of topics and themes", async () => {
  const sources = ["Emma_1.txt", "Emma_2.txt", "Ivanhoe_1.txt", "Ivanhoe_2.txt"];
  const documents = [[0, 0, 1], [2], [1, 2], [0]].map((topics) => topics.map((topic) => ["word", topic]));
  const analysis = await open([
    fromText("state.txt", stateOf(documents, { alpha: [1, 1, 1], sources })),
    fromText("novels.csv", "title,year\nEmma,1815\nIvanhoe,1819\n"),
  ]);
  const text = [...documentTopicsCsv(analysis, [{ name: "Both", members: [0, 2] }])].join("");
  const { data } = Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true });
  expect(data.map(({ work }) => work)).toEqual(["Emma", "Emma", "Ivanhoe", "Ivanhoe"]);
  expect(data[2]).toMatchObject({
    name: "Ivanhoe_1.txt",
    year: 1819,
    tokens: 2,
    topic_0: 1 / 5,
    topic_1: 2 / 5,
    topic_2: 2 / 5,
    theme_Both: 3 / 5,
  });
});
