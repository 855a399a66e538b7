import { normalize, resolve, sep } from "node:path";
import { InputError, UnusableFile } from "../core/model/errors.ts";
import { READ_OPTIONS } from "../core/model/readOptions.ts";
import { asMember, unpack, type Member } from "../core/read/archives.ts";
import type { OptionOfFile } from "../core/read/fileOptions.ts";
import { startsWith } from "../core/read/input.ts";
import { liesIn } from "../core/text/paths.ts";
import { asInput, listFiles, type DiskFile } from "./disk.ts";
import { UsageError } from "./flag.ts";

/** The names of the files in a zip, and in the zips that it holds. */
async function* namesWithin(zip: Member): AsyncIterable<string> {
  const members = await unpack(zip, {}, async (held) => (held.kind === "archive" ? held.members : [])).catch(
    (error: unknown) => {
      if (error instanceof UnusableFile) return [];
      throw error instanceof InputError ? new InputError(error.reason, { file: zip.name, ...error.place }) : error;
    },
  );
  for (const member of members) {
    yield member.name;
    if (/\.zip$/i.test(member.name)) yield* namesWithin(member);
  }
}

/** Turns each FILE of a flag such as `--encoding FILE=NAME` into the full names of the files that it means. */
export async function locateOptions(ofFiles: OptionOfFile[], paths: string[]): Promise<OptionOfFile[]> {
  if (ofFiles.length === 0) return [];
  const names: string[] = [];
  for (const file of await listFiles(paths)) {
    names.push(file.path);
    // A pipe can be read only once.
    if (file.size === undefined) continue;
    const input = await asInput(file);
    const isZip = startsWith(await input.read(0, 3), 0x50, 0x4b, 3);
    if (isZip) for await (const name of namesWithin(asMember(input))) names.push(name);
  }
  // macOS stores an accent apart from its letter, and a keyboard does not.
  const fullPath = (name: string): string => resolve(name).normalize();
  return ofFiles.flatMap((option) => {
    const { file, key } = option;
    const exact = names.filter((name) => fullPath(name) === fullPath(file));
    const ending = sep + normalize(file).normalize();
    const meant = exact.length > 0 ? exact : names.filter((name) => fullPath(name).endsWith(ending));
    if (meant.length === 0)
      throw new UsageError(`--${READ_OPTIONS[key].flag} names “${file}”, which is not among the files to read.`);
    return meant.map((name) => ({ ...option, file: name }));
  });
}

/** The options that concern the file at a path, under another name for that file. */
export const renamedOptions = (ofFiles: OptionOfFile[], path: string, name: string): OptionOfFile[] =>
  ofFiles
    .filter(({ file }) => liesIn(file, path))
    .map((option) => ({ ...option, file: name + option.file.slice(path.length) }));

/** The values of `--join`, for files that go by other names than their paths. */
export const renamedJoins = (
  joinBy: string[] | undefined,
  files: DiskFile[],
  nameOf: (path: string) => string,
): string[] | undefined =>
  joinBy?.map((entry) => {
    const path = files.find((file) => entry.startsWith(`${file.path}:`))?.path;
    return path ? nameOf(path) + entry.slice(path.length) : entry;
  });
