// Which files would supply what a run lacks. Only files that its own tool can give, and that we read, are named.
import type { Software } from "../model/results.ts";
import type { FileNote, Model, Tool } from "../model/contents.ts";
import { listed } from "../text/counts.ts";

/** For each thing that a run may lack, what would supply it, in words that can follow “needs”. */
export interface Advice {
  /** Each document's leading topic, at least. */
  documents: string;
  shares: string;
  allShares: string;
  topWords: string;
  /** Of every word in every topic. */
  wordWeights: string;
  exclusivity: string;
  wordCounts: string;
  /** The measures that come from counts of words. */
  wordMeasures: string;
  twelve: string;
  pairs: string;
  /** An estimate's will do. */
  tokens: string;
  /** The topics that the tool itself gave to the tokens. */
  state: string;
  texts: string;
}

const MALLET: Advice = {
  documents: "a state file or a document-topic table",
  shares: "a state file or a document-topic table",
  allShares: "a state file or a complete document-topic table",
  topWords: "a state file, diagnostics.xml, topic keys or a topic-word table",
  wordWeights: "a state file or a topic-word table",
  exclusivity: "a state file, diagnostics.xml or a table of word probabilities",
  wordCounts: "a state file or MALLET's word-topic counts",
  wordMeasures: "a state file, diagnostics.xml or MALLET's word-topic counts",
  twelve: "a state file or diagnostics.xml",
  pairs: "a state file, or top words and the texts",
  tokens: "a state file",
  state: "the run’s state file (--output-state)",
  texts: "the import file or the text files",
};

const TOOL_OF: Record<Software["name"], Tool> = {
  mallet: "mallet",
  "topicmodels-lda": "r",
  "topicmodels-ctm": "r",
  stm: "r",
  bertopic: "bertopic",
};

/** MALLET's tables have no header, or one line of comment above pairs of topic and share. */
const hasHeader = ({ kind, headerRow, layout }: FileNote): boolean =>
  /table|keys/.test(kind) && Boolean(headerRow?.choice) && layout?.choice !== "pairs";

export function toolOf({ software, recordings, tool, words, files }: Model): Tool {
  const named = software ?? recordings.find(({ results }) => results.facts.software)?.results.facts.software;
  if (named) return TOOL_OF[named.name];
  return tool ?? (words?.kind === "probabilities" || files.some(hasHeader) ? "other" : "unknown");
}

const mapped = (advice: Advice, change: (files: string) => string): Advice => {
  const changed = { ...advice };
  for (const want of Object.keys(advice) as (keyof Advice)[]) changed[want] = change(advice[want]);
  return changed;
};

const lacksWords = ({ words, keys, reported }: Model): boolean => !words && !keys && !reported;
const all = (files: (string | false)[]): string => listed([...new Set(files.filter((file) => file !== false))]);

/** For a tool that gives shares and word probabilities. With the texts, those allow an estimate of the rest. */
function byEstimate(model: Model, files: Pick<Advice, "shares" | "allShares" | "wordWeights">): Advice {
  const lacking = all([
    !model.documents?.complete && files.allShares,
    !model.words && files.wordWeights,
    !model.texts && "the texts",
  ]);
  const estimate = lacking
    ? `${lacking}, for an estimate`
    : "an estimate (“Estimate all twelve diagnostics” above the table of topics, or --estimate)";
  return {
    ...files,
    documents: files.shares,
    topWords: files.wordWeights,
    exclusivity: files.wordWeights,
    wordCounts: estimate,
    wordMeasures: estimate,
    twelve: estimate,
    tokens: estimate,
    pairs: all([lacksWords(model) && files.wordWeights, "the texts"]),
    state: "the topic of every token, which these files do not hold. A run that is trained here on the texts has it",
    texts: "the texts",
  };
}

function forBertopic(model: Model): Advice {
  const lacks = (what: string): string => `${what}, which BERTopic’s files do not hold`;
  const topWords = "BERTopic’s topics.json, or its get_topic_info() as CSV";
  const documents = "BERTopic’s get_document_info() as CSV";
  return {
    ...mapped(MALLET, () => lacks("the topic of every token")),
    documents,
    shares: lacks("the documents’ shares of each topic"),
    allShares: lacks("the documents’ shares of each topic"),
    topWords,
    wordWeights: lacks("the probability of every word"),
    exclusivity: lacks("the probability of every word"),
    pairs: model.texts ? topWords : `the texts, which are in ${documents}`,
    texts: documents,
  };
}

const TABLES = {
  shares: "a document-topic table",
  allShares: "a complete document-topic table",
  wordWeights: "a topic-word table",
};
const R_FILE = "the model’s .rds file";

export function adviceFor(model: Model): Advice {
  switch (toolOf(model)) {
    case "mallet":
      return MALLET;
    case "bertopic":
      return forBertopic(model);
    case "gibbslda":
      return { ...mapped(MALLET, () => "GibbsLDA++’s .tassign, .others and wordmap.txt"), texts: "the texts" };
    case "r":
      return byEstimate(model, { shares: R_FILE, allShares: R_FILE, wordWeights: R_FILE });
    case "other":
      return byEstimate(model, TABLES);
    case "unknown":
      return {
        ...mapped(byEstimate(model, TABLES), (files) => `${files} (or, if the model is MALLET’s, its state file)`),
        state: "the topic of every token, as in a MALLET state file or a run that is trained here",
        texts: "the texts",
      };
  }
}
