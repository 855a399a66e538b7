// Decides which run and study arriving files belong to.
import { fitLine } from "../measures/statistics.ts";
import type { Arrival as WholeArrival, FoundRun, Intent, Placement, PlacementQuestion } from "./arrival.ts";
import { compareFingerprints, holdsAll, provenFingerprints } from "./fingerprints.ts";
import { allRuns, findRun, type PlacedRun, type Run, type Study } from "./study.ts";

type Arrival = Pick<WholeArrival, "runs" | "current">;

/** Removing stopwords shortens every document, but leaves the long ones long. */
const ALIKE_LENGTHS = 0.85;
const FEWEST_LENGTHS = 12;

/** Whether two runs were trained on the same documents, if that can be told. */
export function shareDocuments(a: Run["documents"], b: Run["documents"]): boolean | undefined {
  if (!a || !b) return;
  if (Math.abs(a.lastNumber - b.lastNumber) > 2) return false;
  if (a.names && a.names === b.names) return true;
  if (!a.lengths || !b.lengths) return;
  const size = Math.min(a.lengths.length, b.lengths.length);
  const { correlation } = fitLine(a.lengths.slice(0, size), b.lengths.slice(0, size));
  return (size >= FEWEST_LENGTHS && correlation >= ALIKE_LENGTHS) || undefined;
}

/** The stored run that some files join, if any, and whether they are proven to be of it. */
export function runFor(
  studies: Study[],
  { runs, current }: Arrival,
  found: FoundRun,
  intent: Intent,
  placement?: Placement,
): (PlacedRun & { isProven: boolean }) | undefined {
  const open = findRun(studies, current);
  const given = found === runs[0] ? findRun(studies, intent.run) : undefined;
  const known = found.known.flatMap((id) => findRun(studies, id) ?? []);
  const isOwnDrop = intent.purpose !== "link";
  if (given && compareFingerprints(given.run.fingerprints, provenFingerprints(found.files)) !== false)
    return { ...given, isProven: true };
  if (open && (found.known.includes(open.run.id) || (isOwnDrop && found.agreement?.isSame)))
    return { ...open, isProven: true };
  if (open && (placement === "this run" || holdsAll(open.run, found.files))) return { ...open, isProven: false };
  if (known.length > 0) return { ...known[0], isProven: true };
  if (open && couldJoin(runs, intent)) return { ...open, isProven: false };
  const holder = allRuns(studies).find(({ run }) => holdsAll(run, found.files));
  return holder && { ...holder, isProven: false };
}

/** A file that has nothing to compare with the open run is taken to be of it, unless it says that it is a run of its own. */
const couldJoin = (runs: FoundRun[], { purpose }: Intent): boolean =>
  purpose === "open" && runs.length === 1 && runs[0].agreement === undefined && runs[0].saved?.id === undefined;

/** What only the user can say about where the files belong. */
export function questionAbout(studies: Study[], arrival: Arrival, intent: Intent): PlacementQuestion | undefined {
  const open = findRun(studies, arrival.current);
  const [first] = arrival.runs;
  if (!open || !first || intent.purpose !== "open") return;
  const homes = arrival.runs.map((found) => runFor(studies, arrival, found, intent));
  const [home] = homes;
  if (home && home.run !== open.run && couldJoin(arrival.runs, intent)) {
    return { kind: "known elsewhere", file: first.files[0].name, run: home.run.name, study: home.study.name };
  }
  if (homes.some(Boolean) || studies.some(({ id }) => id === first.saved?.study?.id)) return;
  return {
    kind: "another run",
    runs: arrival.runs.length,
    difference: first.agreement?.difference,
    sameDocuments: shareDocuments(open.run.documents, first.documents),
  };
}

/** The stored study that new runs join. Without one, they begin their own. */
export function studyFor(studies: Study[], arrival: Arrival, intent: Intent, placement?: Placement): Study | undefined {
  const open = findRun(studies, arrival.current);
  const [first] = arrival.runs;
  const home = arrival.runs.map((found) => runFor(studies, arrival, found, intent, placement)).find(Boolean);
  const named = studies.find(({ id }) => id === (intent.study ?? first?.saved?.study?.id));
  if (home ?? named) return home?.study ?? named;
  if (intent.study) return;
  if (!first || placement === "this study") return open?.study;
  if (placement === "new study" || intent.purpose === "link") return;
  if (open) return shareDocuments(open.run.documents, first.documents) === false ? undefined : open.study;
  if (first.saved?.study) return;
  return studies
    .toSorted((a, b) => b.opened - a.opened)
    .find(({ runs }) => runs.some(({ documents }) => shareDocuments(documents, first.documents)));
}

/** The answers to a question that put the files in different places. Any other answer does as the first. */
export function placementsOf(question: PlacementQuestion | undefined): (Placement | undefined)[] {
  if (!question) return [undefined];
  return question.kind === "another run" ? ["compare", "this study", "new study"] : ["its run", "this run"];
}
