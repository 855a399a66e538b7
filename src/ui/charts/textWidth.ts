export const FONT_SIZE = 12;

const widthOf = (character: string): number =>
  /[ iljI.,:;'!|]/.test(character)
    ? 0.29
    : /[ftr()/-]/.test(character)
      ? 0.39
      : /[mwMW@%…]/.test(character)
        ? 0.9
        : character >= "\u2e80"
          ? 1.05
          : /[\p{Lu}\d]/u.test(character)
            ? 0.66
            : 0.6;

/** An estimate that is the same in every browser, so that a link shows everyone the same labels. */
export function textWidth(text: string, size = FONT_SIZE): number {
  let width = 0;
  for (const character of text) width += widthOf(character);
  return width * size;
}

export function clipped(text: string, room: number, size = FONT_SIZE): string {
  if (textWidth(text, size) <= room) return text;
  let [kept, width] = ["", textWidth("…", size)];
  for (const character of text) {
    if ((width += widthOf(character) * size) > room) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

export const LINE_HEIGHT = 13;

/** A word that is too long for a line of its own is broken. */
export function wrapped(text: string, room: number, size = FONT_SIZE): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const fits = (more: string): boolean => lines.length > 0 && textWidth(lines.at(-1)! + more, size) <= room;
    if (fits(` ${word}`)) lines[lines.length - 1] += " ";
    else lines.push("");
    for (const character of word) {
      if (fits(character) || lines.at(-1) === "") lines[lines.length - 1] += character;
      else lines.push(character);
    }
  }
  return lines;
}

export const widestOf = (texts: string[], size = FONT_SIZE): number =>
  texts.reduce((widest, text) => Math.max(widest, textWidth(text, size)), 0);
