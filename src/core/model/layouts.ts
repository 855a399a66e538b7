/** What a table can hold, under the names that `--layout` takes. Projects store these names. */
export const LAYOUTS = {
  "document-rows": "a row for each document and a column for each topic",
  "topic-rows": "a row for each topic and a column for each word",
  "word-rows": "a row for each word and a column for each topic",
  "long-documents": "a row for each document and topic",
  "long-words": "a row for each topic and word",
  pairs: "a row for each document, with pairs of a topic and its share",
  "dominant-topic": "a row for each document, with its leading topic",
  "word-lists": "a row of top words for each topic",
  "word-columns": "a column of top words for each topic",
  labels: "a row for each topic, with its label",
  "document-terms": "a document-term matrix, which is not used",
  metadata: "metadata about the documents",
  text: "plain text, and no table",
} as const;

export type LayoutName = keyof typeof LAYOUTS;

export const isLayoutName = (name: string): name is LayoutName => Object.hasOwn(LAYOUTS, name);
