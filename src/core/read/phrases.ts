import { phrasesOfList } from "../text/wordLists.ts";
import { listReader } from "./listFile.ts";

export const phrasesIn = listReader(phrasesOfList);
