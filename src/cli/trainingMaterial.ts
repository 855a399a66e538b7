// Decides whether `train` takes the texts or a state from the files that it is given, and says which.
import { basename, dirname, join, resolve } from "node:path";
import { joinOneRun } from "../core/join/oneRun.ts";
import { InputError } from "../core/model/errors.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../core/model/training.ts";
import { isModelKind, type Part } from "../core/model/types.ts";
import type { ReadFiles } from "../core/read/platform.ts";
import { counted } from "../core/text/numbers.ts";
import { materialOfState, type Material } from "../core/train/corpus.ts";
import { holdsTexts } from "../core/train/texts/collection.ts";
import { LISTS, PREPARING, UsageError, type Call } from "./arguments.ts";
import { listFiles, type DiskFile } from "./disk.ts";
import { readListed } from "./load.ts";
import { say } from "./messages.ts";
import { isRunFolderName } from "./runFolders.ts";

/** From texts, it comes with the pieces of the file that holds their passages. */
export type TrainingMaterial = Material & { table?: string[] };

const RUN_FILES = [STATE_FILE, TRAINING_FILE, TEXTS_FILE];

/** What earlier trainings wrote below the folders that were given. A run that is itself given is meant. */
function earlierRunFiles(files: DiskFile[], { paths }: Call): DiskFile[] {
  const given = new Set(paths.map((path) => resolve(path)));
  const all = new Set(files.map(({ path }) => resolve(path)));
  return files.filter(({ path }) => {
    const folder = dirname(resolve(path));
    const isOfRun = all.has(join(folder, TRAINING_FILE)) || isRunFolderName(basename(folder));
    return isOfRun && RUN_FILES.includes(basename(path)) && !given.has(folder) && !given.has(resolve(path));
  });
}

interface Inputs {
  read: ReadFiles;
  state?: Part;
  models: Part[];
  /** Texts and their metadata. */
  corpus: Part[];
  /** Whether there are texts, other than the passages that a trained run keeps. */
  hasTexts: boolean;
}

async function inputsIn(files: DiskFile[], call: Call): Promise<Inputs> {
  const { read } = await readListed(files, call, { skipsDamage: true, wantsTexts: call.flags.from === "texts" });
  // A damaged text is skipped. This is a model's file, or an archive, which may be what was meant.
  const damaged = read.skipped.find(({ cause }) => cause === "damage");
  if (damaged) throw new InputError(damaged.reason, damaged);
  const lists = new Set(LISTS.map((flag) => resolve(call.flags[flag] ?? "")));
  const parts = read.parts.filter(({ kind, file }) => kind !== "labels" && !lists.has(resolve(file)));
  const models = parts.filter(({ kind }) => isModelKind(kind));
  const passages = new Set(models.flatMap(({ file, training }) => (training ? [join(dirname(file), TEXTS_FILE)] : [])));
  const others = parts.filter(({ kind }) => !isModelKind(kind));
  const own = others.filter(({ file }) => !passages.has(join(file)));
  const hasTexts = own.some(({ kind }) => kind === "text") || holdsTexts(own);
  return { read, state: models.find(({ tokens }) => tokens), models, corpus: hasTexts ? own : others, hasTexts };
}

/** Earlier runs are read only where there is nothing else to train on. */
async function inputsOf(call: Call): Promise<Inputs> {
  const files = await listFiles(call.paths);
  const earlier = new Set(earlierRunFiles(files, call));
  const rest = files.filter((file) => !earlier.has(file));
  const inputs = await inputsIn(rest, call);
  if (earlier.size === 0) return inputs;
  // A text that needs an encoding is still a text.
  const hasTexts = inputs.hasTexts || inputs.read.skipped.some(({ remedy }) => remedy);
  const { from } = call.flags;
  if (!inputs.state && (from === "state" || (!hasTexts && from !== "texts"))) return inputsIn(files, call);
  const folders = [...new Set([...earlier].map(({ path }) => dirname(path)))];
  say(
    `Left out ${counted(folders.length, "earlier run")}. To train on the tokens of one, give its own folder, such as ${folders[0]}.`,
  );
  return inputs;
}

function fromState({ read, state, hasTexts }: Inputs, { flags }: Call, stoplist: string[]): Material {
  const choice = hasTexts && !flags.from ? " To train on the texts instead, add --from texts." : "";
  const stray = PREPARING.find((flag) => flag in flags);
  if (stray && read.parts.length > 0)
    throw new UsageError(`--${stray} goes with texts, and not with a state.${choice}`);
  const { model } = joinOneRun(read);
  const material = materialOfState(model, stoplist);
  say(`Took the tokens of ${state!.file}${hasTexts ? ", and not the texts that came with it" : ""}.${choice}`);
  if (stoplist.length > 0)
    say(`The stoplist removed ${counted(model.tokens!.offsets.at(-1)! - material.corpus.words.length, "token")}.`);
  return material;
}

async function fromTexts({ read, models, corpus }: Inputs, call: Call, stoplist: string[]): Promise<TrainingMaterial> {
  // A text that is left out would change the model, so one that a flag would let be read may not be.
  const unread = read.skipped.find(({ remedy }) => remedy);
  if (unread) throw new InputError(unread.reason, unread);
  for (const { file, reason, cause } of read.skipped) if (cause !== "system") say(`Skipped ${file}: ${reason}`);
  for (const { file } of models) say(`Skipped ${file}: It is part of a model, and the texts are used.`);
  return (await import("./texts.ts")).materialOfTexts(corpus, call, stoplist);
}

export async function materialOf(call: Call, stoplist: string[]): Promise<TrainingMaterial> {
  const { from } = call.flags;
  if (from !== undefined && from !== "texts" && from !== "state")
    throw new UsageError(`--from must be texts or state, not “${from}”.`);
  const inputs = await inputsOf(call);
  const { state, models, corpus, hasTexts } = inputs;
  const unread = inputs.read.skipped.filter(({ cause }) => cause !== "system");
  // Where nothing could be read, the first cause is the error.
  if (inputs.read.parts.length === 0) for (const { file, reason } of unread.slice(1)) say(`Skipped ${file}: ${reason}`);
  const suitsTexts = !state && (hasTexts || (models.length === 0 && corpus.length > 0));
  return (from ? from === "texts" : suitsTexts) ? fromTexts(inputs, call, stoplist) : fromState(inputs, call, stoplist);
}
