import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { binsOf } from "../../metadata/bins.ts";
import { Unavailable } from "../../model/errors.ts";
import { hitsOf, termsOf } from "../../text/search.ts";
import { listedDocuments, type DocumentList } from "../documentLists.ts";
import { documentRef, mainTopics } from "../documentRef.ts";
import { searchedFor, searchPatterns } from "../documentSearch.ts";
import { searchExcerpter, topicExcerpter } from "../excerpter.ts";
import { markedText } from "../markedText.ts";
import { needTheta, topicIndex } from "../require.ts";
import { documentRefSchema, flag, topicShares, type Marks } from "../schemas.ts";
import { count, list, number, text, texts } from "../../schemas/v1/basics.ts";
import { pageOf, type Paging } from "../sizes.ts";
import type { Answers, Span } from "../types.ts";

/** What a search had to do without. */
const searched = v.object({
  /** How many documents have no text. */
  textless: count,
  isEveryDocument: v.boolean(),
  /** Their kept words were searched instead. */
  hasKeptWords: v.boolean(),
  /** The terms with words that the model does not have. */
  shortened: list({ typed: text, kept: texts, dropped: texts }),
});

/** A piece of a text. A token also has the id of its topic, and its word where that is spelled otherwise. */
const span = v.tuple([text, v.nullable(count), text]);

export const schemas = (marks: Marks) => ({
  documents: v.object({
    total: count,
    bin: v.optional(marks.metadataValue),
    rows: list({ document: documentRefSchema(marks), share: number }),
    searched: marks.revealing(searched),
  }),
  document: v.object({
    document: documentRefSchema(marks),
    topics: topicShares,
    previous: v.optional(count),
    next: v.optional(count),
    about: marks.revealing(v.object({ isText: v.boolean(), pages: count, unmatched: count, spans: v.array(span) })),
    /** There are no tokens, and the top words of its main topics are marked in their place. */
    marksTopWords: flag,
    /** Where a search lies in the spans, if they are only the kept words. */
    hits: marks.revealing(list({ start: count, end: count })),
  }),
});

const PAGE_CHARACTERS = 20_000;

function documents(analysis: Analysis, { page, isWhole, ...list }: DocumentList & Paging): Answers["documents"] {
  const theta = needTheta(analysis);
  const { text = "", column, bins, bin, topic } = list;
  const found = listedDocuments(analysis, list);
  const index = topic === undefined ? undefined : topicIndex(analysis, topic);
  const patternsFor = termsOf(text).length > 0 ? searchPatterns(analysis, text) : undefined;
  const ofTopic = index === undefined ? undefined : topicExcerpter(analysis, index);
  const excerpterOf = (document: number) => (patternsFor ? searchExcerpter(patternsFor(document)) : ofTopic);
  return {
    total: found.length,
    searched: searchedFor(analysis, text),
    bin:
      column === undefined || bin === undefined
        ? undefined
        : binsOf(analysis, column, bins, list.where).bins[bin]?.label,
    rows: pageOf(found, { page, isWhole }).map((document) => ({
      document: documentRef(analysis, document, isWhole ? undefined : excerpterOf(document)),
      share: index === undefined ? theta.leaders.shares[document] : theta.at(document, index),
    })),
  };
}

function textPage(analysis: Analysis, document: number, page: number): Answers["document"]["about"] {
  const { text, isText, words, topics, marks } = markedText(analysis, document);
  if (text === "") return;
  const edge = (index: number): number => {
    const at = index * PAGE_CHARACTERS;
    const space = at === 0 ? 0 : at + Math.max(0, text.slice(at, at + 200).search(/\s/));
    return Math.min(text.length, marks.find(({ start, end }) => start < space && space < end)?.end ?? space);
  };
  const [from, to] = [edge(page), edge(page + 1)];
  const spans: Span[] = [];
  let at = from;
  for (const { start, end, token } of marks.filter((mark) => mark.start >= from && mark.start < to)) {
    if (start > at) spans.push([text.slice(at, start), null, ""]);
    const spelling = text.slice(start, end);
    spans.push([spelling, analysis.model.topicIds[topics[token]], words[token] === spelling ? "" : words[token]]);
    at = end;
  }
  spans.push([text.slice(at, to), null, ""]);
  return { isText, spans, pages: Math.ceil(text.length / PAGE_CHARACTERS), unmatched: words.length - marks.length };
}

function document(
  analysis: Analysis,
  { number, page = 0, ...list }: { number: number; page?: number } & DocumentList,
): Answers["document"] {
  const { numbers } = needTheta(analysis).documents;
  const index = numbers.indexOf(number);
  if (index < 0)
    throw new Unavailable(
      `There is no document ${number}. A document that kept no token on import is not in the model.`,
    );
  const listed = listedDocuments(analysis, list);
  const at = listed.indexOf(index);
  const about = textPage(analysis, index, page);
  const keptWords = about && !about.isText ? about.spans.map(([text]) => text).join("") : undefined;
  return {
    document: documentRef(analysis, index),
    topics: mainTopics(analysis, index),
    previous: at < 0 ? undefined : numbers[listed[at - 1]],
    next: at < 0 ? undefined : numbers[listed[at + 1]],
    marksTopWords: markedText(analysis, index).marksTopWords,
    about,
    hits: keptWords && list.text ? hitsOf(keptWords, searchPatterns(analysis, list.text)(index)) : undefined,
  };
}

export const answerers = { documents, document };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
