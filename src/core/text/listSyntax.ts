// What people and programs write around the words of a list: comments, quotation marks and code.

const EDGE = String.raw`\s,;|:()[\]{}，、；`;
/** A quotation opens and closes at the edge of a word, so the apostrophes of “'tis” and “o'clock” make none. */
const QUOTED = String.raw`(?<![^${EDGE}=])(?:[ur](?=["']))?(?:"((?:\\.|[^"\\\n]){0,2000})"|'((?:\\.|[^'\\\n]|(?<=\p{L})'(?=\p{L})){0,2000})'|[“”„«]([^“”„«»\n]{0,2000})[”“»]|[‘‚]((?:[^‘’\n]|’(?=\p{L})){0,2000})[’‘])(?![^${EDGE}])`;

const QUOTED_OR_COMMENT = new RegExp(
  String.raw`${QUOTED}|(?<![^\s,])(?<comment>(?:#(?![\p{L}\d_])|//|\|)(?!,).*)`,
  "gu",
);
const QUOTED_OR_BARE = new RegExp(String.raw`${QUOTED}|(?<bare>[^\s,;|，、；]+)`, "gu");
const QUOTED_OR_BARE_IN_CODE = new RegExp(String.raw`${QUOTED}|(?<bare>[^${EDGE}]+)`, "gu");

/** As in “a | b | c”. After a single bar, as in Snowball's lists, comes a comment. */
const BARRED_WORDS = /^\s*[^\s|]+(?:\s*\|\s*[^\s|]+){2,}\s*$/;

function withoutComment(line: string): string {
  if (!/[#/|]/.test(line) || BARRED_WORDS.test(line)) return line;
  for (const { groups, index } of line.matchAll(QUOTED_OR_COMMENT)) if (groups!.comment) return line.slice(0, index);
  return line;
}

/** At the top, or within a line. Elsewhere its two signs may be entries of a list of punctuation. */
const BLOCK_COMMENT = /^\s*\/\*[^]*?\*\/|(?<!\S)\/\* [^*\n]{1,200}\*\//g;

/** Every line keeps its place, so that a message can give its number. */
export const linesWithoutComments = (text: string): string[] =>
  text
    .normalize()
    .replaceAll("\ufeff", "")
    .replace(BLOCK_COMMENT, (block) => block.replace(/[^\r\n]/g, ""))
    .split(/\r\n|[\n\r\v\u2028]/)
    .map(withoutComment);

/** A bracket before a quoted word, R's printed vector, or Python's string of many lines. */
const CODE = /[[({]\s*[ur]?["'“‘][^\s"']?[\p{L}\d].{0,200}["'”’]|^ *\[1\] "|"""\s*\p{L}|["']\.split\(/mu;

export const isCode = (text: string): boolean => CODE.test(text);

const SPLIT_STRING = /("""|''')([^]*?)\1(?:\.split\([^)]{0,9}\))?|(["'])((?:(?!\3).)*)\3\.split\([^)]{0,9}\)/g;
const CODE_AROUND_WORDS = [
  /^(?:from \S+ )?import .*|^library\(.*/gm,
  // The name of a library's own list is no word of this one.
  /(?<![\w.:])[\w.:]*words\(["']\w+["']\)/g,
  /^[^"'“‘\n=]{0,80}(?:=|<-)/gm,
  /(?<![\w.:"'])[\w.:]+\(/g,
];

function withoutCode(text: string): string {
  const spread = text.replace(SPLIT_STRING, (...[, , long, , short]: (string | undefined)[]) => ` ${long ?? short} `);
  return CODE_AROUND_WORDS.reduce((rest, pattern) => rest.replace(pattern, " "), spread);
}

const unescaped = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|(["'\\]))/gi, (_, code?: string, sign?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : sign!,
  );

/** Half of a pair of brackets or quotation marks that held several words. */
const LEFT_OVER = /^[[{"“„]+(?=\p{L})|(?<=\p{L})[\]}"”“]+$/gu;

/** The entries of a text that has no comments. One in quotation marks may hold a space. */
export function entriesOf(text: string): string[] {
  const inCode = isCode(text);
  const matches = inCode ? withoutCode(text).matchAll(QUOTED_OR_BARE_IN_CODE) : text.matchAll(QUOTED_OR_BARE);
  return [...matches]
    .flatMap(([, double, single, curly, curlySingle, bare]: (string | undefined)[]) => {
      if (bare === undefined) return unescaped((double ?? single ?? curly ?? curlySingle)!).split(/[,;]/);
      // Bare numbers and signs in code are counts, positions and operators.
      return inCode && !/\p{L}/u.test(bare) ? [] : [bare.replace(LEFT_OVER, "")];
    })
    .map((entry) => entry.trim().normalize())
    .filter(Boolean);
}
