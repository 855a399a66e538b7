// Decides which arriving files are a run's texts. Texts never displace others that fit better.
import { greatest, group } from "d3";
import { textIdsOf, type CorpusContents, type TextForm, type TextSource } from "../model/corpus.ts";
import { chosenReading } from "../model/readings.ts";
import type { Model, Part } from "../model/contents.ts";
import { areCounting, NameIndex } from "../text/names.ts";
import { folderOf } from "../text/paths.ts";
import { alignmentOf, filesByDocument, partsIn, wholeTextOf, withCorpus } from "./apply.ts";
import { refuseTexts, type Reviser } from "./reviser.ts";
import {
  compareFit,
  FEWEST_LOOSE_TEXTS,
  fitOfText,
  holdsCountedWords,
  holdsTopWords,
  lacksTokens,
  mayBeCorpusOf,
} from "./textFit.ts";
import { isLongProse, textColumnsIn, textTableIn, textTablesOf, type TextTable } from "./textTables.ts";

const EVIDENCE = {
  tokens: ["proved", "They hold the run’s tokens, document by document."],
  names: ["proved", "They have the documents’ names."],
  numbers: ["likely", "They have the documents’ numbers, which do not prove that they are the same."],
  topics: ["proved", "In their order, they hold the top words of their documents’ topics."],
  order: ["likely", "They were matched by their order alone, which could not be checked."],
  words: ["proved", "They hold the run’s top words."],
  length: ["likely", "It is the longest column of prose."],
} as const;

const TOO_FEW_WORDS = "It has the run’s top words far less often than the run counted them, so it is another corpus.";
const NOT_ITS_WORDS = "It has a document’s name, but not that document’s words.";
export const FITS_WORSE = "The texts that the run has fit it better.";
const TRAINED_ON_OTHERS = "The run keeps the texts that it was trained on.";
const KEPT = "The run keeps the texts that it has.";

/** Outside a state, a line with no tab is all text unless its first word is a document's name. */
function* tablesFor(run: Model, part: Part): Iterable<TextTable> {
  for (const table of textTablesOf(part)) {
    // Without tokens to check by, the rows of a table of titles and authors could pass for texts.
    if (!run.tokens && part.metadata && !table.isColumn && !isLongProse(table.texts)) continue;
    const isSplitAtSpaces = table.firstLine === 1 && !part.lines![0].includes("\t");
    const hasNames = run.tokens ?? run.names?.includes(table.names?.[0] ?? "");
    yield isSplitAtSpaces && !hasNames ? textTableIn(part, "lines")! : table;
  }
}

function sourceOf(part: Part, { form }: TextTable, by: keyof typeof EVIDENCE): TextSource {
  const columns = form.startsWith("column:") ? textColumnsIn(part.metadata!.columns) : [];
  const alternatives = columns.map((name): TextForm => `column:${name}`).filter((other) => other !== form);
  if (form === `column:${part.options?.textColumn}`) return { file: part.id!, ...chosenReading(form, alternatives) };
  // Only tokens can show which of two columns the model was made from.
  const [footing, evidence] = EVIDENCE[alternatives.length === 0 || by === "tokens" ? by : "length"];
  return { file: part.id!, choice: form, footing, evidence, alternatives };
}

/** Such a table is joined as metadata, since the order of its rows would be a worse guess. */
function hasColumnOfNames({ names }: Model, { columns }: TextTable): boolean {
  if (!names || areCounting(names)) return false;
  return columns.some(
    ({ cells }) => 2 * new NameIndex(cells).findAll(names).filter((row = -1) => row >= 0).length > names.length,
  );
}

/** How a file holds every document's text, or why it only nearly does. */
function readSource(run: Model, part: Part): TextSource | string | undefined {
  let fault: string | undefined;
  for (const table of tablesFor(run, part)) {
    // Most files are one document each, and have far too few lines to hold them all.
    if (run.documents && 2 * table.texts.length <= run.documents.numbers.length) continue;
    if (!run.documents) {
      if (!mayBeCorpusOf(run, table.texts)) return;
      return holdsCountedWords(run, table.texts) ? sourceOf(part, table, "words") : TOO_FEW_WORDS;
    }
    const alignment = alignmentOf(run, part, table.form);
    if (alignment && "fault" in alignment) fault ??= alignment.fault;
    else if (alignment && !(alignment.by === "order" && hasColumnOfNames(run, table))) {
      const { by = "tokens" } = alignment;
      return sourceOf(part, table, by === "names" && areCounting(run.names!) ? "numbers" : by);
    }
  }
  return fault;
}

