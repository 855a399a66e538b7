const NOT_ASCII = /\P{ASCII}/u;
/** Accents, the optional vowels of Hebrew and Arabic, and what takes no room. The vowel signs of other scripts are letters. */
const IGNORED = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0670]|\p{DI}/gu;

/** What Unicode does not take apart, by its plain form. */
const VARIANTS = {
  "'": "‘’‚‛′ʼʻ",
  '"': "“”„‟«»",
  "-": "‐‒–—―−",
  "/": "⁄",
  " ": "_",
  ae: "æ",
  oe: "œ",
  ss: "ß",
  d: "đ",
  i: "ı",
  l: "ł",
  o: "ø",
  σ: "ς",
};
const PLAIN = new Map(Object.entries(VARIANTS).flatMap(([plain, all]) => Array.from(all, (each) => [each, plain])));
const VARIANT = new RegExp(`[${Object.values(VARIANTS).join("")}]`, "g");

/**
 * A text as every search compares it: without case, accents, ligatures or typographic signs, and with a space for the
 * underscore of a joined phrase. Each character is folded by itself, so a place in the result can be traced back.
 */
export function folded(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().replaceAll("_", " ");
  return text
    .replaceAll("´", "'")
    .replace(/[¼-¾⅐-⅞]/g, " $&") // Or 3½ would hold 31.
    .normalize("NFKD")
    .replace(IGNORED, "")
    .toLowerCase()
    .replace(VARIANT, (variant) => PLAIN.get(variant)!);
}

export interface Hit {
  start: number;
  end: number;
}

/** Where some hits in `folded(text)`, in their order, lie in the text itself. Each covers whole characters, with their accents. */
export function unfolded(text: string, hits: Hit[]): Hit[] {
  if (!NOT_ASCII.test(text)) return hits;
  const sizes = new Map<number, number>();
  let [at, foldedAt] = [0, 0];
  function passWhile(goesOn: (size: number) => boolean): number {
    while (at < text.length) {
      const code = text.codePointAt(at)!;
      if (code > 0x7f && !sizes.has(code)) sizes.set(code, folded(String.fromCodePoint(code)).length);
      const size = code > 0x7f ? sizes.get(code)! : 1;
      if (!goesOn(size)) break;
      at += code > 0xffff ? 2 : 1;
      foldedAt += size;
    }
    return at;
  }
  return hits
    .map(({ start, end }) => ({
      start: passWhile((size) => foldedAt + size <= start),
      end: passWhile((size) => foldedAt < end || size === 0),
    }))
    .filter(({ start, end }) => start < end);
}
