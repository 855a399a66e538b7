import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { manualPages } from "../../.ci/manual.ts";
import { MEASURES } from "../../src/core/measures/list.ts";
import { NOTES } from "../../src/core/measures/notes.ts";
import { SCREENS } from "../../src/session/screens.ts";
import { findSections, keywordsOf } from "../../src/views/manual/findSections.ts";
import { elementsOn, textOf } from "../../src/views/manual/page.ts";
import { MANUAL_FOR } from "../../src/views/manual/places.ts";
import { inProject } from "../support/paths.js";

const pages = manualPages(false);
const places = pages.flatMap(({ sections }) => sections.map(({ place }) => place));
const lacking = (wanted) => wanted.filter((place) => !places.includes(place));

test("every screen names a view's file, and a page or heading that the manual has", () => {
  const screens = Object.values(SCREENS);
  const isView = (file) => /^\w+\/\w+View$/.test(file) && existsSync(inProject(`src/views/${file}.tsx`));
  expect(screens.filter(({ file }) => !isView(file))).toEqual([]);
  expect(lacking([...screens.map(({ manual }) => manual), ...Object.values(MANUAL_FOR)])).toEqual([]);
});

test("every link in the page's manual leads to one of its headings, or to the web", () => {
  const links = elementsOn(pages).filter(({ tag }) => tag === "a");
  expect(links.length).toBeGreaterThan(pages.length);
  expect(lacking(links.flatMap(({ place }) => place ?? []))).toEqual([]);
  expect(links.filter(({ place, props }) => !place && !props.href.startsWith("http"))).toEqual([]);
});

test("a search puts headings first, and says when it has found only some of its words", () => {
  const section = (title, text) => ({ place: title, title, depth: 2, parts: [{ tag: "p", parts: [text] }] });
  const sections = [
    section("Sizes", "Another seed gives other topics."),
    section("Seeds", "They set the start."),
    section("Oil", "Linseed is none."),
  ];
  function find(search) {
    const { found, hasAllWords } = findSections([{ name: "runs", title: "Runs", sections }], search);
    return [found.map(({ section: { title } }) => title), hasAllWords];
  }
  expect(find("seed")).toEqual([["Seeds", "Sizes"], true]);
  expect(find("SEED topic")).toEqual([["Sizes"], true]);
  expect(find("start zebra")).toEqual([["Seeds"], false]);
  expect(find("zebra (")).toEqual([[], false]);
});

test.each([
  ["How many topics should I use?", "how-to/compare-runs"],
  ["is my data uploaded", "how-to/keep-your-work:privacy"],
  ["what does coherence mean", "reference/terms"],
  ["how do I cite this", "how-to/write-up:cite-topicscope"],
  ["remove character names", "how-to/train:improve-the-stoplist"],
  ["my dates are wrong", "how-to/make-a-claim:show-a-trend"],
  ["change over time", "how-to/make-a-claim:show-a-trend"],
  ["excel", "reference/files"],
  ["my own stoplist", "how-to/train:train-on-your-texts"],
  ["delete my study", "how-to/keep-your-work:privacy"],
  ["backup", "how-to/keep-your-work:save-a-project-file"],
  ["burstiness", "reference/measures:mallets-twelve"],
  ["--threads", "reference/command-line:training"],
])("“%s” finds its answer among the first three", (question, place) => {
  const { found } = findSections(pages, keywordsOf(question));
  expect(found.slice(0, 3).map(({ section }) => section.place)).toContain(place);
});

test("every measure and note is in the manual under the name that the page gives it", () => {
  const text = (name) => textOf(pages.find((page) => page.name === name).sections.flatMap(({ parts }) => parts));
  expect(MEASURES.filter(({ name }) => !text("reference/measures").includes(name))).toEqual([]);
  expect(Object.values(NOTES).filter(({ title }) => !text("reference/notes").includes(title))).toEqual([]);
});
