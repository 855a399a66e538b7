// The folders that `train` writes its runs in.
import { randomUUID } from "node:crypto";
import { constants, createWriteStream } from "node:fs";
import { access, lstat, mkdir, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { STATE_FILE, TRAINING_FILE, type Sampling } from "../core/model/training.ts";
import { UsageError } from "./flag.ts";
import { writeError } from "./terminal.ts";

export const runFolderName = ({ topics, seed }: Sampling): string => `k${topics}-seed${seed}`;

/** In under half the time of the default level, for a file that is a twentieth larger. */
const STATE_GZIP = { level: 4, chunkSize: 1 << 18 };

export const isRunFolderName = (name: string): boolean => /^k\d+-seed\d+$/.test(name);

/** A link that leads nowhere takes its name too. */
export const isTaken = (path: string): Promise<boolean> => lstat(path).then(Boolean, () => false);

/** Checks that runs could be written in `output`, and makes nothing. Returns the folders that it lacks, the innermost first. */
export async function checkOutputFolder(output: string): Promise<string[]> {
  const lacking: string[] = [];
  let path = output;
  for (; !(await isTaken(path)) && dirname(path) !== path; path = dirname(path)) lacking.push(path);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isDirectory())
    throw new UsageError(`“${path}” is not a folder, so no run can be written in it. Give -o a folder, or a new name.`);
  await access(path, constants.W_OK).catch((error: unknown) => {
    throw writeError(error, output);
  });
  return lacking;
}

export async function removeIfEmpty(folders: string[]): Promise<void> {
  for (const folder of folders) await rmdir(folder).catch(() => {});
}

export async function writeStateAndSettings(
  folder: string,
  { state, settings }: { state: Iterable<Uint8Array>; settings: string },
  signal?: AbortSignal,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await pipeline(state, createGzip(STATE_GZIP), createWriteStream(join(folder, STATE_FILE)), { signal });
  await writeFile(join(folder, TRAINING_FILE), settings);
}

/** A run's folder appears whole or not at all. Returns false if something else has taken its name. */
export async function writeRunFolder(target: string, fill: (folder: string) => Promise<void>): Promise<boolean> {
  if (await isTaken(target)) return false;
  const unfinished = join(dirname(target), `.topicscope-${randomUUID()}`);
  try {
    await fill(unfinished);
    await rename(unfinished, target);
    return true;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    if (await isTaken(target)) return false;
    throw writeError(error, target);
  } finally {
    if (await isTaken(unfinished)) await rm(unfinished, { recursive: true, force: true });
  }
}
