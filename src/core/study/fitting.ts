// Tries arriving texts, metadata and labels on the runs that they may be of. It runs where the parts are held.
import { greatestIndex } from "d3";
import type { Pool } from "../corpus/apply.ts";
import { inherit, type Donor } from "../corpus/inherit.ts";
import { liesBeside, type Revision } from "../corpus/revise.ts";
import { FITS_WORSE } from "../corpus/reviseTexts.ts";
import { reviseWithSaved, savedCorpusOf, unclaimed } from "../corpus/saved.ts";
import { labelsFor } from "../join/labels.ts";
import { notAModel, unclearColumns } from "../join/oneRun.ts";
import { fileIdsOf, NO_CORPUS, textIdsOf, type CorpusContents } from "../model/corpus.ts";
import { unmatchedIdsOf, withoutFiles } from "../model/corpusVersions.ts";
import { InputError } from "../model/errors.ts";
import type { Model, Part } from "../model/contents.ts";
import { baseName, closeness } from "../text/paths.ts";
import { holdsTexts, textColumnsOf } from "../train/texts/collection.ts";
import type { Fitting, RunFitting } from "./arrival.ts";
import { documentsKey } from "./identify.ts";

/** A run as it will be, with the files that it has already. */
interface Home {
  run: Model;
  /** Its own files that have just come. */
  arriving: Part[];
  corpus?: CorpusContents;
  /** For a run that is new to a study: the corpora of the others. */
  donors: Donor[];
}

export interface FittingTerms {
  keys?: Record<string, string>;
  /** `link`: the files came by an address, and replace nothing. `asked`: the user has asked for these very files. */
  manner: "drop" | "link" | "asked";
  /** No model came with them. */
  isAlone: boolean;
}

function reviseAll(homes: Home[], companions: Part[], pool: Pool, { keys, manner }: FittingTerms): Revision[] {
  const saved = homes.map(({ arriving }) => savedCorpusOf(arriving, companions));
  const arriving = unclaimed(companions, saved);
  const yields = (part: Part): boolean => manner === "link" || (manner === "drop" && Boolean(part.isFromProject));
  // Seeds have the same documents, so the files are tried on only one of them.
  const known = new Map<string, Revision>();
  return homes.map(({ run, corpus: base, donors }, index) => {
    const beside = arriving.filter((part) => liesBeside(run, part)).map(({ id }) => id);
    const key =
      homes.length > 1 && run.tokens
        ? JSON.stringify([documentsKey(run), beside, base, saved[index], donors.length])
        : String(index);
    if (!known.has(key)) {
      const terms = { keys, yields, isAsked: manner === "asked" };
      const revision = reviseWithSaved(run, { base, saved: saved[index] }, pool, arriving, terms);
      const corpus = saved[index] ? revision.corpus : inherit(run, revision.corpus, donors, pool);
      known.set(key, { ...revision, corpus });
    }
    return known.get(key)!;
  });
}

/** A file that one of the runs uses is that run's, and leaves the others no question. */
function withoutOthersFiles(revisions: Revision[], companions: Part[]): Revision[] {
  const used = new Set(revisions.flatMap(({ corpus }) => fileIdsOf(withoutFiles(corpus, unmatchedIdsOf(corpus)))));
  const taken = new Set(companions.flatMap(({ id }) => (used.has(id!) ? id! : [])));
  return revisions.map((revision) => {
    const { corpus } = revision;
    // Without documents, a run cannot show that they are not its own too.
    const waits = new Set(corpus.metadata.flatMap(({ file, alternatives }) => (alternatives.length === 0 ? file : [])));
    const others = unmatchedIdsOf(corpus).filter((id) => taken.has(id) && !waits.has(id));
    return { ...revision, corpus: withoutFiles(corpus, others) };
  });
}

