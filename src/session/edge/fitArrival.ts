// Has the worker try an arrival's texts, metadata and labels on each run as it will be.
import { sort } from "d3";
import type { Donor } from "../../core/corpus/inherit.ts";
import { keyFor } from "../../core/metadata/joined.ts";
import { withoutFiles } from "../../core/model/corpusVersions.ts";
import type { Arrival, Fitting, FoundRun, Placement } from "../../core/study/arrival.ts";
import { runFor, shareDocuments, studyFor } from "../../core/study/placing.ts";
import { corpusFilesOf, corpusOf, filesIn, findRun, type Study, type StudyFile } from "../../core/study/study.ts";
import type { HomeFiles } from "../../worker/engine.ts";
import type { ArrivalJob } from "../types.ts";
import { runFilesOf, type FileLoader } from "./fileLoader.ts";
import type { Ports, Watch } from "./ports.ts";

export interface Examining {
  ports: Ports;
  loader: FileLoader;
  studies: Study[];
  watch: Watch;
}

type Found = Pick<Arrival, "runs" | "current" | "companions" | "replaces">;

/** The open run's corpus comes first, and then the newest. */
function donorsFor({ documents }: FoundRun, study: Study | undefined, current?: string): Donor[] {
  // With one document more or less, every later row would go to a neighbour.
  const isSame = (other: FoundRun["documents"]): boolean | undefined =>
    other?.lastNumber === documents?.lastNumber && shareDocuments(other, documents);
  const runs = sort(
    study?.runs ?? [],
    ({ id }) => Number(id !== current),
    ({ added }) => -added,
  );
  return [...new Set(runs.flatMap((run) => corpusOf({ study: study!, run }) ?? []))].map((corpus) => ({
    corpus,
    hasSameDocuments: runs.some((run) => run.corpus === corpus.id && isSame(run.documents)),
  }));
}

function homesOf(found: Found, { intent }: ArrivalJob, studies: Study[], placement?: Placement): HomeFiles[] {
  const open = findRun(studies, found.current);
  if (found.runs.length === 0) return open ? [{ ...runFilesOf(open), arriving: [], donors: [] }] : [];
  const study = studyFor(studies, found, intent, placement);
  const parent = findRun(studies, intent.parent);
  return found.runs.map((run): HomeFiles => {
    const own = { files: run.files, firstTopic: run.firstTopic, arriving: run.files, donors: [] };
    const home = runFor(studies, found, run, intent, placement);
    if (home) {
      const files = new Map([...run.files, ...home.run.files].map((file) => [file.id, file]));
      const firstTopic = home.run.firstTopic ?? run.firstTopic;
      return { ...own, ...runFilesOf(home), files: [...files.values()], firstTopic };
    }
    if (parent) return { ...own, corpus: corpusOf(parent), corpusFiles: corpusFilesOf(parent) };
    const donors = donorsFor(run, study, found.current);
    return { ...own, donors, corpusFiles: donors.flatMap(({ corpus }) => filesIn(study!, corpus)) };
  });
}

/** A file that is read again gives way, and so does one whose address now has other content. */
function outdatedAmong(files: StudyFile[], { companions, replaces }: Found): StudyFile[] {
  const fetched = new Map(
    companions.filter(({ source }) => source.kind === "url").map((file) => [`${file.source.id} ${file.name}`, file.id]),
  );
  return files.filter(({ id, source, name }) => id === replaces || (fetched.get(`${source.id} ${name}`) ?? id) !== id);
}

function withoutOutdated(home: HomeFiles, found: Found): HomeFiles {
  const outdated = outdatedAmong(home.corpusFiles, found).map(({ id }) => id);
  return home.corpus && outdated.length > 0 ? { ...home, corpus: withoutFiles(home.corpus, outdated) } : home;
}

export async function fitArrival(
  found: Found,
  job: ArrivalJob,
  examining: Examining,
  placement?: Placement,
): Promise<Fitting> {
  const { ports, loader, studies, watch } = examining;
  const { origin, intent, joinBy } = job;
  const homes = homesOf(found, job, studies, placement).map((home) => withoutOutdated(home, found));
  const held = [...new Map(homes.flatMap(({ corpusFiles }) => corpusFiles).map((file) => [file.id, file])).values()];
  if (found.companions.length + held.length === 0) return { runs: [], skipped: [], toTrain: [], remarks: [] };
  await loader.load([...homes.flatMap(({ files }) => files), ...held], watch);
  // A key that only the address gave so far is recorded now, so that it cannot fall to a later file of the same name.
  // A key brings its file back into the corpus, so that of an outdated file goes to the one that takes its place.
  const outdated = outdatedAmong(held, found);
  const successors = found.companions.filter(({ name }) => outdated.some((file) => file.name === name));
  const keyed = [...held.filter((file) => !outdated.includes(file)), ...successors];
  const routed = keyed.flatMap(({ id, name }) => [keyFor(name, joinBy) ?? []].flat().map((key) => [id, key] as const));
  const isAsked = origin.kind === "held" || found.replaces !== undefined;
  const fitting = await ports.engine("fit", found.companions, homes, {
    keys: { ...Object.fromEntries(routed), ...(origin.kind === "held" && origin.keys) },
    manner: isAsked ? "asked" : origin.kind === "sources" ? "drop" : "link",
    isAlone: found.runs.length === 0,
  });
  if (intent.purpose !== "texts" || homes.length > 0) return fitting;
  return { ...fitting, toTrain: found.companions.flatMap(({ id, kind }) => (kind === "labels" ? [] : id)) };
}
