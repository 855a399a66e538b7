// Reads the files of `export` as a study, so that the page's own plan decides what leaves.
import { realpath } from "node:fs/promises";
import { sep } from "node:path";
import { greatestIndex } from "d3";
import { summarise, warningsOf } from "../core/answers/summary.ts";
import { inUse } from "../core/corpus/inUse.ts";
import { codingsIn, labelsFor } from "../core/join/labels.ts";
import { joinOneRun } from "../core/join/oneRun.ts";
import { fingerprints } from "../core/join/fingerprint.ts";
import { groupIntoRuns, type RunParts } from "../core/join/runs.ts";
import { numbered, withCompanions } from "../core/join/withCompanions.ts";
import { analyse, type Analysis } from "../core/measures/analysis.ts";
import { checkEstimate } from "../core/measures/estimate.ts";
import type { Coding } from "../core/model/decisions.ts";
import { checkLimit } from "../core/model/limits.ts";
import { settingsOver } from "../core/model/settings.ts";
import type { Part, Piece } from "../core/model/contents.ts";
import { bundleOf, type Bundle } from "../core/stored/bundle.ts";
import type { RunToSave } from "../core/stored/writeProject.ts";
import { distinctName, runName, studyName } from "../core/study/naming.ts";
import { planExport, type ExportPlan } from "../core/study/plan.ts";
import { newRun, newStudy, type Disclosure } from "../core/study/fields.ts";
import type { FilePlace, PlacedRun, Run, StudyFile } from "../core/study/study.ts";
import { asUsed } from "../core/study/versions.ts";
import { hash } from "../core/text/hash.ts";
import { closeness } from "../core/text/paths.ts";
import type { Call } from "./call.ts";
import { listFiles, type DiskFile } from "./disk.ts";
import { checkJoins, readListed } from "./load.ts";
import { renamedJoins } from "./optionsOfFiles.ts";
import { shortNames } from "./pagePaths.ts";

export interface StudyToExport {
  plan: ExportPlan;
  views: RunToSave[];
  bundle: Bundle;
}

/** A link within a folder may lead to any file on the computer. Such a file goes only if the command names it. */
export async function filesToExport({ paths, say }: Call): Promise<DiskFile[]> {
  const real = (path: string): Promise<string> => realpath(path).catch(() => path);
  const listed = await listFiles(paths);
  const given = await Promise.all(paths.map(real));
  const files: DiskFile[] = [];
  for (const file of listed) {
    const target = await real(file.path);
    if (given.some((path) => target === path || target.startsWith(path + sep))) files.push(file);
    else say(`Skipped ${file.path}: It is a link that leads out of the folder. To use it, name it in the command.`);
  }
  return files;
}

const placeOf = ({ file, options = {}, input }: Piece): FilePlace => ({
  name: file,
  options,
  source: { kind: "file", id: String(input), name: file },
});

const asStudyFile = (part: Part): StudyFile => ({
  ...placeOf(part),
  id: part.id!,
  kind: part.kind as StudyFile["kind"],
  pieces: part.pieces?.map(placeOf),
  added: 0,
  fingerprints: [],
  isChecked: true,
});

function codingsOf({ parts }: RunParts, { model }: Analysis, labels: Part[]): Coding[] {
  return [
    ...codingsIn(parts, model.topicIds[0]),
    // A copy for oneself holds other people's decisions without anyone having chosen to pass them on.
    ...parts.flatMap(({ saved }) => saved?.codings.slice(saved.isBackup ? -1 : 0) ?? []),
    ...labels.map((part) => labelsFor(model, part)),
  ];
}

/** Its ids come from its contents, so that a reader's browser knows a study that is published again. */
function asStudy(found: RunParts[], analyses: Analysis[], parts: Part[], time: number): PlacedRun[] {
  const paths = found.map(({ parts: [first] }) => first.file);
  const nearestTo = ({ file }: Part): number => greatestIndex(paths, (path) => closeness(path, file))!;
  const runs: Run[] = [];
  for (const [index, own] of found.entries()) {
    const { given } = analyses[index];
    const saved = own.parts.find((part) => part.saved)?.saved;
    const labels = parts.filter((part) => part.kind === "labels" && nearestTo(part) === index);
    runs.push(
      newRun({
        id: saved?.id ?? `r${hash(fingerprints(given).join())}`,
        name: distinctName(saved?.name ?? runName(paths[index], given.topicIds.length, time, paths), runs),
        added: time,
        topics: given.topicIds.length,
        files: own.parts.map(asStudyFile),
        received: codingsOf(own, analyses[index], labels).map((coding, id) => ({ ...coding, id: String(id) })),
      }),
    );
  }
  const named = parts.find(({ saved }) => saved?.study)?.saved!.study ?? {
    id: `s${hash(runs[0].id)}`,
    name: studyName(paths, time),
  };
  const study = { ...newStudy({ ...named, coder: "", opened: time }), runs, files: parts.map(asStudyFile) };
  return runs.map((run, index) => asUsed({ study, run }, inUse(analyses[index])));
}

export async function studyToExport(files: DiskFile[], call: Call): Promise<StudyToExport> {
  // What is made to be sent on should not tell where the files lie on this computer.
  const shortName = shortNames(call.paths);
  const { read, inputs } = await readListed(files, call, {
    rename: (file) => ({ ...file, name: shortName(file.name) }),
  });
  const settings = { ...call.settings, joinBy: renamedJoins(call.settings.joinBy, files, shortName) };
  checkJoins(read.parts, settings);
  const parts = numbered(read.parts);
  const found = groupIntoRuns(parts);
  checkLimit("runs", found.length);
  // This throws, with the reason why these files are no run.
  if (found.length === 0) joinOneRun(read);
  const analyses = found.map((own) => {
    const model = withCompanions(own, { parts, skipped: read.skipped, joinBy: settings.joinBy });
    if (settings.estimate) checkEstimate(model);
    return analyse(model, settingsOver(own.parts.find(({ saved }) => saved)?.saved!.settings, settings));
  });
  const used = new Set(analyses.flatMap((analysis) => inUse(analysis).files));
  const summaries = analyses
    .map(summarise)
    .map((each) => ({ ...each, skipped: each.skipped.filter(({ id }) => !used.has(id!)) }));
  new Set(summaries.flatMap((summary) => warningsOf(summary))).forEach(call.say);

  const time = Date.now();
  const ticked: Disclosure[] = [
    ...(call.flags.documents ? (["documents"] as const) : []),
    ...(call.flags["no-labels"] ? [] : (["received"] as const)),
  ];
  const plan = planExport(asStudy(found, analyses, parts, time), { medium: "file", audience: "others", ticked, time });
  const concealment = { values: [], files: parts.filter(({ metadata }) => metadata).map(({ file }) => file) };
  return {
    plan,
    views: analyses.map((analysis) => ({ analysis, questions: [], concealment })),
    bundle: await bundleOf(plan, new Map(inputs.map((input, index) => [String(index), input]))),
  };
}

export function tellContents(output: string, { list, holds }: ExportPlan, { say }: Call): void {
  const lines = list.map((line) => `\n  ${line}`).join("");
  say(
    `Wrote ${output}, ${holds.documents ? "with the documents" : "without the documents (--documents adds them)"}. It holds:${lines}`,
  );
}
