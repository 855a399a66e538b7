// Apart from stopWords.ts, so that what already has a text does without the readers of files.
import { listReader } from "./listFile.ts";
import { stopWordsOf } from "./stopWords.ts";

export const stoplistIn = listReader(stopWordsOf);
