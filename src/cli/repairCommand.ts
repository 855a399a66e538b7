// `train` with repairs, or with the record of some to replay.
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { analyse } from "../core/measures/analysis.ts";
import { InputError } from "../core/model/errors.ts";
import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../core/model/training.ts";
import { settingsIn } from "../core/read/training.ts";
import { joinChild, textsTableOf } from "../core/repair/companions.ts";
import { outcomeOf } from "../core/repair/outcome.ts";
import { parentOf, type Parent } from "../core/repair/parent.ts";
import { childOf, filesOf } from "../core/repair/repair.ts";
import { replay, type RepairRecord } from "../core/repair/replay.ts";
import { warningsOfModel } from "../core/write/groups.ts";
import { printable } from "../core/write/textTable.ts";
import { firstGiven, type Call } from "./call.ts";
import { listFiles } from "./disk.ts";
import { UsageError } from "./flag.ts";
import { load, readListed } from "./load.ts";
import { checkOutputFolder, isTaken, removeIfEmpty, writeRunFolder, writeStateAndSettings } from "./runFolders.ts";
import { withSignals } from "./signals.ts";
import { PREPARING, REPAIRING, TRAINING } from "./trainingFlags.ts";

function checkFlags(call: Call): void {
  const { seed, iterations, ...forFreshRuns } = TRAINING;
  const stray = firstGiven(call, { ...forFreshRuns, ...PREPARING });
  if (stray) throw new UsageError(`--${stray} does not go with a repair, which begins from the run's own topics.`);
  const chosen = firstGiven(call, { ...REPAIRING, seed, iterations });
  if (call.flags.replay !== undefined && chosen)
    throw new UsageError(`--${chosen} does not go with --replay, which follows the record.`);
  if (call.flags.seed && call.flags.seed.length > 1) throw new UsageError("A repair takes one --seed, and no list.");
}

/** A state that is named alone would lose the record of its training and of its earlier repairs. */
async function withOwnFiles({ paths, say }: Call): Promise<string[]> {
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

/** In a folder of the first name that is free, which it returns. */
async function writeChild(output: string, child: Parent, table: string[] | undefined, signal: AbortSignal) {
  async function fill(folder: string): Promise<void> {
    await writeStateAndSettings(folder, filesOf(child), signal);
    if (table) await writeFile(join(folder, TEXTS_FILE), table, { signal });
  }
  for (let number = 1; ; number++) {
    const target = join(output, `k${child.ids.length}-repair${number}`);
    if (await writeRunFolder(target, fill)) return target;
  }
}

export async function run(call: Call): Promise<void> {
  const { flags, repairs, say, print } = call;
  const { output, seed: [seed] = [1], iterations: sweeps } = flags;
  checkFlags(call);
  if (!output) throw new UsageError("train needs a folder to write the repaired run in: -o runs.");
  const record = flags.replay === undefined ? undefined : await recordIn(flags.replay);
  const newFolders = await checkOutputFolder(output);
  const parent = await load({ ...call, paths: await withOwnFiles(call) });
  const { analysis } = parent;
  warningsOfModel(analysis).forEach(say);

  let folder: string | undefined;
  await withSignals(async (signal) => {
    try {
      // Between sweeps, a signal gets its turn.
      const watching = { signal, onProgress: () => setImmediate() };
      const child = record
        ? await replay(analysis, record, watching)
        : await childOf(parentOf(analysis, repairs), repairs, { ...watching, seed, sweeps });
      folder = await writeChild(output, child, textsTableOf(parent), signal);
    } catch (error) {
      await removeIfEmpty(newFolders);
      if (!signal.aborted) throw error;
    }
  });
  if (!folder) return;
  say(`Wrote ${join(folder, STATE_FILE)}.`);
  if (record) return print("The replay gave topics of the recorded sizes.\n");

  const files = await listFiles([STATE_FILE, TRAINING_FILE].map((name) => join(folder!, name)));
  const { read } = await readListed(files, { ...call, options: {}, ofFiles: [] });
  const child = analyse(joinChild(read, parent, call.settings.joinBy).model, analysis.settings);
  await print(`${outcomeOf(analysis, child).sentences.map(printable).join("\n")}\n`);
}
