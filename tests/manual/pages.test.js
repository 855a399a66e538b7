// What the manual shows but does not run: its links, its samples and the library's exports.
// tests/cli/usage.test.js checks its list of flags.

import { existsSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../src/core/index.ts";
import { topicscope } from "../support/command.js";
import { inProject } from "../support/paths.js";
import { COMMAND, markdownOf, PAGES, SNIPPETS, snippetsIn, tokensOf } from "./pages.js";
import { stockedFolder } from "./stock.js";

const RUN = ["sh", "js", "r", "python"];
/** `text` marks data, a formula or a diagram. */
const SHOWN = ["text", "url"];

test("every block of code is run, or is marked as something that cannot be", () => {
  expect(RUN.filter((language) => snippetsIn(language).length === 0)).toEqual([]);
  expect(SNIPPETS.filter(({ language }) => ![...RUN, ...SHOWN].includes(language))).toEqual([]);
  expect(snippetsIn("text").filter(({ code }) => code.split("\n").some((line) => COMMAND.test(line)))).toEqual([]);
});

describe("links", () => {
  /** As GitHub makes them. */
  const anchorsOf = (page) =>
    tokensOf(page, "heading").map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  const linksIn = (page) =>
    [...tokensOf(page, "link"), ...tokensOf(page, "image")]
      .filter(({ href }) => !href.startsWith("https://"))
      .map(({ href }) => {
        const [path, anchor] = href.split("#");
        return { page, href, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
      });
  const links = PAGES.flatMap(linksIn);

  test("lead to a file, and to a heading of it", () => {
    expect(links.filter(({ file }) => !existsSync(inProject(file)))).toEqual([]);
    expect(links.filter(({ file, anchor }) => anchor && !anchorsOf(file).includes(anchor))).toEqual([]);
  });

  test("lead from the contents to every page", () => {
    const named = linksIn("docs/README.md").map(({ file }) => file);
    expect(PAGES.filter((page) => !named.includes(page))).toEqual(["README.md", "docs/README.md"]);
  });

  test.for(snippetsIn("url"))("$title has only keys that are explained", ({ code }) => {
    const explained = tokensOf("docs/reference/links.md", "codespan").map(({ text }) => text.split("=")[0]);
    expect(explained).toEqual(expect.arrayContaining([...new URLSearchParams(new URL(code).hash.slice(1)).keys()]));
  });
});

test("the exports are those of the library", () => {
  const documented = markdownOf("docs/reference/library.md").split("## Exports")[1].split("\n## ")[0];
  expect(new Set(documented.match(/(?<=^- `)\w+/gm))).toEqual(new Set(Object.keys(library)));
});

describe("the keys of the JSON", () => {
  const shapes = snippetsIn("text").find(({ page }) => page === "docs/reference/command-line.md").code;

  /** Every key, as a path such as `topics.id`. */
  const keysIn = (value, path = "") => {
    if (Array.isArray(value)) return value.flatMap((item) => keysIn(item, path));
    if (typeof value !== "object" || value === null) return [];
    return Object.entries(value).flatMap(([key, inner]) => [path + key, ...keysIn(inner, `${path}${key}.`)]);
  };
  // A shape is JSON whose keys have no quotation marks, and mostly no value.
  const shown = JSON.parse(
    `{${shapes.replace(/\n(?=\w)/g, ",")}}`.replace(/(\w+)(:?)/g, (_, key, colon) => `"${key}":${colon ? "" : 0}`),
  );
  const FILES = {
    metrics: ["state.gz"],
    files: ["state.gz", "metadata.csv", "notes.log"],
    groups: ["state.gz", "metadata.csv"],
    compare: ["runs/k20-seed1", "runs/k20-seed2"],
    study: ["runs"],
  };
  const GROUPS = ["--column", "party", "--between", "Whig", "--between", "Tory", "--within", "session"];

  test.for(Object.keys(shown))("of %s are printed by it", async (command) => {
    const files = FILES[command].map(stockedFolder());
    const { stdout } = await topicscope(command, ...files, ...(command === "groups" ? GROUPS : []), "--format", "json");
    const printed = new Set(keysIn(JSON.parse(stdout)));
    expect(keysIn(shown[command]).filter((key) => !printed.has(key))).toEqual([]);
  });
});
