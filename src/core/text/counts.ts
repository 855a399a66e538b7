// Apart from numbers.ts, so that the start page does without d3's formats.

export const counted = (count: number, noun: string): string =>
  `${Math.round(count).toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: string[], conjunction = "and"): string =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${conjunction} `);

export const wholeIn = (text: string | null | undefined): number | undefined =>
  /^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined;
