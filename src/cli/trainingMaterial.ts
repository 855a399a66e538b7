// Decides whether `train` takes the texts or a state from the files that it is given, and says which.
import { basename, dirname, join, resolve } from "node:path";
import { joinOneRun } from "../core/join/oneRun.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../core/model/training.ts";
import { counted } from "../core/text/counts.ts";
import { materialOfState, type Material } from "../core/train/trainingCorpus.ts";
import { skippedAmongTexts, suitsTexts, trainingInputs, type TrainingInputs } from "../core/train/inputs.ts";
import { firstGiven, type Call } from "./call.ts";
import { listFiles, type DiskFile } from "./disk.ts";
import { UsageError } from "./flag.ts";
import { readListed } from "./load.ts";
import { isRunFolderName } from "./runFolders.ts";
import { LIST_FLAGS, PREPARING } from "./trainingFlags.ts";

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

async function inputsIn(files: DiskFile[], call: Call): Promise<TrainingInputs> {
  const { read } = await readListed(files, call, { skipsDamage: true, wantsTexts: call.flags.from === "texts" });
  const lists = new Set(LIST_FLAGS.map((flag) => resolve(call.flags[flag] ?? "")));
  return trainingInputs(read, ({ file }) => !lists.has(resolve(file)));
}

/** Earlier runs are read only where there is nothing else to train on. */
async function inputsOf(call: Call): Promise<TrainingInputs> {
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
  call.say(
    `Left out ${counted(folders.length, "earlier run")}. To train on the tokens of one, give its own folder, such as ${folders[0]}.`,
  );
  return inputs;
}

function fromState({ read, state, hasTexts }: TrainingInputs, call: Call, stoplist: string[]): Material {
  const { flags, say } = call;
  const choice = hasTexts && !flags.from ? " To train on the texts instead, add --from texts." : "";
  const stray = firstGiven(call, PREPARING);
  if (stray && read.parts.length > 0)
    throw new UsageError(`--${stray} goes with texts, and not with a state.${choice}`);
  const { model } = joinOneRun(read);
  const material = materialOfState(model, stoplist);
  say(`Took the tokens of ${state!.file}${hasTexts ? ", and not the texts that came with it" : ""}.${choice}`);
  if (stoplist.length > 0)
    say(`The stoplist removed ${counted(model.tokens!.offsets.at(-1)! - material.corpus.words.length, "token")}.`);
  return material;
}

async function fromTexts(inputs: TrainingInputs, call: Call, stoplist: string[]): Promise<TrainingMaterial> {
  skippedAmongTexts(inputs).forEach(call.say);
  return (await import("./textsToTrainOn.ts")).materialOfTexts(inputs.corpus, call, stoplist);
}

export async function materialOf(call: Call, stoplist: string[]): Promise<TrainingMaterial> {
  const { from } = call.flags;
  const inputs = await inputsOf(call);
  const unread = inputs.read.skipped.filter(({ cause }) => cause !== "system");
  // Where nothing could be read, the first cause is the error.
  if (inputs.read.parts.length === 0)
    for (const { file, reason } of unread.slice(1)) call.say(`Skipped ${file}: ${reason}`);
  return (from ? from === "texts" : suitsTexts(inputs))
    ? fromTexts(inputs, call, stoplist)
    : fromState(inputs, call, stoplist);
}
