// The manual as it stands: its pages, and every piece of code in them.

import { readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";
import { inProject } from "../support/paths.js";

export const PAGES = [
  "README.md",
  ...readdirSync(inProject("docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const markdownOf = (page) => readFileSync(inProject(page), "utf8");

export function tokensOf(page, type) {
  const found = [];
  void marked.walkTokens(marked.lexer(markdownOf(page)), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

export const COMMAND = /^(topicscope|mallet|npm|npx|node|git) /;

/** An indented block names no language, but its arrows show that it is a diagram. */
const languageOf = ({ lang, text }) => lang || (text.includes("─▶") ? "text" : undefined);

/** Every block of code, and every command within a sentence. */
export const SNIPPETS = PAGES.flatMap((page) => [
  ...tokensOf(page, "code").map((block) => ({ page, language: languageOf(block), code: block.text })),
  ...tokensOf(page, "codespan")
    .filter(({ text }) => COMMAND.test(text))
    .map(({ text }) => ({ page, language: "sh", code: text })),
]).map((snippet) => ({ ...snippet, title: `${snippet.page}: ${snippet.code.split("\n")[0]}` }));

export const snippetsIn = (language) => SNIPPETS.filter((snippet) => snippet.language === language);

/** The first of `cases` whose `pattern` the code matches. Code that has none fails, so nothing is added untested. */
export function caseFor(code, cases) {
  const found = cases.find(({ pattern }) => pattern.test(code));
  if (!found) throw new Error(`tests/manual has no case for this code of the manual:\n${code}`);
  return found;
}
