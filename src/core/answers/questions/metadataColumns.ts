import * as v from "valibot";
import type { Analysis } from "../../measures/analysis.ts";
import { categoriesOf } from "../../metadata/categories.ts";
import { columnNamed, joinedIn, metadataOf, worksOf } from "../../metadata/columns.ts";
import { valueTitle } from "../../metadata/titles.ts";
import { isColumnType, type ColumnType } from "../../model/columnTypes.ts";
import { Unavailable } from "../../model/errors.ts";
import { conditionOf, splitCondition } from "../../text/conditions.ts";
import { needTheta } from "../require.ts";
import { flag, valueReading, type Marks } from "../schemas.ts";
import { count, list, text, texts } from "../../schemas/v1/basics.ts";
import type { Answers } from "../types.ts";
import { commonestValues, type Filtered } from "../witnesses.ts";

const columnType = v.custom<ColumnType>((type) => typeof type === "string" && isColumnType(type));

const joinReport = v.object({
  file: text,
  columns: texts,
  by: v.optional(text),
  rows: count,
  matched: count,
  unmatched: count,
  duplicates: count,
  documentsWithout: count,
  about: v.optional(v.object({ unmatched: texts, duplicates: texts })),
  hasOnlyRowNumbers: flag,
  isByWork: flag,
});

export const schemas = (marks: Marks) => ({
  metadata: v.object({
    columns: list({
      name: text,
      type: columnType,
      unread: count,
      about: marks.revealing(v.object({ unclearDate: v.optional(text), stray: v.optional(text) })),
      isUnclear: v.boolean(),
      strays: v.optional(count),
      categories: v.optional(count),
      question: v.optional(v.picklist(["order", "century", "numbers", "unreadable"])),
      choices: v.optional(v.array(columnType)),
      values: v.optional(v.object(valueReading(marks))),
    }),
    joins: v.pipe(
      v.array(joinReport),
      v.transform((joins) => (marks.withDocuments ? joins : [])),
    ),
  }),
  columnValues: v.object({
    column: text,
    /** The two groups that are compared by default, so a link holds those even without `about`. */
    commonest: v.array(marks.metadataValue),
    about: marks.revealing(list({ value: text, n: count, title: v.optional(text) })),
  }),
  titledConditions: v.object({ about: marks.revealing(texts) }),
});

function metadata(analysis: Analysis): Answers["metadata"] {
  needTheta(analysis);
  const { columns, joins } = metadataOf(analysis);
  if (columns.length + joins.length === 0) {
    throw new Unavailable(
      "This needs metadata. Add a CSV or xlsx with a row for each document: its name, and columns such as year or author.",
      "metadata",
    );
  }
  return {
    columns: columns.map((column) => {
      const { name, cells, type, unread, strays, question, choices, unclearDate } = column;
      const categories = type === "category" ? categoriesOf(column) : undefined;
      return {
        name,
        type,
        unread,
        strays: strays.length,
        categories: categories && new Set(categories.values.flat()).size,
        values: categories?.reading,
        isUnclear: question !== undefined,
        question,
        choices,
        about: { unclearDate, stray: cells[strays[0]] },
      };
    }),
    joins,
  };
}

const LISTED_VALUES = 500;

/** Those with the most documents come first, whatever is counted, so that the groups compared by default stay put. */
function columnValues(analysis: Analysis, { column }: { column: string }): Answers["columnValues"] {
  const workOf = worksOf(analysis)?.workOf;
  const about = commonestValues(columnNamed(analysis, column))
    .slice(0, LISTED_VALUES)
    .map(([value, documents]) => ({
      value,
      title: valueTitle(joinedIn(analysis), column, value),
      n: workOf ? new Set(documents.map((document) => workOf[document])).size : documents.length,
    }));
  return { column, commonest: about.slice(0, 2).map(({ value }) => value), about };
}

/** Some conditions on metadata, with each work in them called as the page calls it. */
function titledConditions(analysis: Analysis, { where = [] }: Filtered): Answers["titledConditions"] {
  needTheta(analysis);
  const joined = joinedIn(analysis);
  const columns = joined.columns.map(({ name }) => name);
  return {
    about: where.map((condition) => {
      const [column, value] = splitCondition(condition, columns);
      return conditionOf(column, valueTitle(joined, column, value) ?? value);
    }),
  };
}

export const answerers = { metadata, columnValues, titledConditions };

declare module "../types.ts" {
  interface Answers extends AnswersOf<typeof schemas> {}
  interface Choices extends ChoicesOf<typeof answerers> {}
}
