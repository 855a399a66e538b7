import { adviceFor, toolOf } from "../measures/advice.ts";
import type { Results } from "../model/results.ts";
import type { Model } from "../model/contents.ts";

type Offer = [isLacking: unknown, offer: string];

const lacksWords = ({ words }: Model, { topics }: Results): boolean =>
  !words && topics.every((topic) => topic.words.length === 0);

function ofMallet(model: Model, results: Results): Offer[] {
  const { tokens, documents, names, texts } = model;
  return [
    [
      !tokens,
      "The state file (--output-state) gives every measure at any number of top words, and the documents behind them.",
    ],
    [
      !documents?.complete,
      "A complete document-topic table (--output-doc-topics) gives r, w, p, their ratios and document names.",
    ],
    [
      results.topics[0].values.coherence === undefined,
      "diagnostics.xml (--diagnostics-file) gives MALLET's twelve measures.",
    ],
    [lacksWords(model, results), "Topic keys (--output-topic-keys) or a topic-word table give the top words."],
    [documents && !names, "A document-topic table or the import file gives the documents' names."],
    [
      !tokens && !texts,
      "The texts give NPMI and word pairs. With shares and word probabilities, they give estimates of all the measures.",
    ],
    [tokens && !texts, "The import file, or the folder of text files, shows the documents' real text."],
  ];
}

function ofBertopic(model: Model, results: Results): Offer[] {
  const advice = adviceFor(model);
  return [
    [!model.documents || !model.texts, `The documents, their texts, NPMI and word pairs need ${advice.documents}.`],
    [lacksWords(model, results), `The top words need ${advice.topWords}.`],
  ];
}

function ofOtherTools(model: Model, results: Results): Offer[] {
  const { tokens, documents, words, texts } = model;
  const advice = adviceFor(model);
  return [
    [!documents?.complete, `r, w, p and their ratios need ${advice.allShares}.`],
    [
      !words,
      `${lacksWords(model, results) ? "The top words" : "Exclusivity and the whole vocabulary"} need ${advice.wordWeights}.`,
    ],
    [!texts, tokens ? "The texts show the documents’ real words." : "The texts give NPMI and word pairs."],
    [results.topics[0].values.coherence === undefined, `MALLET’s twelve measures need ${advice.twelve}.`],
  ];
}

/** What further files would add. */
export function offersOf(model: Model, results: Results): string[] {
  const tool = toolOf(model);
  const offers: Offer[] = [
    ...(tool === "mallet" ? ofMallet : tool === "bertopic" ? ofBertopic : ofOtherTools)(model, results),
    [
      tool === "unknown" && !model.tokens,
      "If the model is MALLET’s, its state file (--output-state) gives every measure, and diagnostics.xml (--diagnostics-file) gives MALLET's twelve.",
    ],
    [
      model.documents && model.metadata.length === 0,
      "A CSV or xlsx of metadata gives trends over time or by category.",
    ],
  ];
  return offers.flatMap(([isLacking, offer]) => (isLacking ? [offer] : []));
}
