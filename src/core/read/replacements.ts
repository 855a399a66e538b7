import { InputError } from "../model/errors.ts";
import { listReader } from "./listFile.ts";
import { replacementsOfList } from "./replacementList.ts";

export const replacementsIn = listReader((text) => {
  const replacements = replacementsOfList(text);
  if (replacements.length > 0) return replacements;
  throw new InputError("The table holds no replacements. Put a word and its replacement on each line.");
});
