import { InputError } from "../model/errors.ts";
import { listIn } from "./listFile.ts";
import { replacementsOfList, type Replacement } from "./replacementList.ts";

export const replacementsIn = (bytes: Uint8Array, file: string): Promise<Replacement[]> =>
  listIn(bytes, file, (text) => {
    const replacements = replacementsOfList(text);
    if (replacements.length > 0) return replacements;
    throw new InputError("The table holds no replacements. Put a word and its replacement on each line.");
  });
