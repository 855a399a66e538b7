// Any text as LaTeX that pdfLaTeX, XeLaTeX and LuaLaTeX all compile, with no package loaded for it.

const ASCII_MARKS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': '\\texttt{"}',
  "`": "\\textasciigrave{}",
};

const pairsIn = (list: string): [string, string][] => list.split(" ").map((pair) => [pair[0], `\\${pair.slice(1)}`]);

export const MATH_SIGNS = new Map([
  ...pairsIn("αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho"),
  ...pairsIn("σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΨPsi ΩOmega"),
  ...pairsIn(
    "≥geq ≤leq ≠neq ≈approx ≡equiv ∼sim ±pm ×times ∑sum ∞infty ∈in √surd →rightarrow ←leftarrow ↔leftrightarrow ⇒Rightarrow",
  ),
  ["−", "-"],
]);

/** Prints a character where the engine knows it, and else its code, so that nothing is lost in silence. */
export const ANY_CHARACTER = String.raw`\providecommand{\anycharacter}[3]{\ifdefined\Umathchar\iffontchar\font"#1 #2\else[U+#1]\fi\else
  \ifcsname u8:\detokenize{#2}\endcsname{#3#2}\else[U+#1]\fi\fi}`;

const GREEK = /\p{Script=Greek}/u;

function escaped(character: string, index: number, word: string[]): string {
  if (character in ASCII_MARKS) return ASCII_MARKS[character];
  if ("&%$#_{}".includes(character)) return `\\${character}`;
  // A bracket or a star after a row's end would be taken for an argument, and two hyphens for a dash.
  if ("[]*".includes(character) || (character === "-" && word[index + 1] === "-")) return `{${character}}`;
  if (/[ -~‘’“”–—…àáâäçèéêëíîïñóôöùúûüßÄÉÖÜ]/.test(character)) return character;
  const isInGreekWord = GREEK.test(character) && [-1, 1].some((step) => GREEK.test(word[index + step] ?? ""));
  if (MATH_SIGNS.has(character) && !isInGreekWord) return `\\ensuremath{${MATH_SIGNS.get(character)}}`;
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  // LaTeX's oldest fonts lack some Latin letters, such as þ and ą.
  const encoding = /[\p{Script=Latin}\p{P}]/u.test(character) ? "\\fontencoding{T1}\\selectfont " : "";
  return `\\anycharacter{${code}}{${character}}{${encoding}}`;
}

/** The narrowest column holds about so many small letters. */
const UNBROKEN = 11;

/** In small letters. A character that may be printed as its code can fill a column. */
function widthOf(character: string, text: string): number {
  if (text.startsWith("\\anycharacter") && !/\p{Script=Latin}/u.test(character)) return UNBROKEN;
  return /[\p{Lu}mw@%&#+=<>—…]/u.test(character) ? 2 : 1;
}

/** A word that may be too wide for its column can be broken, if nothing else helps. */
function latexWord(word: string): string {
  let width = 0;
  const pieces = Array.from(word).map((character, index, all) => {
    const text = escaped(character, index, all);
    const own = widthOf(character, text);
    const mayBreak = index > 0 && width + own > UNBROKEN;
    width = mayBreak ? own : width + own;
    return mayBreak ? `\\penalty9000{}${text}` : text;
  });
  return pieces.join("");
}

export const latexText = (text: string): string => text.normalize().split(" ").map(latexWord).join(" ");
