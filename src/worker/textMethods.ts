// The engine's methods that make tokens to train on, from texts or from an open run.
import { TEXTS_FILE } from "../core/model/training.ts";
import type { StudyFile } from "../core/study/study.ts";
import { corpusOfState, materialOfState, sizeOfState } from "../core/train/trainingCorpus.ts";
import { textsOfRun } from "../core/train/texts/fromRun.ts";
import type { TextsChoice } from "../core/train/texts/prepared.ts";
import type { PreviewChoice, Texts } from "../core/train/texts/texts.ts";
import { tokensText, type TOKENS_FILE } from "../core/write/malletCommands.ts";
import type { Holdings } from "./holdings.ts";
import type { Handle } from "./protocol.ts";

export function textMethods(held: Holdings) {
  async function textsIn(files: StudyFile[]): Promise<Texts> {
    const parts = held.partsOf(files);
    const ids = parts.map(({ id }) => id!);
    const { Texts } = await import("../core/train/texts/texts.ts");
    if (held.texts?.ids.join() !== ids.join()) held.texts = { ids, texts: new Texts(parts) };
    return held.texts.texts;
  }
  const modelOf = (handle: Handle) => held.analysisOf(handle).given;

  return {
    sizeOfState: (handle: Handle, stoplist: string[]) => sizeOfState(modelOf(handle), stoplist),
    tokensOfState: (handle: Handle, stoplist: string[]) => materialOfState(modelOf(handle), stoplist),
    tokensFileOfState: (handle: Handle, stoplist: string[]) => [
      ...tokensText(corpusOfState(modelOf(handle), stoplist)),
    ],
    textsOfRun: (handle: Handle) =>
      textsOfRun(held.analysisOf(handle), held.parts.get(modelOf(handle).corpus.texts?.file ?? "")),

    previewTexts: async (files: StudyFile[], choice: PreviewChoice) => (await textsIn(files)).preview(choice),
    tokensOfTexts: async (files: StudyFile[], choice: TextsChoice) => (await textsIn(files)).material(choice),
    async preparedFile(file: typeof TOKENS_FILE | typeof TEXTS_FILE, files: StudyFile[], choice: TextsChoice) {
      const texts = await textsIn(files);
      return file === TEXTS_FILE ? texts.table(choice) : [...tokensText(await texts.tokens(choice))];
    },
  };
}
