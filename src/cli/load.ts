import { joinOneRun, type JoinedRun } from "../core/join/oneRun.ts";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import { checkEstimate } from "../core/measures/estimate.ts";
import { columnNamed, worksOf } from "../core/metadata/columns.ts";
import { keyFor } from "../core/metadata/joined.ts";
import { NO_DECISIONS, overlay, type Decisions } from "../core/model/decisions.ts";
import { InputError, quote } from "../core/model/errors.ts";
import { ROW_ORDER, settingsOver, type Settings } from "../core/model/settings.ts";
import { themesOf, type Theme } from "../core/model/themes.ts";
import type { Part } from "../core/model/contents.ts";
import { innerOptions } from "../core/read/fileOptions.ts";
import { readFiles } from "../core/read/files.ts";
import type { InputFile } from "../core/read/input.ts";
import type { Platform, ReadFiles } from "../core/read/platform.ts";
import { savedReader } from "../core/stored/savedReader.ts";
import type { Call } from "./call.ts";
import { asInput, listFiles, type DiskFile } from "./disk.ts";
import { UsageError } from "./flag.ts";
import { nodeGunzip } from "./gunzip.ts";
import { renamedOptions } from "./optionsOfFiles.ts";

export async function readListed(
  listed: DiskFile[],
  { options, ofFiles, showProgress }: Call,
  { rename = (file) => file, ...platform }: Platform & { rename?: (file: InputFile) => InputFile } = {},
): Promise<{ read: ReadFiles; inputs: InputFile[] }> {
  const inputs = (await Promise.all(listed.map(asInput))).map(rename);
  const files = inputs.map((file, index) => {
    const own = renamedOptions(ofFiles, listed[index].path, file.name);
    return { file, options, inner: innerOptions(file.name, own, options) };
  });
  const onProgress = (share: number): void => showProgress(`Reading… ${Math.floor(share * 100)}%`);
  const reading = readFiles(files, { ...platform, gunzip: nodeGunzip, saved: savedReader, onProgress });
  const read = await reading.finally(() => showProgress(""));
  return { read, inputs };
}

/** A flag that names no table, or no column of it, would otherwise change nothing in silence. */
export function checkJoins(parts: Part[], { joinBy = [] }: Settings): void {
  for (const entry of joinBy) {
    const fits = ({ file, metadata }: Part): boolean =>
      [ROW_ORDER, ...(metadata?.columns ?? []).map(({ name }) => name)].includes(keyFor(file, [entry]) ?? "");
    if (!parts.some((part) => part.metadata && fits(part)))
      throw new UsageError(
        `--join takes FILE:COLUMN or "FILE:${ROW_ORDER}", and ${quote(entry)} names no table and column among these files.`,
      );
  }
}

export async function load(
  call: Call,
): Promise<JoinedRun & { analysis: Analysis; decisions: Decisions; themes: Theme[] }> {
  const { read } = await readListed(await listFiles(call.paths), call);
  // Of the two models of a comparison, only one may have the table.
  if (call.command !== "compare") checkJoins(read.parts, call.settings);
  const joined = joinOneRun(read, call.settings.joinBy);
  if (call.settings.estimate) checkEstimate(joined.model);
  const analysis = analyse(joined.model, settingsOver(joined.saved?.settings, call.settings));
  for (const name of call.command === "compare" ? [] : Object.keys(call.settings.columnTypes ?? {}))
    columnNamed(analysis, name);
  const { works } = call.settings;
  if (works && works !== "none" && !worksOf(analysis))
    throw new InputError(`--works ${works} does not gather the documents into works.`);
  const decisions = joined.codings.reduce(overlay, NO_DECISIONS);
  const themes = call.flags.themes ? themesOf(decisions) : [];
  if (call.flags.themes && themes.length === 0)
    throw new InputError("--themes needs a file of labels with a theme column, or a project that has themes.");
  return { ...joined, analysis, decisions, themes };
}
