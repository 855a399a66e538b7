import { fieldsOf, Removals, type DocumentText, type Field } from "./document.ts";
import { parseHtml, roleInHtml } from "./html.ts";
import { childrenOf, textOf, type Element, type Role } from "./markup.ts";

const FRONT_MATTER = /^---[ \t]*\r?\n([\w"'][^\n]*:[^]*?)\r?\n(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;

/** Nothing if it is no YAML: the dashes were then rules in the text. */
async function fieldsIn(frontMatter: string): Promise<Field[] | undefined> {
  const { parseDocument } = await import("yaml");
  const parsed = parseDocument(frontMatter, { schema: "failsafe" });
  if (parsed.errors.length > 0) return;
  const values = Object.entries(parsed.toJS() as Record<string, unknown>).map(([key, value]): Field => [
    key,
    [value]
      .flat()
      .filter((each) => typeof each === "string")
      .join("; "),
  ]);
  return fieldsOf(Object.fromEntries(values));
}

/** Prose is often indented, so only a block that names its language counts as code. */
const roleOf = (element: Element): Role =>
  element.name === "pre" && childrenOf(element, "code").some(({ attribs }) => attribs.class)
    ? { removedAs: "blocks of program code" }
    : roleInHtml(element);

export async function readMarkdown(markdown: string): Promise<DocumentText> {
  const { marked } = await import("marked");
  const front = FRONT_MATTER.exec(markdown);
  const fields = front ? await fieldsIn(front[1]) : undefined;
  const html = marked.parse(fields ? markdown.slice(front![0].length) : markdown, { async: false, breaks: true });
  const removals = new Removals();
  return { text: textOf(parseHtml(html), roleOf, removals), fields, removed: removals.list() };
}
