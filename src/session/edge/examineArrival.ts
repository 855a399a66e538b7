// Reads arriving files and gathers the evidence of what they are. It decides nothing, and changes no study.
import type { Agreement } from "../../core/join/match.ts";
import { renumbered } from "../../core/model/decisions.ts";
import { checkLimit } from "../../core/model/limits.ts";
import { isModelKind, type SkippedFile } from "../../core/model/contents.ts";
import type { Arrival, FoundRun } from "../../core/study/arrival.ts";
import { fileArrival } from "../../core/study/filing.ts";
import { isNamedAsState } from "../../core/study/naming.ts";
import { placementsOf, questionAbout, runFor } from "../../core/study/placing.ts";
import { candidatesFor, holdsAll } from "../../core/study/fingerprints.ts";
import { findRun, type Run, type RunId, type StudyFile } from "../../core/study/study.ts";
import { folderOf } from "../../core/text/paths.ts";
import type { ArrivalJob, Examined } from "../types.ts";
import { fitArrival, type Examining } from "./fitArrival.ts";
import type { Gathered } from "./ports.ts";
import { examineRepaired } from "./repairs.ts";

async function gather({ origin, isBlind }: ArrivalJob, { ports, loader, watch }: Examining): Promise<Gathered> {
  if (origin.kind === "held") return { sources: [] };
  if (origin.kind === "sources") {
    const sources = origin.sources.map((each) => ({ ...each, blob: loader.blobs.get(each.source.id)! }));
    return { sources, among: origin.among, names: origin.names };
  }
  const gathered = await ports.gather(origin, watch, isBlind);
  for (const { source, blob } of gathered.sources) loader.blobs.set(source.id, blob);
  return gathered;
}

/** Recorded answers and labels name topics by number, so they cannot join a run that counts otherwise. */
const numberingDiffers = ({ firstTopic }: Run, found: Pick<FoundRun, "saved" | "firstTopic">): string | undefined =>
  found.saved && firstTopic !== undefined && firstTopic !== found.firstTopic
    ? `It counts its topics from ${found.firstTopic}, and the open run from ${firstTopic}.`
    : undefined;

/** Fingerprints propose, and the files themselves have the last word wherever the browser still holds them. */
async function recognise(
  found: Omit<FoundRun, "known" | "agreement">,
  { ports, loader, studies, watch }: Examining,
): Promise<RunId[]> {
  const { files, saved } = found;
  const known: RunId[] = [];
  for (const { run } of candidatesFor(studies, files, saved?.id)) {
    if (numberingDiffers(run, found)) continue;
    const isPlain = holdsAll(run, files.slice(0, 1));
    if (!isPlain) await loader.load(run.files, watch);
    if (isPlain || !(await ports.engine("compare", run.files, files))?.difference) known.push(run.id);
  }
  return known;
}

/** What came with a model that could not be read must not fall to another. */
function orphansAmong(companions: StudyFile[], skipped: SkippedFile[], runs: FoundRun[]): StudyFile[] {
  if (runs.length === 0) return skipped.some(({ cause }) => cause === "damage") ? companions : [];
  const read = new Set(runs.flatMap(({ files }) => files.map(({ name }) => folderOf(name))));
  const unread = new Set(skipped.flatMap(({ file, cause }) => (cause === "system" ? [] : [folderOf(file)])));
  return companions.filter(
    ({ kind, name }) => kind === "labels" && unread.has(folderOf(name)) && !read.has(folderOf(name)),
  );
}

export async function examineArrival(job: ArrivalJob, examining: Examining): Promise<Examined> {
  const { ports, loader, studies, watch } = examining;
  const { origin, intent } = job;
  const { sources, address, names, among } = await gather(job, examining);
  checkLimit("runs", sources.filter(({ source }) => isNamedAsState(source.name)).length);
  const received = sources.length > 0 ? await loader.read(sources, watch) : { files: [], skipped: [] };
  const time = ports.now();
  const files = received.files.map(({ input, pieces, ...file }): StudyFile => ({
    ...file,
    pieces: pieces?.map((piece) => ({
      name: piece.file,
      source: sources[piece.input!].source,
      options: piece.options ?? {},
    })),
    source: sources[input].source,
    added: time,
    isChecked: true,
  }));
  const current = findRun(studies, job.current);

  const runs: FoundRun[] = [];
  for (const found of await ports.engine("findRuns", files)) {
    const difference = current && numberingDiffers(current.run, found);
    const agreement: Agreement = difference
      ? { isSame: false, difference }
      : current && (await ports.engine("compare", current.run.files, found.files));
    const known = await recognise(found, examining);
    // A run that has just been trained is an earlier one only if it came out exactly the same.
    const isSame = (id: RunId): boolean =>
      intent.purpose !== "trained" || holdsAll(findRun(studies, id)!.run, found.files);
    runs.push({ ...found, agreement, known: known.filter(isSame) });
  }

  const fresh = runs.filter(({ known, agreement }) => known.length === 0 && !agreement?.isSame);
  checkLimit("runs", fresh.length + (fresh.length > 0 ? (current?.study.runs.length ?? 0) : 0));

  if (origin.kind === "held") await loader.load(origin.files, watch);
  const given = origin.kind === "held" ? origin.files : files.filter(({ kind }) => !isModelKind(kind));
  const orphans = new Set(orphansAmong(given, received.skipped, runs));
  // A blind copy takes nobody's decisions, even where they are published with the run.
  const companions = given.filter((file) => !orphans.has(file) && !(job.isBlind && file.kind === "labels"));
  const replaces = origin.kind === "sources" ? origin.replaces : undefined;
  const found = { runs, current: job.current, companions, replaces };
  const fittings: Arrival["fittings"] = [];
  for (const placement of placementsOf(questionAbout(studies, found, intent)))
    fittings.push([placement, await fitArrival(found, job, examining, placement)]);
  const fileOf = (id: string): StudyFile => companions.find((file) => file.id === id)!;
  const reason = "The model that it came with could not be read. Give the two together again.";

  return {
    ...found,
    questionAbout,
    fileArrival,
    id: ports.newId(),
    time,
    author: ports.author(),
    address,
    names,
    ...(job.repair && runs.length > 0 && (await examineRepaired(job.repair, runs[0], examining))),
    among,
    sources: sources.map(({ source, options, inner, only }) => ({ source, options, inner, only })),
    runs: runs.map((run) => {
      const shift = (runFor(studies, found, run, intent)?.run.firstTopic ?? run.firstTopic) - run.firstTopic;
      const codings = run.codings.map((each) => each.map((coding) => renumbered(coding, shift)));
      return { ...run, codings: job.isBlind ? [] : codings };
    }),
    fittings: fittings.map(([placement, fitting]) => [
      placement,
      { ...fitting, skipped: fitting.skipped.filter(({ remedy }) => !remedy) },
    ]),
    skipped: [
      ...(intent.purpose === "link" ? [] : runs.flatMap(({ offers, known }) => (known.length > 0 ? [] : offers))).map(
        (offer) => ({ ...offer, source: files.find(({ name }) => name === offer.file)!.source, isOffer: true }),
      ),
      ...received.skipped.map((file) => ({ ...file, source: sources[file.input!].source })),
      ...Array.from(orphans, ({ name, source }) => ({ file: name, reason, source })),
      ...fittings[0][1].skipped
        .filter(({ remedy }) => remedy)
        .map((file) => ({ ...file, source: fileOf(file.id).source, options: fileOf(file.id).options })),
    ],
    kept: await ports.storage.keptSources(),
  };
}
