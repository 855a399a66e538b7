import { sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { WordFinder } from "../../text/wordFinder.ts";
import { listedDocuments } from "../documentLists.ts";
import { documentRef } from "../documentRef.ts";
import { markedText } from "../markedText.ts";
import { documentRefSchema, type Marks } from "../schemas.ts";
import { count, list, text } from "../../schemas/v1/basics.ts";
import { pageOf, type Paging } from "../sizes.ts";
import type { Answers } from "../types.ts";
import { usesOf } from "../uses.ts";

export const schemas = (marks: Marks) => ({
  wordUses: v.object({
    documents: count,
    tokens: count,
    rows: list({ document: documentRefSchema(marks), count }),
    /** Lines of a concordance. `spelling` is the word as the text has it, where that is the real text. */
    about: marks.revealing(
      list({ document: documentRefSchema(marks), topic: count, before: text, after: text, spelling: v.optional(text) }),
    ),
  }),
});

const LINES_PER_DOCUMENT = 3;
const CONTEXT_LENGTH = 90;

type Line = NonNullable<Answers["wordUses"]["about"]>[number];

function linesOf(analysis: Analysis, document: number, word: string, within?: number): Line[] {
  const { model } = analysis;
  const { text, words, topics, marks, isText } = markedText(analysis, document);
  // Its row has the rest, which a link would else carry three times over.
  const { about: _about, shown: _shown, ...ref } = documentRef(analysis, document);
  const uses = model.tokens
    ? marks.flatMap((mark) =>
        words[mark.token] === word ? [{ ...mark, topic: model.topicIds[topics[mark.token]] }] : [],
      )
    : new WordFinder([word]).occurrencesIn(text).map((found) => ({ ...found, topic: ref.topic }));
  const flowing = (from: number, to: number): string => text.slice(Math.max(0, from), to).replace(/\s+/g, " ");
  return uses
    .filter(({ topic }) => !model.tokens || within === undefined || topic === within)
    .slice(0, LINES_PER_DOCUMENT)
    .map(({ start, end, topic }) => ({
      document: ref,
      topic,
      before: flowing(start - CONTEXT_LENGTH, start),
      after: flowing(end, end + CONTEXT_LENGTH),
      spelling: isText ? text.slice(start, end) : undefined,
    }));
}

/** A page of the documents that use a word, those that use it most first, with lines from each. */
function wordUses(analysis: Analysis, choice: { word: string; topic?: number } & Paging): Answers["wordUses"] {
  const { word, topic: within } = choice;
  const counts = usesOf(analysis, word, within);
  const listed = listedDocuments(analysis, { word, within });
  const shown = pageOf(listed, choice);
  return {
    documents: listed.length,
    tokens: sum(counts),
    rows: shown.map((document) => ({ document: documentRef(analysis, document), count: counts[document] })),
    about: choice.isWhole ? undefined : shown.flatMap((document) => linesOf(analysis, document, word, within)),
  };
}

export const answerers = { wordUses };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
