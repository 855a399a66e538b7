import { InputError, noTokens, quote } from "../../model/errors.ts";
import { Growable } from "../../model/growable.ts";
import { checkLimit } from "../../model/limits.ts";
import type { OpenFile } from "../format.ts";
import { TokenStore } from "../state/tokenStore.ts";
import { detached, eachLine } from "../text.ts";

export interface Assignments {
  store: TokenStore;
  documentCount: number;
  /** Above every word's id. */
  wordCount: number;
}

export interface Parameters {
  /** Of each topic, not their sum. */
  alpha: number;
  beta: number;
  ntopics: number;
  ndocs: number;
  nwords: number;
}

export interface Matrix {
  values: Float64Array;
  width: number;
}

export type TopWords = { word: string; prob: number }[][];

const damaged = (fault: string, line?: number): InputError =>
  new InputError(`${fault}, so the file is damaged or cut off. Copy it again.`, { line });

const fieldsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

export async function readAssignments({ chunks, options }: OpenFile): Promise<Assignments> {
  const store = new TokenStore();
  let documentCount = 0;
  let wordCount = 0;
  await eachLine(chunks, options.encoding, (text, line) => {
    checkLimit("documents", (documentCount = line), line);
    const tokens = fieldsOf(text);
    store.reserve(tokens.length);
    for (const token of tokens) {
      const pair = /^(\d+):(\d+)$/.exec(token);
      if (!pair) throw damaged(`${quote(token)} is not a word's id and a topic`, line);
      const word = Number(pair[1]);
      const topic = Number(pair[2]);
      checkLimit("words", (wordCount = Math.max(wordCount, word + 1)), line);
      checkLimit("topics", topic + 1, line);
      store.add(word, topic);
    }
    store.endDocument(line - 1, "", wordCount);
  });
  if (store.total === 0) throw noTokens();
  return { store, documentCount, wordCount };
}

export async function readWordmap({ chunks, options }: OpenFile): Promise<string[]> {
  let words: string[] | undefined;
  let count = 0;
  await eachLine(chunks, options.encoding, (text, line) => {
    if (text.trim() === "") return;
    if (!words) {
      checkLimit("words", Number(text), line);
      words = Array.from({ length: Number(text) });
      return;
    }
    const entry = /^(.*) (\d+)$/s.exec(text);
    const id = Number(entry?.[2]);
    if (!(id < words.length) || words[id] !== undefined)
      throw damaged(`${quote(text)} is not a word with an id of its own`, line);
    words[id] = detached(entry![1]);
    count++;
  });
  if (count !== words?.length) throw damaged(`It has ${count} words where its first line says ${words?.length}`);
  return words;
}

export async function readParameters({ chunks, options }: OpenFile): Promise<Parameters> {
  const parameters: Parameters = { alpha: NaN, beta: NaN, ntopics: NaN, ndocs: NaN, nwords: NaN };
  await eachLine(chunks, options.encoding, (text) => {
    const [name, value] = text.split("=");
    if (Object.hasOwn(parameters, name)) parameters[name as keyof Parameters] = Number(value);
  });
  for (const [name, value] of Object.entries(parameters)) {
    const isNumber = name === "alpha" || name === "beta" ? Number.isFinite : Number.isInteger;
    if (!isNumber(value) || value <= 0) throw damaged(`It has no positive ${name}`);
  }
  checkLimit("topics", parameters.ntopics);
  return parameters;
}

export async function readTopWords({ chunks, options }: OpenFile): Promise<TopWords> {
  const topics: TopWords = [];
  await eachLine(chunks, options.encoding, (text, line) => {
    if (text === `Topic ${topics.length}th:`) checkLimit("topics", topics.push([]), line);
    else if (text.trim() !== "") {
      const [word, number, more] = text.replace(/^\t/, "").split(/ +/);
      const prob = Number(number);
      if (!(prob >= 0 && prob <= 1) || more) throw damaged(`${quote(text)} is not a word and its probability`, line);
      topics.at(-1)!.push({ word: detached(word), prob });
    }
  });
  return topics;
}

export async function readPhi({ chunks, options }: OpenFile): Promise<Matrix> {
  const values = new Growable(Float64Array);
  let width = 0;
  await eachLine(chunks, options.encoding, (text, line) => {
    const row = fieldsOf(text).map(Number);
    if (row.length === 0) return;
    checkLimit("words", (width ||= row.length), line);
    checkLimit("topics", values.length / width + 1, line);
    checkLimit("phiCells", values.length + width, line);
    if (row.length !== width || !row.every((value) => value >= 0 && value <= 1))
      throw damaged(`This row is not ${width} probabilities`, line);
    for (const value of row) values.push(value);
  });
  return { values: values.finish(), width };
}

export const READERS = {
  tassign: readAssignments,
  wordmap: readWordmap,
  others: readParameters,
  twords: readTopWords,
  matrix: readPhi,
};

export type Contents = { [Kind in keyof typeof READERS]?: Awaited<ReturnType<(typeof READERS)[Kind]>> };
