// A work's page, and the titles that other answers give to works and documents. Every title is revealing.
import * as v from "valibot";
import { count, list, number, text, texts } from "../v1/basics.ts";
import { revealing } from "./revealing.ts";

export function workSchemas(withDocuments: boolean) {
  const about = v.object({ title: text, name: text, metadata: v.array(v.tuple([text, text])) });
  return {
    work: v.object({
      place: count,
      works: count,
      passages: v.pipe(v.array(count), v.minLength(1)),
      order: v.object({ column: v.optional(text), unnumbered: count }),
      tokens: v.optional(number),
      topics: list({ id: count, share: number, elsewhere: number, course: v.optional(v.array(number)) }),
      previous: v.optional(count),
      next: v.optional(count),
      about: revealing(about, withDocuments),
    }),
    titledConditions: v.object({ about: revealing(texts, withDocuments) }),
  };
}

/** The fields that are added to older answers. */
function titleFields(withDocuments: boolean) {
  const title = revealing(text, withDocuments);
  const document = v.object({ shown: revealing(v.object({ title: text, columns: texts }), withDocuments) });
  const listing = v.object({ rows: list({ document }) });
  const exemplar = v.optional(v.object({ document }));
  return {
    topicDocuments: listing,
    documents: listing,
    wordUses: listing,
    exemplars: v.object({ surest: exemplar, leastSure: exemplar, outside: exemplar }),
    document: v.object({ document }),
    topicWorks: list({ document: v.optional(count) }),
    trends: v.object({ bins: list({ title, work: v.optional(count) }) }),
    timeline: v.object({ lines: list({ title }) }),
    columnValues: v.object({ about: revealing(list({ title: v.optional(text) }), withDocuments) }),
    differences: v.object({ groups: list({ title }), topics: list({ title }) }),
    unitShares: v.object({ groups: list({ dots: list({ title }) }) }),
  };
}

type Titled = keyof ReturnType<typeof titleFields>;

/** The type checker goes on seeing the older fields alone, which is sound since all the added ones are optional. */
export function withTitles<Schemas extends Record<Titled, v.GenericSchema>>(
  schemas: Schemas,
  withDocuments: boolean,
): Schemas {
  const extended = Object.entries(titleFields(withDocuments)).map(([name, fields]): [string, v.GenericSchema] => [
    name,
    v.intersect([schemas[name as Titled], fields]),
  ]);
  return { ...schemas, ...Object.fromEntries(extended) };
}
