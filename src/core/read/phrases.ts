import { phrasesOfList } from "../text/wordLists.ts";
import { listIn } from "./listFile.ts";

export const phrasesIn = (bytes: Uint8Array, file: string): Promise<string[]> => listIn(bytes, file, phrasesOfList);
