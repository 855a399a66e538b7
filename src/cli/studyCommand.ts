import { dirname, resolve } from "node:path";
import { groups } from "d3";
import { scoreRun, RunScorer } from "../core/answers/runScorer.ts";
import { fingerprints } from "../core/join/fingerprint.ts";
import { groupIntoRuns, type RunParts } from "../core/join/runs.ts";
import { numbered, withCompanions } from "../core/join/withCompanions.ts";
import { analyse } from "../core/measures/analysis.ts";
import { advised, InputError, located } from "../core/model/errors.ts";
import { checkLimit } from "../core/model/limits.ts";
import { noFindings, type Member, type RunResults } from "../core/model/scoredRuns.ts";
import type { Part } from "../core/model/contents.ts";
import { contentId } from "../core/study/identify.ts";
import { distinctName, isNamedAsState, runName } from "../core/study/naming.ts";
import { compareFingerprints } from "../core/study/fingerprints.ts";
import { scoreRuns } from "../core/study/scoreRuns.ts";
import { STUDY_FORMATS, studyReport } from "../core/write/studyReport.ts";
import { chosenFormat, type Call } from "./call.ts";
import { listFiles, type DiskFile } from "./disk.ts";
import { readListed } from "./load.ts";

interface Found {
  key: string;
  fingerprints: string[];
  path: string;
  savedName?: string;
  results: RunResults;
}

/** Folder by folder, so that only one folder's tokens are in memory at a time. */
async function readRuns(
  files: DiskFile[],
  call: Call,
  runScorer: RunScorer,
): Promise<{ found: Found[]; skipped: string[] }> {
  const found: Found[] = [];
  const skipped: string[] = [];
  const corpus: Part[] = [];
  const waiting: Part[] = [];
  function score(run: RunParts, companions: Part[]): void {
    const [first] = run.parts;
    const key = contentId(first);
    const names = run.parts.flatMap(fingerprints);
    const twin = found.find((each) => compareFingerprints(each.fingerprints, names));
    if (twin) return void skipped.push(`${first.file}: It is the same run as ${twin.path}.`);
    checkLimit("runs", found.length + 1);
    const saved = run.parts.find((part) => part.saved)?.saved;
    const { results, slim } = scoreRun(analyse(withCompanions(run, { parts: numbered(companions) }), call.settings));
    runScorer.hold(key, slim);
    found.push({ key, fingerprints: names, path: first.file, savedName: saved?.name, results });
  }
  for (const [, own] of groups(files, ({ path }) => dirname(path))) {
    const { read } = await readListed(own, call, { skipsDamage: true });
    const faults = read.skipped.filter(({ cause, remedy }) => cause === "damage" || remedy);
    skipped.push(...faults.map((file) => located(advised(file.reason, file), file)));
    corpus.push(...read.parts.filter(({ kind }) => kind === "text"));
    for (const run of groupIntoRuns(read.parts)) {
      // Without a state a run may need the texts, which may lie in a later folder.
      if (run.parts[0].tokens) score(run, []);
      else waiting.push(...run.parts);
    }
  }
  for (const run of groupIntoRuns(waiting)) score(run, corpus);
  return { found, skipped };
}

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, STUDY_FORMATS);
  const files = await listFiles(call.paths);
  checkLimit("runs", files.filter(({ path }) => isNamedAsState(path)).length);
  const runScorer = new RunScorer();
  const { found, skipped } = await readRuns(files, call, runScorer);
  skipped.forEach((message) => call.say(`Skipped ${message}`));
  if (found.length === 0) throw new InputError("None of these files holds a run that can be read.");
  const paths = found.map(({ path }) => resolve(path));
  const members: Member[] = [];
  for (const [index, { key, savedName, results }] of found.entries()) {
    const name = savedName ?? runName(paths[index], results.topics.length, Date.now(), paths);
    members.push({ id: key, key, name: distinctName(name, members) });
  }
  const scoredRuns = await scoreRuns(members, noFindings(), {
    hold: ({ key }) => found.find((each) => each.key === key)!.results,
    pairs: (a, b) => runScorer.pair(a, b),
    flows: () => null,
    show() {},
  });
  const report = studyReport(scoredRuns, skipped);
  report.warnings.forEach(call.say);
  await call.print(format(report));
}
