// What the questions' schemas are built of. Links and projects of every release are read through those schemas, so a
// field that is added to one must be optional, and none may be renamed.
import * as v from "valibot";
import type { Results } from "../model/results.ts";
import { WORD_KEYS, type Values, type WordKey } from "../model/scores.ts";
import { count, list, number, text, texts } from "../schemas/v1/basics.ts";

type Optional<Value> = v.OptionalSchema<v.GenericSchema<unknown, Value | undefined>, undefined>;

/** How a schema marks what may not always be shared. A field that a schema lacks is never shared. */
export interface Marks {
  withDocuments: boolean;
  /** A field that names or quotes a document. It is dropped unless the documents go along. */
  revealing: <Value>(schema: v.GenericSchema<unknown, Value>) => Optional<Value>;
  /** A value of the metadata. Unless those go along, it gets the stand-in that it has in the address. */
  metadataValue: v.GenericSchema<string>;
  /** A run's results, as the stored formats have them. */
  results: v.GenericSchema<unknown, Results>;
}

export const keptIf = <Value>(isKept: boolean, schema: v.GenericSchema<unknown, Value>): Optional<Value> =>
  v.optional(
    v.pipe(
      schema,
      v.transform((value) => (isKept ? value : undefined)),
    ),
  );

export const numberOrNull = v.nullable(number);
export const flag = v.optional(v.boolean());

export const topicShares = list({ id: count, share: number });
/** What a mean is taken over. */
export const unit = v.picklist(["work", "document"]);

/** A measure that this release does not know is left out. */
export const knownValues = <Key extends string>(values: Values<string>, keys: readonly Key[]): Values<Key> =>
  Object.fromEntries(Object.entries(values).filter(([key]) => keys.some((known) => known === key))) as Values<Key>;

export const wordValues = v.pipe(
  v.record(text, numberOrNull),
  v.transform((values): Values<WordKey> => knownValues(values, WORD_KEYS)),
);

export const valueReading = ({ revealing }: Marks) => ({ merged: count, listing: count, about: revealing(texts) });

export const documentRefSchema = ({ revealing }: Marks) =>
  v.object({
    number: count,
    length: v.optional(count),
    /** The id of the topic that it is in. */
    topic: count,
    about: revealing(
      v.object({
        name: v.optional(text),
        snippet: v.optional(text),
        /** In place of the snippet, where there are words to mark. */
        excerpt: v.optional(v.array(v.tuple([text, v.boolean()]))),
        /** Each column with its value. */
        metadata: v.array(v.tuple([text, text])),
      }),
    ),
    /** What the page calls it, where that is not its name, and the columns that this makes it needless to repeat. */
    shown: revealing(v.object({ title: text, columns: texts })),
  });
