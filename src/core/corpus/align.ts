// Finds each document's text in a file. A text is never shown under a document that it may not be of.
import { mean, range, sum } from "d3";
import { wordLists } from "../model/ranking.ts";
import { Theta } from "../model/theta.ts";
import type { Model } from "../model/contents.ts";
import { AMBIGUOUS, areRowNumbers, NameIndex } from "../text/names.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";
import { heldShare, lacksTokens, TELLING_TOKENS } from "./textFit.ts";
import { isProse, sampleOfTexts, type TextTable } from "./textTables.ts";

/**
 * Each document's row, or -1, and what they were matched by if not by tokens. A `fault` says why a file that nearly fits
 * is not used. Nothing, if the file is no text of this model at all.
 */
export type Alignment =
  | { rows: number[]; notice?: string; by?: "names" | "topics" | "order" }
  | { fault: string }
  | undefined;

const OTHER_WORDS =
  "It has as many texts as the model has documents, but they do not hold the words of those documents’ topics.";
/** By how many lines a text may have moved. */
const SHIFTS = [1, -1, 2, -2, 3, -3];

/** A document's own line if that has its name, since names may repeat, and else the one line that has it. */
function rowsByName({ names, documents }: Model, table: TextTable): number[] | undefined {
  if (!names || !table.names || areRowNumbers(names)) return;
  const places = new NameIndex(table.names).findAll(names);
  const rows = names.map((name, document) => {
    const own = documents!.numbers[document];
    const found = places[document] ?? -1;
    return found === AMBIGUOUS && name !== "" && new NameIndex([table.names![own] ?? ""]).find(name) === 0
      ? own
      : found;
  });
  return 2 * rows.filter((row) => row >= 0).length > rows.length ? rows : undefined;
}

function withoutText(rows: number[], cause: string): { rows: number[]; notice?: string } {
  const lacking = rows.filter((row) => row < 0).length;
  return { rows, notice: lacking > 0 ? `No text is shown for ${counted(lacking, "document")}: ${cause}.` : undefined };
}

function byTokens(model: Model, table: TextTable): Alignment {
  const { numbers, lengths } = model.documents!;
  // In a small corpus, one document's own file is near enough to every line to pass for all of them.
  if (2 * table.texts.length <= numbers.length) return;
  const share = (document: number, row: number): number => heldShare(model, document, table.texts[row]);
  const isNear = (document: number): boolean =>
    [0, ...SHIFTS].some((shift) => share(document, numbers[document] + shift) >= 0.7);
  const isWrong = (document: number, row: number): boolean =>
    !(row in table.texts) || lacksTokens(model, document, table.texts[row]);
  const sample = sampleOfTexts(range(numbers.length));
  const isTextOf = (fits: (document: number) => boolean): boolean => sample.filter(fits).length >= 0.8 * sample.length;
  const wrong = isTextOf(isNear)
    ? range(numbers.length).filter((document) => isWrong(document, numbers[document]))
    : undefined;
  if (wrong?.length === 0) return { rows: [...numbers] };

  const shifted = wrong?.find(
    (document) =>
      lengths![document] >= TELLING_TOKENS && SHIFTS.some((shift) => share(document, numbers[document] + shift) >= 0.9),
  );
  const shift =
    shifted !== undefined &&
    `From line ${numbers[shifted] + table.firstLine} on, it is shifted against the state: a line was added, removed or moved after the import.`;
  const named = rowsByName(model, table);
  if (named && isTextOf((document) => share(document, named[document]) >= 0.7)) {
    const checked = named.map((row, document) => (isWrong(document, row) ? -1 : row));
    const { rows, notice } = withoutText(checked, "no line has its name and its words");
    const notices = [shift && `${shift} The texts were matched by name.`, notice].filter(Boolean);
    return { rows, notice: notices.join(" ") || undefined };
  }
  if (shift) return { fault: `${shift} Give the file as it was imported.` };
  if (!wrong) return;
  const unfit = new Set(wrong);
  const rows = Array.from(numbers, (row, document) => (unfit.has(document) ? -1 : row));
  return withoutText(rows, "its line does not hold its words");
}

/** Whether texts hold the top words of their own documents' topics more often than those of other documents'. */
function followsTopics(model: Model, texts: string[]): boolean | undefined {
  const lists = wordLists(model, 10);
  if (!lists) return;
  const leaders = new Theta(model.documents!, model.topicIds.length, model.alpha).leaders.topics;
  const hits = (document: number, text: string): number =>
    sum(lists[leaders[document]] ?? [], (word) => Number(text.includes(word.toLowerCase())));
  const sample = sampleOfTexts(range(texts.length));
  const lower = sample.map((document) => texts[document].toLowerCase());
  const own = sum(sample, (document, at) => hits(document, lower[at]));
  const others = mean([0.2, 0.35, 0.5], (turn) =>
    sum(sample, (document, at) => hits(document, lower[(at + Math.ceil(turn * sample.length)) % sample.length])),
  )!;
  return own > 1.2 * others;
}

function byOrder(model: Model, { texts }: TextTable): Alignment {
  const { numbers } = model.documents!;
  const count = numbers[numbers.length - 1] + 1;
  if (!isProse(texts) || Math.abs(texts.length - count) > 0.2 * count) return;
  if (texts.length !== count) {
    return {
      fault: `It has ${whole(texts.length)} texts and the model ${whole(count)} documents, with no names in common, so which text is which document is not known.`,
    };
  }
  const inOrder = Array.from(numbers, (row) => texts[row]);
  const isFitting = followsTopics(model, inOrder);
  if (isFitting === false) return { fault: OTHER_WORDS };
  return { rows: [...numbers], by: isFitting ? "topics" : "order" };
}

export function alignTexts(model: Model, table: TextTable): Alignment {
  if (model.tokens) return byTokens(model, table);
  const named = isProse(table.texts) && rowsByName(model, table);
  return named ? { ...withoutText(named, "no line has its name"), by: "names" } : byOrder(model, table);
}