function addLabels(fitting: Fitting, homes: Home[], part: Part): void {
  try {
    if (homes.length === 0) throw new InputError(notAModel(part).reason);
    const nearest = greatestIndex(homes, ({ run }) => closeness(run.files[0].files[0], part.file))!;
    fitting.runs[nearest].codings.push(labelsFor(homes[nearest].run, part));
    fitting.remarks.push(...(part.notices ?? []).map((notice) => `${baseName(part.file)}: ${notice}`));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    fitting.skipped.push({ id: part.id!, file: part.file, reason: error.reason, cause: "damage" });
  }
}

/** Whether a drop is texts that the open run does not take. The tables among them then describe those, and not the run. */
function isOtherCorpus({ corpus, refused }: Revision, before: CorpusContents | undefined, companions: Part[]): boolean {
  const given = new Set(companions);
  const strays = refused.filter(({ part }) => given.has(part) && holdsTexts([part]));
  const matched = new Set(
    fileIdsOf(withoutFiles(corpus, [...unmatchedIdsOf(corpus), ...fileIdsOf(before ?? NO_CORPUS)])),
  );
  const taken = companions.filter(({ id }) => matched.has(id!));
  // Half of one version and half of another would be no corpus at all.
  const isMixed = strays.some(({ reason }) => reason === FITS_WORSE) && taken.some((part) => holdsTexts([part]));
  return isMixed || strays.length > taken.length;
}

export function fitCompanions(arriving: Part[], homes: Home[], pool: Pool, terms: FittingTerms): Fitting {
  const fitting: Fitting = { runs: [], skipped: [], toTrain: [], remarks: [] };
  const hasDocuments = homes.some(({ run }) => run.documents);
  const unclear = arriving.filter((part) => part.unclearColumns && !hasDocuments);
  const companions = arriving.filter((part) => part.kind !== "labels" && !unclear.includes(part));
  const revisions = withoutOthersFiles(reviseAll(homes, companions, pool, terms), companions);
  const mayTrain = terms.isAlone && terms.manner === "drop";
  const isForTraining = mayTrain && homes.length > 0 && isOtherCorpus(revisions[0], homes[0].corpus, companions);
  fitting.runs = revisions.map(({ corpus, rivalries }): RunFitting => ({
    corpus: isForTraining ? undefined : corpus,
    rivalries: (isForTraining ? [] : rivalries).map(({ kept, lost, differences }) => ({
      kept: kept.id!,
      lost: lost.id!,
      differences,
    })),
    codings: [],
  }));
  const used = new Set(
    fitting.runs.flatMap(({ corpus, rivalries }) => [
      ...(corpus ? fileIdsOf(corpus) : []),
      ...rivalries.map(({ lost }) => lost),
    ]),
  );
  const refused = new Map(
    revisions.toReversed().flatMap((each) => each.refused.map(({ part, reason }) => [part.id, reason] as const)),
  );
  for (const part of unclear) fitting.skipped.push({ ...unclearColumns(part), id: part.id! });
  for (const part of companions.filter(({ id }) => !used.has(id!))) {
    const reason = homes.length === 0 ? notAModel(part).reason : refused.get(part.id);
    if (reason) fitting.skipped.push({ id: part.id!, file: part.file, reason });
  }
  const waiting = new Set(revisions.flatMap(({ corpus }) => corpus.waiting.map(({ file }) => file)));
  const hasTexts = revisions.some(({ corpus }) => textIdsOf(corpus).length > 0);
  const strays = companions.filter(({ id }) => !used.has(id!) || waiting.has(id!));
  // With no model that they could describe, titles are worth training on too.
  const areTexts = holdsTexts(strays) || (homes.length === 0 && textColumnsOf(strays).length > 0);
  if (isForTraining || (mayTrain && !hasTexts && areTexts)) fitting.toTrain = companions.map(({ id }) => id!);
  for (const part of arriving.filter(({ kind }) => kind === "labels")) addLabels(fitting, homes, part);
  return fitting;
}
