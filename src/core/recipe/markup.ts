// Tags, entities and addresses that lie in plain texts and in the cells of tables.
import { decodeHTML } from "entities/decode";
import { blank, FILLER, parting, type Tally } from "./removals.ts";

const ATTRIBUTES = String.raw`(?:\s+[\w:-]{1,40}(?:=(?:"[^"<>]{0,2000}"|'[^'<>]{0,2000}'|[^\s<>"']{1,2000}))?){0,30}`;
const TAG = new RegExp(
  String.raw`<(script|style)\b[^]{0,100000}?</\1>|<!--[^]{0,10000}?-->|<[?!][a-z][^<>]{0,500}>|<U\+[\dA-F]{4,8}>|` +
    String.raw`(?:<|&lt;)/?([a-z][\w:-]{0,30})${ATTRIBUTES}\s*/?(?:>|&gt;)`,
  "gi",
);
const OPEN_ONLY = new Set(["p", "br", "hr", "li", "td", "tr", "b", "i", "u", "em", "div", "span", "sub", "sup"]);
const WITHIN_SENTENCE = new Set(["a", "b", "i", "u", "em", "strong", "span", "hi", "name", "w", "lb"]);
const CLOSING = /(?:<|&lt;)\/([\w:-]{1,31})/g;

function withoutTags(text: string, tally: Tally): string {
  if (!text.includes("<") && !text.includes("&lt;")) return text;
  const closed = new Set(Array.from(text.matchAll(CLOSING), ([, name]) => name));
  return text.replace(TAG, (tag, _, name?: string) => {
    // Editors put words that they supply between angle brackets.
    if (name && !/[=/]/.test(tag) && !closed.has(name) && !OPEN_ONLY.has(name.toLowerCase())) return tag;
    tally.add(tag);
    return WITHIN_SENTENCE.has(name?.toLowerCase() ?? "") ? blank(tag) : parting(tag);
  });
}

/** Some exports escape an entity twice, and some write the end of a line as a backslash and n. */
const ENTITY = /&(?:amp;){0,3}(#?\w{1,30});|\\[nrt](?=[\p{Lu}\s\\]|$)/gu;

export function withoutMarkup(text: string, tally: Tally): string {
  const untagged = withoutTags(text, tally);
  if (!untagged.includes("&") && !untagged.includes("\\")) return untagged;
  return untagged.replace(ENTITY, (entity, name?: string) => {
    const meant = name ? decodeHTML(`&${name};`) : " ";
    // In “R&amp;D;” the entity ends at the first semicolon.
    const known = meant.length <= 2 ? entity : /^&(?:amp;)+/.exec(entity)?.[0];
    if (!known) return entity;
    tally.add(known);
    if (known !== entity) return blank(known) + entity.slice(known.length);
    return meant.padEnd(entity.length, /[\p{L}\u00ad]/u.test(meant) ? FILLER : " ");
  });
}

const ENDINGS = "com|org|net|edu|gov|info|co\\.uk|ac\\.uk";
const MAY_HOLD_ADDRESS = new RegExp(String.raw`: ?//|www\.|@|\.(?:${ENDINGS})\b|10\.\d{4}`, "i");
const ADDRESS = new RegExp(
  [
    String.raw`(?:(?:https?|ftp): ?//\n?|\bwww\.|\b(?:doi: ?)?10\.\d{4,9}/)[!-~]*`,
    String.raw`(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]{2,200}`,
    String.raw`(?<![\w.-])(?:[\w-]{1,64}\.){1,4}(?:${ENDINGS})\b(?:/[!-~]*)?`,
    String.raw`(?:\bRT )?(?<!\w)@\w{1,30}`,
  ].join("|"),
  "g",
);

export function withoutAddresses(text: string, tally: Tally): string {
  if (!MAY_HOLD_ADDRESS.test(text)) return text;
  return text.replace(ADDRESS, (address) => {
    tally.add(address);
    return parting(address);
  });
}
