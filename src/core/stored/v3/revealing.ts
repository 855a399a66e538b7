import * as v from "valibot";

/** A field that names or quotes a document. It is dropped unless the documents go along. */
export const revealing = <Schema extends v.GenericSchema>(schema: Schema, withDocuments: boolean) =>
  v.optional(
    v.pipe(
      schema,
      v.transform((value: v.InferOutput<Schema>) => (withDocuments ? value : undefined)),
    ),
  );
