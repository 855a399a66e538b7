/** What a step of reading or cleaning took out of the texts, or changed in them. */
export interface Removal {
  /** In the plural, as in “running heads and page numbers”. */
  what: string;
  count: number;
  example: string;
}

/** What the reader of a format knows of the texts that it has taken out of a file. */
export interface Extraction {
  /** As users call it: “PDF”, “Word”, “RIS”. */
  format: string;
  /** What the file says of its one text, such as the title and author in a TEI header. */
  fields?: [column: string, value: string][];
  /** In a file of records, which is read as a table: the column that holds their texts. */
  textColumn?: string;
  /** The file gave counts of words, so each text repeats its words in no true order. */
  isCounts?: boolean;
  removed?: Removal[];
}
