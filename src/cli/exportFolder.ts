// Writes the page with a study's files beside it, for a static host. What else is in the folder, such as .git, stays.
import { randomUUID } from "node:crypto";
import { createWriteStream, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { mkdir, readFile, realpath, rm, rmdir } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { isEmpty } from "../core/model/decisions.ts";
import { keysForFiles } from "../core/read/fileOptions.ts";
import { chunksOf, fromBytes, type InputFile } from "../core/read/input.ts";
import type { BundledFile } from "../core/stored/bundle.ts";
import { embed } from "../core/stored/html.ts";
import { PUBLISHED_DECISIONS } from "../core/stored/marks.ts";
import { writeDecisions, writeProject } from "../core/stored/writeProject.ts";
import type { Call } from "./call.ts";
import type { DiskFile } from "./disk.ts";
import { UsageError } from "./flag.ts";
import { isExport, refuseInputFolder, statOf } from "./outputFile.ts";
import { readStandalonePage, urlPath } from "./pagePaths.ts";
import { withSignals } from "./signals.ts";
import { filesToExport, studyToExport, tellContents, type StudyToExport } from "./studyToExport.ts";
import { writeError } from "./terminal.ts";

const PAGE = "index.html";
const LIST = "study.json";
const STUDY = "study";
const GITHUB_LIMIT = 100 * 2 ** 20;

/** The view that has the page fetch the files, and read each as it was read here. */
const viewFor = (files: BundledFile[]): string =>
  new URLSearchParams([["list", LIST], ...keysForFiles(files)]).toString();

/** Every file of the site, by its path in the folder. The page and its list come last. */
async function siteOf({ plan, views, bundle }: StudyToExport): Promise<InputFile[]> {
  const bundled = [...bundle.own.flat(), ...bundle.shared];
  const undecided = { ...plan, runs: plan.runs.map((run) => ({ ...run, codings: [] })) };
  const hasDecisions = plan.runs.some(({ codings }) => !codings.every(isEmpty));
  const study = [
    ...bundled,
    fromBytes("results.topicscope", await writeProject(undecided, views, bundle, "beside")),
    ...(hasDecisions ? [fromBytes(PUBLISHED_DECISIONS, writeDecisions(plan, views))] : []),
  ].map((file) => ({ ...file, name: `${STUDY}/${file.name}` }));
  const page = embed(await readStandalonePage(), undefined, viewFor(bundled));
  const list = JSON.stringify(study.map(({ name }) => urlPath(name)));
  return [...study, fromBytes(LIST, Buffer.from(list)), fromBytes(PAGE, Buffer.from(page))];
}

/** The files that an earlier export put there, which may be replaced. */
async function earlierFiles(folder: string): Promise<string[]> {
  try {
    const list = JSON.parse(await readFile(join(folder, LIST), "utf8")) as string[];
    const files = list
      .map((url) => resolve(folder, decodeURIComponent(url)))
      .filter((path) => path.startsWith(join(folder, STUDY, sep)));
    return (await isExport(join(folder, PAGE))) ? [join(folder, PAGE), join(folder, LIST), ...files] : [];
  } catch {
    return [];
  }
}

async function refuseLoss(folder: string, targets: string[], earlier: string[], inputs: DiskFile[]): Promise<void> {
  const replaceable = new Set(earlier);
  for (const target of targets) {
    if (!replaceable.has(target) && (await statOf(target)))
      throw new UsageError(
        `“${target}” exists and is not from an earlier export, so it is left as it is. Give -o a new folder.`,
      );
  }
  const study = join(await realpath(folder).catch(() => folder), STUDY, sep);
  for (const { path } of inputs) {
    if ((await realpath(path)).startsWith(study))
      throw new UsageError(`The output would overwrite the input “${path}”. Give -o a new folder.`);
  }
}

/** All is written aside first. Then it is moved into place in one go, which no signal interrupts and which needs no room. */
async function publish(folder: string, site: InputFile[], stale: string[], signal: AbortSignal): Promise<void> {
  const aside = join(folder, `.topicscope-${randomUUID()}`);
  try {
    await mkdir(aside, { recursive: true });
    for (const [index, file] of site.entries())
      await pipeline(chunksOf(file), createWriteStream(join(aside, String(index))), { signal });
    signal.throwIfAborted();
    for (const { name } of site) mkdirSync(dirname(join(folder, name)), { recursive: true });
    // Without it GitHub Pages leaves out files whose names begin with an underscore.
    writeFileSync(join(folder, ".nojekyll"), "", { flag: "a" });
    site.forEach(({ name }, index) => renameSync(join(aside, String(index)), join(folder, name)));
    for (const path of stale) rmSync(path, { force: true });
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
}

/** The names of emptied folders would still be published. */
async function removeIfEmpty(path: string, top: string): Promise<void> {
  if (path.startsWith(top + sep))
    await rmdir(path).then(
      () => removeIfEmpty(dirname(path), top),
      () => {},
    );
}

export async function exportFolder(output: string, call: Call): Promise<void> {
  const folder = resolve(output);
  await refuseInputFolder(join(folder, PAGE), call.paths);
  const files = await filesToExport(call);
  const study = await studyToExport(files, call);
  const site = await siteOf(study);
  const earlier = await earlierFiles(folder);
  const targets = site.map(({ name }) => join(folder, name));
  await refuseLoss(folder, targets, earlier, files);
  const kept = new Set(targets);
  const stale = earlier.filter((path) => !kept.has(path));
  await withSignals((signal) => publish(folder, site, stale, signal)).catch((error: unknown) => {
    throw writeError(error, output);
  });
  for (const path of new Set(stale.map((each) => dirname(each)))) await removeIfEmpty(path, folder);
  for (const { name } of site.filter(({ size }) => size > GITHUB_LIMIT))
    call.say(`${name} is over 100 MB, which GitHub does not take.`);
  tellContents(output, study.plan, call);
}
