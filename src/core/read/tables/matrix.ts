// What the rows and columns of a table of numbers stand for.
import { range, sum } from "d3";
import { InputError, quote, UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { columnSums, rowOf, rowSums, transpose, type SparseRows } from "../../model/sparse.ts";
import type { ParsedFile } from "../../model/contents.ts";
import { isNumeric, topicId, type TopicLabel } from "../../text/cells.ts";
import { repeatsIn } from "../../text/tally.ts";
import { FIT, layoutQuestion, type Candidate } from "./bestLayout.ts";
import { most, withNotices, withTopicNames, type TableStart } from "./table.ts";
import { topicWordsFrom } from "./wordWeights.ts";

interface Matrix {
  start: TableStart;
  rows: SparseRows;
  /** One for each row, and blank where there is none. */
  names: string[];
  /** One for each column of numbers, and blank where there is none. */
  headings: string[];
  /** Set if the headings are numbered. */
  labels?: TopicLabel[];
  asDocuments: () => ParsedFile;
}

/** No model has a vocabulary that is smaller, and few have more topics with names. */
export const FEWEST_WORDS = 20;
const MANY_WORDS = 200;
const MAY_BE_TOPICS =
  "The rows were taken for topics and the columns for words. If the columns are topics, name them (--topic-columns).";

export const documentTermMatrix = (): UnusableFile =>
  new UnusableFile("This is a document-term matrix: a model's input, not its output.");

const nearOne = (total: number): boolean => Math.abs(total - 1) <= 0.01;
export const looksLikeFile = (name: string): boolean => /\S\.[a-z]{2,4}$|\/.*\//i.test(name);
const looksLikeWord = (name: string): boolean => /^[\p{Ll}\p{Lo}\p{M}]+$/u.test(name);

/** The rows' topic ids, if the rows are labelled as topics, in rising order. */
function idsOfRows(names: string[]): number[] | undefined {
  if (names.every((name) => name === "")) return range(names.length);
  const ids = names.map((name) => topicId(name) ?? NaN);
  return ids.every((id, row) => (row === 0 ? id <= 1 : id > ids[row - 1])) ? ids : undefined;
}

const rowsAreCalledTopics = ({ start, names, headings }: Matrix): boolean =>
  names.every((name) => /^t/i.test(name) && topicId(name) !== undefined) ||
  (start.header!.length > headings.length && /^topic/i.test(start.header![0]));

/** Above 0 where the shape and the names speak for topics by words, below where they speak for documents by topics. */
function leaningToWords(matrix: Matrix): number {
  const { start, names, headings } = matrix;
  const signs: [holds: boolean, weight: number][] = [
    [headings.length >= MANY_WORDS && headings.length > names.length, 2],
    [headings.length >= FEWEST_WORDS && headings.length >= 2 * names.length, 1],
    [rowsAreCalledTopics(matrix), 1],
    [names.length >= headings.length, -1],
    [names.length >= Math.max(FEWEST_WORDS, 2 * headings.length), -1],
    [most(names, looksLikeFile), -2],
    [start.header!.length > headings.length && /^(doc|file)/i.test(start.header![0]), -1],
    [most(headings, (heading) => /^\p{Lu}/u.test(heading)), -1],
  ];
  return sum(signs, ([holds, weight]) => (holds ? weight : 0));
}

function asTopicRows({ rows, names, headings }: Matrix): ParsedFile {
  checkLimit("topics", names.length);
  const ids = idsOfRows(names);
  if (!ids && most(names, (name) => topicId(name) !== undefined, 0.5)) {
    // Taking these for names would renumber the topics.
    const stray = names.find((name) => topicId(name) === undefined);
    throw new InputError(
      stray === undefined
        ? "The topics' rows do not rise from topic 0 or 1. Sort them, and give each topic one row."
        : `The row ${quote(stray)} has no topic's number, as the others do. Mend or remove it.`,
    );
  }
  const words = topicWordsFrom(ids ?? range(names.length), headings, rows, true);
  const reading = ids ? words : withTopicNames(words, names);
  return headings.length < MANY_WORDS ? withNotices(reading, MAY_BE_TOPICS) : reading;
}

function asWordRows({ rows, names, headings, labels }: Matrix): ParsedFile {
  checkLimit("topics", headings.length);
  checkLimit("words", names.length);
  if (idsOfRows(names) || names.length < headings.length) {
    throw new InputError(
      "The columns of this table sum to 1, not its rows. Transpose it, so that each row is a document, or give each row its word.",
    );
  }
  const [doubled] = repeatsIn(names);
  if (doubled !== undefined)
    throw new InputError(`The word ${quote(names[doubled])} has two rows. Remove one of them.`);
  const ids = labels?.map(({ id }) => id) ?? range(headings.length);
  const reading = topicWordsFrom(ids, names, transpose(rows, headings.length), true);
  return labels ? reading : withTopicNames(reading, headings);
}

/** How well each reading fits. One that is not named does not fit. */
type Fits = Partial<Record<"documents" | "topics" | "words" | "terms" | "metadata", number>>;

/** For a table whose headings are words or names, and whose rows do not sum to 1. */
function fitsOfWeights(matrix: Matrix): Fits {
  const { rows, names, headings } = matrix;
  const couldBeTopics = idsOfRows(names) !== undefined && names.length < headings.length;
  if (couldBeTopics && rowsAreCalledTopics(matrix)) return { topics: FIT.certain };
  if (rows.values.every(Number.isInteger)) {
    return { terms: FIT.likely, topics: leaningToWords(matrix) > 0 && couldBeTopics ? FIT.likely : FIT.possible };
  }
  // Tf-idf scales each document to a length of 1.
  const isTfIdf = most(range(names.length), (row) => nearOne(sum(rowOf(rows, row).values, (value) => value ** 2)));
  if (isTfIdf) return { terms: FIT.good, topics: FIT.possible, documents: FIT.possible };
  if (couldBeTopics && leaningToWords(matrix) > 0) return { topics: FIT.good, documents: FIT.possible };
  return { documents: FIT.likely, topics: FIT.likely, words: FIT.likely, terms: FIT.likely, metadata: FIT.likely };
}

function fitsOf(matrix: Matrix): Fits {
  const { start, rows, names, headings, labels } = matrix;
  const sums = rowSums(rows).filter((total) => total > 0);
  const rowsAreWhole = most(sums, (total) => Math.abs(total - 1) <= 0.05 || Math.abs(total - 100) <= 3);

  if (start.header && !sums.every(nearOne) && columnSums(rows, headings.length).every(nearOne))
    return { words: FIT.certain };

  if (labels || !start.header) {
    const isNameless = names.every((name) => name === "" || isNumeric(name) || topicId(name) !== undefined);
    const isBare = start.rows[0].cells.length <= headings.length + 1 && isNameless;
    if (isBare && headings.length >= Math.max(MANY_WORDS, 10 * names.length)) return { documents: FIT.possible };
    const mayBeWords = labels && !rowsAreWhole && names.length >= FEWEST_WORDS && most(names, looksLikeWord);
    return mayBeWords ? { documents: FIT.likely, words: FIT.likely } : { documents: FIT.certain };
  }
  if (!rowsAreWhole || rows.values.every((value) => Number.isInteger(value) && value !== 1))
    return fitsOfWeights(matrix);
  const leaning = leaningToWords(matrix);
  const fitFor = (lean: number): number => (lean >= 0 ? FIT.likely : lean === -1 ? FIT.possible : FIT.none);
  return { topics: fitFor(leaning), documents: fitFor(-leaning) };
}

export function matrixCandidates(matrix: Matrix): Candidate<ParsedFile>[] {
  const { documents = 0, topics = 0, words = 0, terms = 0, metadata = 0 } = fitsOf(matrix);
  const refuse = (): never => {
    throw documentTermMatrix();
  };
  return [
    { name: "document-rows", fit: documents, read: matrix.asDocuments },
    { name: "topic-rows", fit: topics, read: () => asTopicRows(matrix) },
    { name: "word-rows", fit: words, read: () => asWordRows(matrix) },
    { name: "document-terms", fit: terms, read: refuse },
    // Once it is chosen, the table is read as metadata from its first row and does not come here.
    { name: "metadata", fit: metadata, read: refuse },
  ];
}

export const lacksVocabulary = (start: TableStart): UnusableFile =>
  layoutQuestion(
    start,
    ["document-rows"],
    "This table has a few rows of very many columns, like topics' word probabilities, but no words. " +
      "If it is that, export it with the vocabulary as its header.",
  );