/** Why the texts that a run had before may not give way to a file, however well it fits. */
function whyKept({ before, yields, isAsked }: Reviser, part: Part): string | undefined {
  if (isAsked || textIdsOf(before).length === 0) return;
  return before.recipe ? TRAINED_ON_OTHERS : yields(part) ? KEPT : undefined;
}

function takeIfNoWorse(reviser: Reviser, parts: Part[], texts: Pick<CorpusContents, "texts" | "textFiles">): void {
  const { run, pool, corpus } = reviser;
  const next = { ...corpus, ...texts, isLoose: !run.documents || undefined };
  const textsIn = (each: CorpusContents) => withCorpus(run, { ...each, metadata: [] }, pool).texts ?? [];
  const isWorse = (): boolean => textIdsOf(corpus).length > 0 && compareFit(run, textsIn(next), textsIn(corpus)) < 0;
  const reason = whyKept(reviser, parts[0]) ?? (isWorse() ? FITS_WORSE : undefined);
  if (!reason) reviser.corpus = next;
  for (const part of reason ? parts : partsIn(pool, textIdsOf(corpus)))
    refuseTexts(reviser, part, reason ?? "Another file holds the same texts.");
}

function takeNamedFiles(reviser: Reviser, files: Part[]): void {
  const { run, pool, corpus } = reviser;
  const model = withCorpus(run, { ...corpus, metadata: [] }, pool);
  const earlier = filesByDocument(model, partsIn(pool, corpus.textFiles));
  const taken = new Set(corpus.textFiles);
  filesByDocument(model, files).forEach((part, document) => {
    if (!part || earlier[document] === part) return;
    const text = wholeTextOf(part);
    const held = model.texts?.[document];
    if (run.tokens && lacksTokens(run, document, text)) return refuseTexts(reviser, part, NOT_ITS_WORDS);
    const isWorse = (): boolean => fitOfText(run, document, text) < fitOfText(run, document, held);
    const reason = held !== undefined && (whyKept(reviser, part) ?? (isWorse() && FITS_WORSE));
    if (reason) return refuseTexts(reviser, part, reason);
    taken.delete(earlier[document]?.id ?? "");
    taken.add(part.id!);
  });
  reviser.corpus = { ...corpus, textFiles: [...taken] };
}

/** Without documents to match them to, the texts are the files that lie together and hold some of the run's top words. */
function looseFilesAmong(run: Model, files: Part[]): Part[] {
  const prose = files.filter(
    (part) => !(part.metadata && /\.[ct]sv$/i.test(part.file)) && holdsTopWords(run, wholeTextOf(part)),
  );
  const folders = group(prose, ({ file }) => folderOf(file));
  const fullest = greatest(folders.values(), ({ length }) => length) ?? [];
  const depthOf = ({ file }: Part): number => file.split(/[/\\]/).length;
  return prose.filter((part) => depthOf(part) >= depthOf(fullest[0]));
}

/** Of files that fit equally well, the last is taken. */
export function reviseTexts(reviser: Reviser, parts: Part[]): void {
  const { run } = reviser;
  const files = parts.filter(({ lines }) => lines);
  if (!run.documents && files.length >= FEWEST_LOOSE_TEXTS) {
    const prose = looseFilesAmong(run, files);
    const texts = prose.map(wholeTextOf);
    if (!mayBeCorpusOf(run, texts)) return;
    if (holdsCountedWords(run, texts))
      takeIfNoWorse(reviser, prose, { texts: undefined, textFiles: prose.map(({ id }) => id!) });
    else for (const part of prose) refuseTexts(reviser, part, TOO_FEW_WORDS);
    return;
  }
  for (const part of parts) {
    const source = readSource(run, part);
    if (typeof source === "string") refuseTexts(reviser, part, source);
    else if (source) takeIfNoWorse(reviser, [part], { texts: source, textFiles: [] });
  }
  const others = files.filter(({ id }) => id !== reviser.corpus.texts?.file);
  if (run.documents && others.length > 0) takeNamedFiles(reviser, others);
}
