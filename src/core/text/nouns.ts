import { whole } from "./numbers.ts";

export interface Noun {
  one: string;
  many: string;
}

const IRREGULAR = new Map([
  ["person", "people"],
  ["child", "children"],
  ["woman", "women"],
  ["man", "men"],
]);

function plural(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return IRREGULAR.get(word) ?? (/(ss|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`);
}

/** What the values of a column are called: `author_id` holds authors. A name that is no plain noun is quoted. */
export function nounOf(column: string): Noun {
  const word = column.replace(/[ _.-](id|name)$/i, "").replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
  const isPlain = /^[a-z]{3,}$/.test(word) && !/[^s]s$/.test(word);
  return isPlain ? { one: word, many: plural(word) } : { one: `value of “${column}”`, many: `values of “${column}”` };
}

export const countOf = (count: number, { one, many }: Noun): string => `${whole(count)} ${count === 1 ? one : many}`;
