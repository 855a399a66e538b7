/** What trained a model, as far as its files tell. */
export interface Software {
  name: "mallet" | "topicmodels-lda" | "topicmodels-ctm" | "stm" | "bertopic";
  version?: string;
}
