import { sum } from "d3";
import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { categoriesOf } from "../../metadata/categories.ts";
import { type Column, joinedIn, metadataOf, worksOf } from "../../metadata/columns.ts";
import { workTitles } from "../../metadata/titles.ts";
import { passagesOf, worksBy } from "../../metadata/works.ts";
import { Unavailable } from "../../model/errors.ts";
import { topPositions } from "../../model/ranking.ts";
import { isWorkRule, type WorkRule } from "../../model/settings.ts";
import { holdsTime } from "../../model/columnTypes.ts";
import { needTheta, topicIndex } from "../require.ts";
import { flag, type Marks } from "../schemas.ts";
import { count, list, number, text, texts } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";
import { passageWeights } from "../witnesses.ts";
import { FEWEST_WORKS } from "../works.ts";

const workRule = v.custom<WorkRule>(isWorkRule);

export const schemas = ({ revealing }: Marks) => ({
  works: v.object({
    rule: workRule,
    count,
    documents: count,
    choices: list({ rule: workRule, count }),
    /** The first works' names. */
    about: revealing(texts),
    /** Whether a work weighs its passages by their tokens. Older answers do not say. */
    isWeighted: flag,
  }),
  /** The works that hold the most of a topic. */
  topicWorks: list({ share: number, passages: count, about: revealing(text), document: v.optional(count) }),
});

const NAMED_WORKS = 3;
const MANY_WORKS = 12;
const LISTED_WORKS = 5;

/** Gender or party names no works: a column that does has many values, or a few whose passages stand together. */
function mayNameWorks(column: Column): boolean {
  const cells = categoriesOf(column).labels.filter(Boolean);
  const values = new Set(cells).size;
  const stretches = sum(cells, (cell, index) => Number(cell !== cells[index - 1]));
  return !holdsTime(column) && (values >= MANY_WORKS || (values >= FEWEST_WORKS && stretches === values));
}

function works(analysis: Analysis): Answers["works"] {
  const { size, documents } = needTheta(analysis);
  const found = worksOf(analysis);
  const { columns } = metadataOf(analysis);
  const offered = columns.filter((column) => found?.rule === `column:${column.name}` || mayNameWorks(column));
  // Where the works are stated, a guess from the documents' names could only be wrong.
  const isStated = found?.rule !== "names" && offered.some(({ name }) => /^work$/i.test(name));
  const rules: WorkRule[] = [
    ...(isStated ? [] : (["names"] as const)),
    "folders",
    ...offered.map(({ name }): WorkRule => `column:${name}`),
  ];
  return {
    rule: found?.rule ?? "none",
    count: found?.names.length ?? size,
    documents: size,
    choices: rules
      .flatMap((rule) => worksBy(analysis.model, columns, rule) ?? [])
      .map(({ rule, names }) => ({ rule, count: names.length })),
    isWeighted: documents.lengths !== undefined,
    about: workTitles(joinedIn(analysis))?.shown.slice(0, NAMED_WORKS),
  };
}

export function topicWorks(analysis: Analysis, choice: { topic: number }): Answers["topicWorks"] {
  const theta = needTheta(analysis);
  const found = worksOf(analysis);
  if (!found) throw new Unavailable("The documents are not passages of works.");
  const topic = topicIndex(analysis, choice.topic);
  const weightOf = passageWeights(theta);
  const amounts = passagesOf(found).map((passages) =>
    sum(passages, (document) => weightOf(document) * theta.at(document, topic)),
  );
  const total = sum(amounts);
  return topPositions(amounts, LISTED_WORKS)
    .filter((work) => amounts[work] > 0)
    .map((work) => ({
      share: amounts[work] / total,
      passages: passagesOf(found)[work].length,
      document: theta.documents.numbers[passagesOf(found)[work][0]],
      about: workTitles(joinedIn(analysis))!.shown[work],
    }));
}

export const answerers = { works, topicWorks };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
