// `train` with repairs, or with the record of some to replay.
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { createGzip } from "node:zlib";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import { InputError } from "../core/model/errors.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../core/model/training.ts";
import { settingsIn } from "../core/read/training.ts";
import { joinChild, textsTableOf } from "../core/repair/companions.ts";
import { outcomeOf } from "../core/repair/outcome.ts";
import { parentOf, type Parent } from "../core/repair/parent.ts";
import { childOf, filesOf } from "../core/repair/repair.ts";
import { replay, type RepairRecord } from "../core/repair/replay.ts";
import type { Watching } from "../core/repair/settle.ts";
import { LARGEST_SEED, MOST_ITERATIONS } from "../core/train/samplings.ts";
import { warningsOfModel } from "../core/write/groups.ts";
import { printable } from "../core/write/textTable.ts";
import { PREPARING, UsageError, wholeNumber, type Call } from "./arguments.ts";
import { listFiles } from "./disk.ts";
import { load, readListed } from "./load.ts";
import { say } from "./messages.ts";
import { print } from "./print.ts";
import { repairsIn } from "./repairFlags.ts";
import { checkOutputFolder, isTaken, removeIfEmpty, STATE_GZIP, writeRunFolder } from "./runFolders.ts";
import { withSignals } from "./signals.ts";

const FOR_FRESH_RUNS = ["topics", "stoplist", "from", "threads", ...PREPARING];

function checkFlags({ flags, repairs }: Call): void {
  const stray = FOR_FRESH_RUNS.find((flag) => flag in flags);
  if (stray) throw new UsageError(`--${stray} does not go with a repair, which begins from the run's own topics.`);
  const chosen = repairs[0]?.[0] ?? ["seed", "iterations"].find((flag) => flag in flags);
  if (flags.replay !== undefined && chosen)
    throw new UsageError(`--${chosen} does not go with --replay, which follows the record.`);
}

/** A state that is named alone would lose the record of its training and of its earlier repairs. */
async function withOwnFiles(paths: string[]): Promise<string[]> {
  const given = new Set(paths.map((path) => resolve(path)));
  const added: string[] = [];
  for (const folder of paths.filter((path) => basename(path) === STATE_FILE).map(dirname)) {
    if (given.has(resolve(folder)) || !(await isTaken(join(folder, TRAINING_FILE)))) continue;
    for (const path of [TRAINING_FILE, TEXTS_FILE].map((name) => join(folder, name)))
      if (!given.has(resolve(path)) && (await isTaken(path))) added.push(path);
  }
  for (const path of added) say(`Took ${path} too, which lies beside the state.`);
  return [...paths, ...added];
}

async function recordIn(path: string): Promise<RepairRecord> {
  const files = await listFiles([path]);
  const file = files.find((each) => each.path === path || each.path === join(path, TRAINING_FILE))?.path;
  if (!file) throw new InputError(`The folder has no ${TRAINING_FILE}.`, { file: path });
  const record = await settingsIn(createReadStream(file)).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(error.reason, { file }) : error;
  });
  if ("lineage" in record) return record;
  throw new InputError("These settings record no repair. Give those of the repaired run.", { file });
}

/** Checks the flags at once. What it returns makes the child. */
async function makerOf(call: Call): Promise<(parent: Analysis, watching: Watching) => Promise<Parent>> {
  if (call.flags.replay !== undefined) {
    const record = await recordIn(call.flags.replay);
    return (parent, watching) => replay(parent, record, watching);
  }
  const repairs = repairsIn(call);
  const seed = wholeNumber("seed", call.flags.seed, 0, LARGEST_SEED) ?? 1;
  const sweeps = wholeNumber("iterations", call.flags.iterations, 1, MOST_ITERATIONS);
  return (parent, watching) => childOf(parentOf(parent, repairs), repairs, { ...watching, seed, sweeps });
}

/** In a folder of the first name that is free, which it returns. */
async function writeChild(output: string, child: Parent, table: string[] | undefined, signal: AbortSignal) {
  async function fill(folder: string): Promise<void> {
    const { state, settings } = filesOf(child);
    await mkdir(folder, { recursive: true });
    await pipeline(state, createGzip(STATE_GZIP), createWriteStream(join(folder, STATE_FILE)), { signal });
    await writeFile(join(folder, TRAINING_FILE), settings);
    if (table) await writeFile(join(folder, TEXTS_FILE), table, { signal });
  }
  for (let number = 1; ; number++) {
    const target = join(output, `k${child.ids.length}-repair${number}`);
    if (await writeRunFolder(target, fill)) return target;
  }
}

export async function run(call: Call): Promise<void> {
  const { output } = call.flags;
  checkFlags(call);
  if (!output) throw new UsageError("train needs a folder to write the repaired run in: -o runs.");
  const make = await makerOf(call);
  const newFolders = await checkOutputFolder(output);
  const parent = await load({ ...call, paths: await withOwnFiles(call.paths) });
  const { analysis } = parent;
  warningsOfModel(analysis).forEach(say);

  let folder: string | undefined;
  await withSignals(async (signal) => {
    try {
      // Between sweeps, a signal gets its turn.
      const child = await make(analysis, { signal, onProgress: () => setImmediate() });
      folder = await writeChild(output, child, textsTableOf(parent), signal);
    } catch (error) {
      await removeIfEmpty(newFolders);
      if (!signal.aborted) throw error;
    }
  });
  if (!folder) return;
  say(`Wrote ${join(folder, STATE_FILE)}.`);
  if (call.flags.replay !== undefined) return print("The replay gave topics of the recorded sizes.\n");

  const files = await listFiles([STATE_FILE, TRAINING_FILE].map((name) => join(folder!, name)));
  const { read } = await readListed(files, { ...call, options: {}, ofFiles: [] }, {});
  const child = analyse(joinChild(read, parent, call.settings.joinBy).model, analysis.settings);
  await print(`${outcomeOf(analysis, child).sentences.map(printable).join("\n")}\n`);
}
