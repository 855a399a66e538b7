import { sort } from "d3";
import { Parser } from "htmlparser2";
import { InputError, noTokens, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { defined, MALLET_KEYS, WORD_KEYS, type ScoredTopic, type ScoredWord, type Values } from "../../model/scores.ts";
import type { Reader } from "../format.ts";
import { countLines, detached, wholeText } from "../text.ts";

const WRITE_AGAIN = "Copy the file again, or write it again with --diagnostics-file.";
const JAVA_NUMBER = /^(-?(\d+([.,]\d*)?|[.,]\d+)(E[-+]?\d+)?|NaN|-?Infinity)$/i;
const PARENTS = new Map([
  ["model", undefined],
  ["topic", "model"],
  ["word", "topic"],
]);

/** MALLET wrote words unescaped until it gained exclusivity, so there a word is whatever stands before `</word>`. */
const escapeOldWords = (xml: string): string =>
  xml.replace(
    /(<word [^>]*>)(.*?)<\/word>/g,
    (_, tag: string, word: string) => `${tag}${word.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</word>`,
  );

function parseDiagnostics(xml: string): Map<number, ScoredTopic> {
  const topics = new Map<number, ScoredTopic>();
  const open: string[] = [];
  let words: ScoredWord[] = [];
  let ended = false;
  const damage = (reason: string): InputError =>
    new InputError(`${reason} ${WRITE_AGAIN}`, { line: countLines(xml, parser.startIndex) + 1 });

  function valuesOf<Key extends string>(attributes: Record<string, string>, keys: readonly Key[]): Values<Key> {
    const values: Values<Key> = {};
    for (const key of keys) {
      const text = attributes[key]?.trim();
      if (text === undefined) continue;
      if (!JAVA_NUMBER.test(text)) throw damage(`The XML is damaged: ${key} is ${quote(text)}, which is not a number.`);
      values[key] = defined(Number(text.replace(",", ".")));
    }
    return values;
  }

  function openTopic(attributes: Record<string, string>): void {
    if (!/^\d{1,9}$/.test(attributes.id ?? "")) throw damage("The XML is damaged: a topic has no id.");
    const id = Number(attributes.id);
    if (topics.has(id)) throw damage(`The XML is damaged: it holds topic ${id} twice.`);
    checkLimit("topics", topics.size + 1);
    const values = valuesOf(attributes, MALLET_KEYS);
    const [first] = topics.values();
    if (!(Number(values.tokens) >= 0) || (first && Object.keys(first.values).join() !== Object.keys(values).join())) {
      throw damage(`The XML is damaged: topic ${id} lacks some of its scores.`);
    }
    topics.set(id, { values, words: (words = []) });
  }

  function openWord(attributes: Record<string, string>): void {
    checkLimit("topWords", words.length + 1);
    if (Number(attributes.rank) !== words.length + 1) throw damage("The XML is damaged: a word is missing or doubled.");
    words.push({ word: "", values: valuesOf(attributes, WORD_KEYS) });
  }

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (ended || !PARENTS.has(name) || PARENTS.get(name) !== open.at(-1)) {
          throw damage(`The XML is damaged: the element ${quote(name)} does not belong here.`);
        }
        open.push(name);
        if (name === "topic") openTopic(attributes);
        if (name === "word") openWord(attributes);
      },
      ontext(text) {
        if (open.at(-1) === "word") words[words.length - 1].word += detached(text);
        else if (text.trim() !== "") throw damage(`The XML is damaged: ${quote(text.trim())} does not belong here.`);
      },
      onclosetag(name, isImplied) {
        const closesItself = xml.startsWith("/>", parser.endIndex - 1);
        if (isImplied && !closesItself) throw damage(`The XML is cut off or damaged: a <${name}> never ends.`);
        // An editor's pretty-printer puts a word on a line of its own.
        const last = words[words.length - 1];
        if (name === "word") last.word = last.word.replace(/^\s*\n\s*|\s*\n\s*$/g, "");
        ended = open.pop() === "model";
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  if (!ended) throw damage("The XML is cut off.");
  if (topics.size === 0) throw damage("These diagnostics hold no topics.");
  return topics;
}

export const diagnosticsReader: Reader = async ({ chunks, options: { encoding } }) => {
  const xml = await wholeText(chunks, "xml", encoding);
  const entries = sort(parseDiagnostics(/\sexclusivity\s*=/.test(xml) ? xml : escapeOldWords(xml)), ([id]) => id);
  const topics = entries.map(([, topic]) => topic);
  if (topics.every(({ values }) => values.tokens === 0)) throw noTokens();
  return {
    kind: "diagnostics",
    software: { name: "mallet" },
    topicIds: entries.map(([id]) => id),
    reported: { topWords: Math.max(1, ...topics.map(({ words }) => words.length)), topics },
  };
};
