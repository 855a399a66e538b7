import { randomUUID } from "node:crypto";
import { constants, createReadStream, fstatSync, type BigIntStats } from "node:fs";
import { access, lstat, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Call } from "./call.ts";
import { listFiles } from "./disk.ts";
import { UsageError } from "./flag.ts";
import { withSignals } from "./signals.ts";
import { writeError } from "./terminal.ts";

const STDOUT = 1;
const HEAD_SIZE = 4096;
const EXPORT_HEAD = /^\s*<!doctype html>.*<title>topicscope<\/title>/is;

export const statOf = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

/** Paths cannot tell, since links and a disk that ignores case give one file many. */
const isSame = (a?: BigIntStats, b?: BigIntStats): boolean => Boolean(a && b && a.dev === b.dev && a.ino === b.ino);

async function findAmong(paths: string[], wanted?: BigIntStats): Promise<string | undefined> {
  if (!wanted) return;
  for (const path of paths) if (isSame(await statOf(path), wanted)) return path;
}

export async function refuseInputFolder(target: string, inputs: string[]): Promise<void> {
  const parent = dirname(target);
  if (parent === target) return;
  const folder = await findAmong(inputs, await statOf(parent));
  if (folder)
    throw new UsageError(`The output would lie in the input folder “${folder}”. Write it outside that folder.`);
  await refuseInputFolder(parent, inputs);
}

export const isExport = async (path: string): Promise<boolean> =>
  EXPORT_HEAD.test(await text(createReadStream(path, { end: HEAD_SIZE })));

/** The target is either as it was or whole, whenever the writing stops. */
async function replace(target: string, html: string, mode?: number): Promise<void> {
  const temporary = join(dirname(target), `.topicscope-${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, html, { flag: "wx", mode, flush: true });
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Checks that writing to `output` would destroy nothing, and returns the function that writes there. */
export async function checkedOutput(
  output: string,
  { paths: inputs, print }: Call,
): Promise<(html: string) => Promise<void>> {
  const fail = (error: unknown): never => {
    throw writeError(error, output);
  };
  const found = await statOf(output);
  const files = (await listFiles(inputs)).map(({ path }) => path);
  const input = await findAmong(files, found);
  if (input) throw new UsageError(`The output would overwrite the input “${input}”. Give -o a new name.`);

  // These hold nothing to lose, and a rename would replace the pipe or device itself.
  if (isSame(found, fstatSync(STDOUT, { bigint: true }))) return print;
  if (found?.isFIFO() || found?.isCharacterDevice()) return (html) => writeFile(output, html).catch(fail);

  const isTaken = await lstat(output).catch(() => undefined);
  if (isTaken && !(found?.isFile() && (await isExport(output)))) {
    throw new UsageError(
      `“${output}” exists and is not an earlier export, so it is left as it is. Give -o a new name, such as report.html.`,
    );
  }
  const target = found ? await realpath(output) : join(await realpath(dirname(output)).catch(fail), basename(output));
  await refuseInputFolder(target, inputs);
  await access(dirname(target), constants.W_OK).catch(fail);
  if (found) await access(target, constants.W_OK).catch(fail);
  // An export that its owner made private stays so.
  return (html) => withSignals(() => replace(target, html, found && Number(found.mode))).catch(fail);
}
