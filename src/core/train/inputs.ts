// Sorts the files that the command or the library is given to train on.
import { InputError } from "../model/errors.ts";
import { TEXTS_FILE } from "../model/training.ts";
import { isModelKind, type Part } from "../model/contents.ts";
import type { ReadFiles } from "../read/platform.ts";
import { counted } from "../text/counts.ts";
import { baseName, folderOf } from "../text/paths.ts";
import { holdsTexts } from "./texts/collection.ts";

export interface TrainingInputs {
  read: ReadFiles;
  state?: Part;
  models: Part[];
  /** Texts and their metadata. */
  corpus: Part[];
  /** Whether there are texts, other than the passages that a trained run keeps. */
  hasTexts: boolean;
}

/** The files must have been read with `skipsDamage`. */
export function trainingInputs(read: ReadFiles, isWanted: (part: Part) => boolean = () => true): TrainingInputs {
  // A damaged text is skipped. This is a model's file, or an archive, which may be what was meant.
  const damaged = read.skipped.find(({ cause }) => cause === "damage");
  if (damaged) throw new InputError(damaged.reason, damaged);
  const parts = read.parts.filter((part) => part.kind !== "labels" && isWanted(part));
  const models = parts.filter(({ kind }) => isModelKind(kind));
  const runFolders = new Set(models.flatMap(({ file, training }) => (training ? [folderOf(file)] : [])));
  const others = parts.filter(({ kind }) => !isModelKind(kind));
  const own = others.filter(({ file }) => baseName(file) !== TEXTS_FILE || !runFolders.has(folderOf(file)));
  const hasTexts = own.some(({ kind }) => kind === "text") || holdsTexts(own);
  return { read, state: models.find(({ tokens }) => tokens), models, corpus: hasTexts ? own : others, hasTexts };
}

/** Otherwise the tokens of a state are taken. */
export const suitsTexts = ({ state, models, corpus, hasTexts }: TrainingInputs): boolean =>
  !state && (hasTexts || (models.length === 0 && corpus.length > 0));

/** Names the files that a training on texts leaves out. It throws for one that an option would let be read. */
export function skippedAmongTexts({ read, models }: TrainingInputs): string[] {
  const unread = read.skipped.find(({ remedy }) => remedy);
  if (unread) throw new InputError(unread.reason, unread);
  const hidden = read.skipped.filter(({ cause }) => cause === "system");
  return [
    ...hidden
      .slice(0, 1)
      .map(({ file }) => `Skipped ${counted(hidden.length, "hidden or system file")}, such as ${file}.`),
    ...read.skipped.filter(({ cause }) => cause !== "system").map(({ file, reason }) => `Skipped ${file}: ${reason}`),
    ...models.map(({ file }) => `Skipped ${file}: It is part of a model, and the texts are used.`),
  ];
}
