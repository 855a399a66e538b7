/** A list may be typed in either case, and a model's words may or may not have been lowered. */
export const lowered = (word: string): string => word.normalize().toLowerCase();

export const wordsOfList = (text: string): string[] => [
  ...new Set(
    text
      .normalize()
      .split(/[\s,;]+/)
      .filter(Boolean),
  ),
];

/** The scripts that put no spaces between words. */
export const WITHOUT_SPACES =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]/u;

export const languageName = (code: string): string =>
  new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
