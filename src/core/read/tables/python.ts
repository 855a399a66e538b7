// Lists and tuples as Python prints them.

const NUMBER = String.raw`\d+(?:\.\d+)?(?:e[-+]?\d+)?`;
/** NumPy 2 prints `np.float32(0.5)`. */
const TOPIC_SHARE = new RegExp(String.raw`\((?:np\.int\d+\()?(\d+)\)?, ?(?:np\.float\d+\()?(${NUMBER})\)\)?`, "g");
const SHARES_START = /^\s*\[?\((np\.int\d+\()?\d+\)?, ?(np\.float\d+\()?\d(\.\d|e-)/;
const STRING = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;
const WEIGHTED_WORD = /\d\*"(.*?)"(?=\s*\+|['\s)\],]*$)/g;
const WEIGHTED_START = /^\s*-?\d+\.\d+\*"/;
const LIST_START = /^\s*(\[\(?|c\()(np\.str_\(|u)?['"]/;

const unescaped = (text: string): string => text.replace(/\\(['"\\])/g, "$1");

export const holdsTopicShares = (cell = ""): boolean => SHARES_START.test(cell);

/** The pairs in a cell, if it holds nothing else. */
export function topicSharesIn(cell: string): { topic: number; share: number }[] | undefined {
  if (!/^(\[,*\]|,*)$/.test(cell.replace(TOPIC_SHARE, "").replace(/\s/g, ""))) return;
  return Array.from(cell.matchAll(TOPIC_SHARE), ([, topic, share]) => ({ topic: Number(topic), share: Number(share) }));
}

/** `['a', 'b']`, `[('a', 0.2), …]`, or gensim's `0.2*"a" + …`. */
export const holdsWordList = (cell = ""): boolean => WEIGHTED_START.test(cell) || LIST_START.test(cell);

/** The words in such a cell, or in a plain list with commas or spaces. */
export function wordsIn(cell: string): string[] {
  if (WEIGHTED_START.test(cell)) return Array.from(cell.matchAll(WEIGHTED_WORD), ([, word]) => unescaped(word));
  const words = LIST_START.test(cell)
    ? Array.from(cell.matchAll(STRING), ([, single, double]) => unescaped(single ?? double))
    : cell.split(cell.includes(", ") ? "," : " ");
  return words.map((word) => word.trim()).filter(Boolean);
}

const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

const fromEscape = (_: string, code: string): string =>
  code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (CONTROLS[code] ?? code);

/** The strings in a list as Python prints it, or nothing if the text is no such list. NumPy wraps each in `np.str_()`. */
export function pythonStrings(text: string): string[] | undefined {
  if (!/^\[[\s,]*\]$/.test(text.replace(STRING, "").replaceAll("np.str_()", ""))) return;
  return Array.from(text.matchAll(STRING), ([, single, double]) => (single ?? double).replace(ESCAPE, fromEscape));
}
