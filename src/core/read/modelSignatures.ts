// How the files of models are told from their start. Their readers are loaded on demand.
import type { Head } from "./format.ts";
import { STATE_COLUMNS } from "./state/header.ts";
import { headLines } from "./text.ts";

const isObjectWith = (text: string, key: RegExp): boolean => /^\s*\{\s*"/.test(text) && key.test(text);

const LDAVIS_KEY = /"(?:mdsDat|tinfo|token\.table|topic\.order|lambda\.step|plot\.opts)"\s*:/;
/** The assignment in pyLDAvis's script, up to its object. */
export const LDAVIS_DATA = /\bvar \w{1,100}_data = (?=\{)/;

export const isLdavis = ({ text }: Head): boolean =>
  isObjectWith(text, LDAVIS_KEY) || (/^\s*</.test(text) && LDAVIS_DATA.test(text) && LDAVIS_KEY.test(text));

export const isTrainingJson = ({ text }: Head): boolean => isObjectWith(text, /"format"\s*:\s*"topicscope training"/);

export const isBertopicJson = ({ text }: Head): boolean => isObjectWith(text, /"topic_representations"\s*:/);

/** Topic, Count and Name alone could head any table, but not with BERTopic's own names below them. */
export function isBertopicHeader(names: string[], hasOwnNames: boolean): boolean {
  const has = (name: string): boolean => names.includes(name);
  const hasWords = has("Representation") || has("Top_n_words");
  return has("Topic") && (has("Document") ? hasWords : has("Count") && (hasWords || (has("Name") && hasOwnNames)));
}

/** The delimiter of BERTopic's topic info or document info, if the text is one of those. */
export function bertopicDelimiter(text: string): string | undefined {
  const [header = ""] = headLines(text);
  const hasOwnNames = /^(?:\d+[,;\t])?(-?\d+)[,;\t]\d+[,;\t]"?\1_/m.test(text);
  return [",", ";", "\t"].find((delimiter) =>
    isBertopicHeader(header.replaceAll('"', "").split(delimiter), hasOwnNames),
  );
}

export const isBertopicTable = ({ text }: Head): boolean => bertopicDelimiter(text) !== undefined;

export const isDfrWords = ({ text }: Head): boolean =>
  isObjectWith(text, /"tw"\s*:\s*\[/) || /^\s*\{\s*"alpha"\s*:\s*\[[^\]]*$/.test(text);

export const isDfrCounts = ({ text }: Head): boolean => /^\s*\{\s*"[ipx]"\s*:\s*\[\s*\d/.test(text);

/** Six cells, a date and pages, in the very first row: a header would have a name there. */
export const CITATION = /^(?:(?:"(?:[^"]|"")*"|[^",\n]*),){6}"?\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?"?,(?!"?\d*\.\d)/;

const isDfrMetadata = ({ text }: Head): boolean => CITATION.test(text.slice(0, 5000));

export const isDfr = (head: Head): boolean => isDfrWords(head) || isDfrCounts(head) || isDfrMetadata(head);

/** jsLDA writes no line break after its header. */
export const JSLDA_HEADER = /^DocID,Word,Topic(?=[\d\r\n])/;

export const isJsldaState = ({ text }: Head): boolean => JSLDA_HEADER.test(text);

type GibbsFile = "tassign" | "wordmap" | "others" | "twords" | "matrix";

export function gibbsFileOf({ text }: Head): GibbsFile | undefined {
  if (/^\s*\d+:\d+ [\d:\s]*$/.test(text.slice(0, 200))) return "tassign";
  if (/^alpha=[^]*\nntopics=/.test(text.slice(0, 200))) return "others";
  if (/^Topic 0th:\r?\n\t/.test(text)) return "twords";
  const [first = "", ...rest] = headLines(text);
  if (/^\d+$/.test(first) && rest.length > 1 && rest.every((line) => /^\S+ \d+$/.test(line))) return "wordmap";
  // Every number is followed by a space, the last of a row too.
  const isWholeRow = first.length < text.length;
  if (/^\d\.\d[\d.E -]*$/.test(first) && first.includes(" ") && (first.endsWith(" ") || !isWholeRow)) return "matrix";
}

export const isGibbsLda = (head: Head): boolean => gibbsFileOf(head) !== undefined;

export const KEYS_ROW = /^(\d+)\t([\d.,]+(?:E-?\d+)?)(?:\t([^\t]*))?\t*$/;

export const isState = ({ text }: Head): boolean => STATE_COLUMNS.test(headLines(text)[0] ?? "");

export const isDiagnostics = ({ text }: Head): boolean =>
  /^<model[\s>/]/.test(text.replace(/<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^>]*>/g, "").trimStart());

export const isTopicKeys = ({ text }: Head): boolean => areKeyLines(headLines(text));

export function areKeyLines(lines: string[]): boolean {
  const rows = lines.slice(0, 5).map((line) => KEYS_ROW.exec(line));
  if (rows.length === 0 || !rows.every((row, index) => row?.[1] === String(index))) return false;
  // An import file can have numbered lines and numbers for labels, but not fractions, and no space at the end.
  const hasWords = rows.some((row) => /[^\d.,E-]/.test(row?.[3] ?? ""));
  return hasWords && rows.every((row) => /\D/.test(row![2]) || /(^| )$/.test(row![3] ?? ""));
}

export function isWordCounts({ text: head }: Head): boolean {
  const lines = headLines(head).slice(0, 5);
  return lines.every((line, index) => line.startsWith(`${index} `)) && lines.some((line) => / \d+:\d+ *$/.test(line));
}

/** What `saveRDS` and `save` write by default: XDR, version 2 or 3. A workspace has one more line before it. */
export const isRFile = ({ text }: Head): boolean =>
  ["X\n\0\0\0\x02", "X\n\0\0\0\x03", "RDX2\nX\n", "RDX3\nX\n"].some((start) => text.startsWith(start));

export const isPrintedTopics = ({ text }: Head): boolean =>
  /^\s*(\[?\(\d+,\s*'|(Topic:? ?#?)?\d+:?\s+(Words?:\s*)?)-?\d+\.\d+\*"/i.test(text.slice(0, 200));
