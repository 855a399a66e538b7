import { allRuns, type PlacedRun, type Run, type RunId, type Study, type StudyFile } from "./study.ts";

/** The first letters of the fingerprints, the surest first. */
const KINDS = ["c", "s", "w"];

/** The surest kind that both have decides, since a model with merged topics may keep a lesser one of its parent's. */
export function compareFingerprints(ours: string[], theirs: string[]): boolean | undefined {
  const kind = KINDS.find((letter) => [ours, theirs].every((all) => all.some((name) => name.startsWith(letter))));
  return kind === undefined ? undefined : ours.some((name) => name.startsWith(kind) && theirs.includes(name));
}

export const provenFingerprints = (files: StudyFile[]): string[] =>
  files.flatMap(({ isChecked, fingerprints }) => (isChecked ? fingerprints : []));

/** The runs that some files may be of: the one whose id they carry, and then those with their fingerprints. */
export function candidatesFor(studies: Study[], files: StudyFile[], id?: RunId): PlacedRun[] {
  const fingerprints = provenFingerprints(files);
  const runs = allRuns(studies).sort((a, b) => b.study.opened - a.study.opened);
  const named = runs.filter(
    ({ run }) => run.id === id && compareFingerprints(run.fingerprints, fingerprints) !== false,
  );
  return [...new Set([...named, ...runs.filter(({ run }) => compareFingerprints(run.fingerprints, fingerprints))])];
}

export const holdsAll = (run: Run, files: StudyFile[]): boolean =>
  files.every(({ id }) => run.files.some((file) => file.id === id));
