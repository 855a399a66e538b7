import { descending, group, range, sort } from "d3";
import * as v from "valibot";
import { checkLimit } from "../model/limits.ts";
import type { ParsedFile } from "../model/contents.ts";
import type { Reader } from "./format.ts";
import { integersFrom, misshapen, numbersFrom, objectAt, shaped, wholeObject, Word } from "./json.ts";
import { LDAVIS_DATA } from "./modelSignatures.ts";
import { wholeText } from "./text.ts";

const WHAT = "the data of an LDAvis picture";

const Picture = v.object({
  mdsDat: v.object({ topics: integersFrom(0), Freq: numbersFrom(0) }),
  tinfo: v.object({
    Term: v.array(Word),
    Category: v.array(v.string()),
    Freq: v.array(v.nullable(v.number())),
    logprob: v.array(v.nullable(v.number())),
  }),
  R: v.pipe(v.number(), v.minValue(1)),
  "topic.order": integersFrom(0),
});
type Picture = v.InferOutput<typeof Picture>;

function check({ mdsDat, tinfo, "topic.order": order }: Picture): void {
  checkLimit("topics", order.length);
  const isOneEach = (list: number[]): boolean => list.length === order.length && new Set(list).size === order.length;
  if (order.length === 0 || !isOneEach(order) || !isOneEach(mdsDat.topics) || mdsDat.Freq.length !== order.length)
    throw misshapen(WHAT, "its lists of topics disagree");
  if (Object.values(tinfo).some(({ length }) => length !== tinfo.Term.length))
    throw misshapen(WHAT, "the columns of its words differ in length");
}

/**
 * The rows of each circle's likeliest words. Only the first R are sure to be the topic's top words: the others are
 * there for their relevance, with gaps between their ranks.
 */
function topRows({ mdsDat, tinfo, R }: Picture): number[][] {
  const { Category, Freq, logprob } = tinfo;
  const byCategory = group(range(Category.length), (row) => Category[row]);
  return mdsDat.topics.map((shown) => {
    const rows = byCategory.get(`Topic${shown}`)?.filter((row) => logprob[row] !== null);
    if (!rows || rows.some((row) => logprob[row]! > 0)) throw misshapen(WHAT, `its topic ${shown} has no usable words`);
    // The logarithms are rounded, so frequencies break their ties.
    return rows.sort((a, b) => logprob[b]! - logprob[a]! || descending(Freq[a] ?? 0, Freq[b] ?? 0)).slice(0, R);
  });
}

/** A page comes from Python, whose models count from 0 whatever the picture does. Bare JSON may come from R. */
function readPicture(value: unknown, isPage: boolean): ParsedFile {
  const picture = shaped(Picture, value, WHAT);
  check(picture);
  const { mdsDat, tinfo, "topic.order": order } = picture;
  const rows = topRows(picture);
  const circles = sort(range(order.length), (circle) => order[circle]);
  const idOf = (circle: number): number => order[circle] - (isPage ? order[circles[0]] : 0);
  const pairs = circles.map(
    (circle) => `${idOf(circle)} is ${mdsDat.topics[circle]} (${mdsDat.Freq[circle].toFixed(1)}%)`,
  );
  return {
    kind: "topic keys",
    tool: "other",
    topicIds: circles.map(idOf),
    keys: circles.map((circle) => rows[circle].map((row) => tinfo.Term[row])),
    keyValues: circles.map((circle) => rows[circle].map((row) => ({ prob: Math.exp(tinfo.logprob[row]!) }))),
    notices: [
      `Topics have the model's own numbers here, counted from ${idOf(circles[0])}. ` +
        `In the LDAvis picture, with its share of the tokens, topic ${pairs.join(", ")}.`,
    ],
  };
}

/** The page is only searched as text. None of it is run. */
function picturesIn(page: string): unknown[] {
  const pictures: unknown[] = [];
  const assignments = new RegExp(LDAVIS_DATA, "g");
  while (assignments.test(page)) {
    const { value, end } = objectAt(page, assignments.lastIndex);
    checkLimit("pictures", pictures.push(value));
    assignments.lastIndex = end;
  }
  return pictures;
}

export const ldavisReader: Reader = async ({ chunks, options }) => {
  const text = await wholeText(chunks, "json", options.encoding);
  if (/^\s*\{/.test(text)) return readPicture(wholeObject(text), false);
  return picturesIn(text).map((picture, index, { length }) => ({
    ...readPicture(picture, true),
    within: length > 1 ? `picture ${index + 1}` : undefined,
  }));
};
