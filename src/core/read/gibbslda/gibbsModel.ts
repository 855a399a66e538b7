// GibbsLDA++ and JGibbLDA save a model as NAME.tassign, .others, .theta, .phi and .twords, and one wordmap.txt for all.
import { range } from "d3";
import type { ParsedFile, Part } from "../../model/contents.ts";
import { whole } from "../../text/numbers.ts";
import { partnerOf, pieceOf, type Assembly, type Piece } from "../assemble.ts";
import type { OpenFile, Reader } from "../format.ts";
import { gibbsFileOf } from "../modelSignatures.ts";
import { headLines } from "../text.ts";
import { READERS, type Assignments, type Contents, type Matrix, type Parameters, type TopWords } from "./outputs.ts";

const NO_WORDMAP = "This file of GibbsLDA++ has numbers in place of words. Give it together with its wordmap.txt.";
const NO_ASSIGNMENTS = "This is one of GibbsLDA++'s files. Give .tassign, .others and wordmap.txt together.";
const MOST_USUAL_TOPICS = 1000;

const pieceIn = ({ piece }: Piece<Contents>): Contents => piece.contents;
const EXTENSION = /\.(tassign|others|theta|phi|twords)(\.gz|\.txt)?$/;
const modelName = ({ file }: Part): string => file.replace(EXTENSION, "");

/** θ and φ look alike, so the name decides; and without one, a row that is too long for topics. */
function isPhi({ name, head }: OpenFile): boolean {
  const extension = EXTENSION.exec(name)?.[1];
  return extension ? extension === "phi" : headLines(head.text)[0].trim().split(" ").length > MOST_USUAL_TOPICS;
}

function mismatch(
  { store, documentCount, wordCount }: Assignments,
  words: string[],
  others?: Parameters,
): string | undefined {
  if (wordCount > words.length) return `The word map has ${whole(words.length)} words, and the assignments use more`;
  if (!others) return;
  if (others.nwords !== words.length)
    return `The word map has ${whole(words.length)} words, and .others says ${whole(others.nwords)}`;
  if (others.ndocs !== documentCount)
    return `The assignments have ${whole(documentCount)} documents, and .others says ${whole(others.ndocs)}`;
  if (store.largestTopic >= others.ntopics)
    return `The assignments use more than the ${others.ntopics} topics of .others`;
}

function stateOf({ store }: Assignments, words: string[], others?: Parameters): ParsedFile {
  const topicCount = others?.ntopics ?? store.largestTopic + 1;
  return {
    kind: "state",
    tool: "gibbslda",
    topicIds: range(topicCount),
    openEnded: !others,
    alpha: others && new Float64Array(topicCount).fill(others.alpha),
    beta: others?.beta,
    ...store.finish(topicCount, words),
  };
}

function wordTableOf({ values, width }: Matrix, vocabulary: string[]): ParsedFile {
  const topicCount = values.length / width;
  const rows = {
    offsets: Uint32Array.from(range(topicCount + 1), (topic) => topic * width),
    columns: Uint32Array.from(values, (_, cell) => cell % width),
    values,
  };
  const words = { vocabulary, rows, kind: "probabilities" } as const;
  return { kind: "topic-word table", tool: "gibbslda", topicIds: range(topicCount), words };
}

const keysOf = (topics: TopWords): ParsedFile => ({
  kind: "topic keys",
  tool: "gibbslda",
  topicIds: range(topics.length),
  keys: topics.map((list) => list.map(({ word }) => word)),
  keyValues: topics.map((list) => list.map(({ prob }) => ({ prob }))),
});

function assemble(pieces: Piece<Contents>[], others: Part[]): Assembly[] {
  const having = (kind: keyof Contents) => pieces.filter((part) => pieceIn(part)[kind]);
  const assignments = having("tassign");

  const states = assignments.map((part): Assembly => {
    const wordmap = partnerOf(part, having("wordmap"), assignments);
    if (!wordmap) return { parts: [part], reason: NO_WORDMAP };
    const isOwn = (other: Part): boolean => other !== part && modelName(other) === modelName(part);
    const isOnly = assignments.length === 1 && having("others").length === 1;
    const parameters = having("others").find((other) => isOnly || isOwn(other));
    const [tokens, words] = [pieceIn(part).tassign!, pieceIn(wordmap).wordmap!];
    const stated = parameters && pieceIn(parameters).others;
    const fault = mismatch(tokens, words, stated);
    const parts = [part, wordmap, parameters ?? []].flat();
    if (fault) return { parts, reason: `${fault}, so a file is cut off or comes from another run.` };
    // The state holds all that these do, and exactly.
    const derived = [...pieces, ...others].filter((other) => isOwn(other) && /\.(theta|phi|twords)\b/.test(other.file));
    return { parts: [...new Set([...parts, ...derived])], reading: stateOf(tokens, words, stated) };
  });

  const without = (assemblies: Assembly[]) =>
    pieces.filter((part) => !assemblies.some(({ parts }) => parts.includes(part)));
  const tables = without(states).flatMap((part): Assembly[] => {
    const { matrix, twords } = pieceIn(part);
    if (twords) return [{ parts: [part], reading: keysOf(twords) }];
    if (!matrix) return [];
    const fitting = having("wordmap").filter((other) => pieceIn(other).wordmap!.length === matrix.width);
    const wordmap = partnerOf(part, fitting, having("matrix"));
    if (!wordmap) return [{ parts: [part], reason: NO_WORDMAP }];
    return [{ parts: [part, wordmap], reading: wordTableOf(matrix, pieceIn(wordmap).wordmap!) }];
  });
  const unused = without([...states, ...tables]).map((part) => ({ parts: [part], reason: NO_ASSIGNMENTS }));
  return [...states, ...tables, ...unused];
}

export const gibbsLdaReader: Reader = async (file) => {
  const kind = gibbsFileOf(file.head)!;
  if (kind === "matrix" && !isPhi(file)) return (await import("../tables/delimited.ts")).delimitedReader(file);
  return pieceOf<Contents>({ [kind]: await READERS[kind](file) }, assemble);
};
