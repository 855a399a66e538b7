// Turns an arrival into changes to the studies, and into the notices that report them.
import { fileIdsOf, NO_CORPUS, type CorpusContents } from "../model/corpus.ts";
import { versionOf } from "../model/corpusVersions.ts";
import { withoutBlanks, type Coding } from "../model/decisions.ts";
import { hasVerdicts, isSigned } from "../model/independence.ts";
import { settingsOver } from "../model/settings.ts";
import { fittingFor, type Arrival, type FoundRun, type Intent, type Notice, type Placement } from "./arrival.ts";
import { applyChanges, inverseOf, setRun, setStudy, type Change } from "./changes.ts";
import { receive, shownDecisions } from "./codings.ts";
import { corpusNotices } from "./corpusReport.ts";
import {
  joinings,
  newRun,
  newStudy,
  RUN_FIELDS,
  STUDY_FIELDS,
  valuesToTake,
  type RunJoining,
  type SettableOfRun,
  type StudyJoining,
} from "./fields.ts";
import { distinctName, runName, studyName } from "./naming.ts";
import { asItsOwnCoder, Backup, offerToClaim, offerToReplace } from "./ownership.ts";
import { runFor, studyFor } from "./placing.ts";
import { codingNotice, copyNotice, FilingReport, skipNotices } from "./arrivalReport.ts";
import {
  findRun,
  idsOf,
  sourcesOf,
  type PlacedRun,
  type Run,
  type RunId,
  type Study,
  type StudyFile,
  type StudyId,
} from "./study.ts";

interface Filing {
  changes: Change[];
  notices: Notice[];
  /** The run that each of the arrival's became. */
  runs: RunId[];
}

class Filer {
  readonly changes: Change[] = [];
  readonly notices: Notice[] = [];

  /** A file of each run, which the new names are taken from. */
  private readonly paths: string[];
  private readonly kept: Set<string>;

  constructor(
    public studies: Study[],
    private readonly arrival: Arrival,
  ) {
    this.paths = arrival.among ?? arrival.runs.map(({ files }) => files[0].name);
    this.kept = new Set(arrival.kept);
  }

  placed(run: RunId): PlacedRun {
    return findRun(this.studies, run)!;
  }

  /** Returns what would undo them. */
  apply(...changes: Change[]): Change[] {
    const undo = inverseOf(this.studies, changes);
    this.studies = applyChanges(this.studies, changes);
    this.changes.push(...changes);
    return undo;
  }

  addStudy(given?: StudyId): Study {
    const { id, time, runs, names } = this.arrival;
    const { study: saved, path, studyValues } = runs[0].saved ?? {};
    const name = distinctName(names?.study ?? saved?.name ?? studyName(this.paths, time, path), this.studies);
    const value = {
      ...newStudy({ id: given ?? saved?.id ?? `s${id}`, name, coder: `p${id}`, opened: time }),
      ...valuesToTake(STUDY_FIELDS, studyValues),
    };
    this.apply({ type: "add-study", study: value.id, value });
    return value;
  }

  addRun(study: StudyId, { files, topics, saved }: FoundRun, index: number): RunId {
    const { time, names } = this.arrival;
    const id = saved?.id && !findRun(this.studies, saved.id) ? saved.id : `r${this.arrival.id}${index}`;
    const siblings = this.studies.find((each) => each.id === study)!.runs;
    const path = files[0].name;
    const name = distinctName(
      names?.byFile?.[path] ?? names?.run ?? saved?.name ?? runName(path, topics, time, this.paths),
      siblings,
    );
    const run = newRun({ id, name, added: time, topics, settings: saved?.settings ?? {} });
    this.apply({ type: "add-run", study, value: { ...run, ...valuesToTake(RUN_FIELDS, saved?.runValues) } });
    return id;
  }

  /** A file that comes again keeps its stored bytes, if there are any. */
  private merged(known: StudyFile | undefined, file: StudyFile): StudyFile {
    if (!known) return file;
    const keepsSource =
      this.kept.has(known.source.id) || (known.source.kind === "url" && file.source.kind === "embedded");
    return { ...(keepsSource ? known : file), added: file.added, isChecked: known.isChecked || file.isChecked };
  }

  /** Returns the files that are new, and the changes that would bring back one that they replace. */
  putFiles(placed: PlacedRun, found: FoundRun, isProven = true): { added: StudyFile[]; replaced: Change[] } {
    const { replaces } = this.arrival;
    const held = new Map(placed.run.files.map((file) => [file.id, file]));
    const files = isProven ? found.files : found.files.map((file) => ({ ...file, isChecked: false }));
    this.apply({
      ...idsOf(placed),
      type: "put-files",
      files: files.map((file) => this.merged(held.get(file.id), file)),
    });
    const added = files.filter(({ id }) => !held.has(id));
    const isReread = replaces && held.has(replaces) && added.length > 0;
    return { added, replaced: isReread ? this.apply({ ...idsOf(placed), type: "remove-files", ids: [replaces] }) : [] };
  }

  setCorpus({ study, run }: PlacedRun, contents: CorpusContents): void {
    const corpus = versionOf(contents);
    const held = new Map(study.files.map((file) => [file.id, file]));

    const used = new Set(fileIdsOf(contents));
    const files = this.arrival.companions
      .filter(({ id }) => used.has(id))
      .map((file) => ({ ...this.merged(held.get(file.id), file), added: held.get(file.id)?.added ?? file.added }))
      .filter((file) => file.source !== held.get(file.id)?.source);
    if (corpus?.id !== run.corpus || files.length > 0)
      this.apply({ type: "set-corpus", study: study.id, runs: [run.id], corpus, files });
  }

  receive(run: RunId, codings: Coding[], isReported: boolean, isCoders?: boolean): void {
    const placed = this.placed(run);
    const changes = receive(placed, codings, isCoders);
    const undo = this.apply(...changes);
    if (!isReported) return;
    const filed = changes.flatMap((change) => (change.type === "put-coding" ? [change.coding] : []));
    const copy = codings.length > 0 ? copyNotice(placed, codings.at(-1)!) : undefined;
    if (!undo.some(({ type }) => type === "remove-coding")) {
      if (copy) this.notices.push(copy);
      return;
    }
    const actions = [
      ...(offerToReplace(placed, codings.at(-1)!) ?? []),
      ...(copy ? [] : offerToClaim(placed, filed.at(-1)!)),
    ];
    this.notices.push({ ...(copy ?? codingNotice(filed, placed)), undo, actions });
  }

  /** A file can prove that two stored runs are one. Both stay, and the other's decisions are offered. */
  offerDecisions(run: RunId, known: RunId[]): void {
    for (const other of known.flatMap((id) => (id === run ? [] : (findRun(this.studies, id) ?? [])))) {
      const decisions = withoutBlanks(shownDecisions(other));
      this.receive(run, [{ ...decisions, isCopy: true, from: `“${other.run.name}” in “${other.study.name}”` }], true);
    }
  }
}

/** What a run learns of itself from more of its files. */
const learnedOf = ({ topics, firstTopic, documents }: Run, found: FoundRun, isProven = true): SettableOfRun => ({
  topics: Math.max(topics, found.topics),
  firstTopic: firstTopic ?? found.firstTopic,
  documents: isProven && (found.documents?.lengths || !documents) ? found.documents : documents,
});

function hostedAt(address: string, { companions }: Arrival, found: FoundRun, corpus = NO_CORPUS): Run["hosted"] {
  const fetched = new Set(companions.map(({ id }) => id));
  return {
    address,
    files: [...found.files.map(({ id }) => id), ...fileIdsOf(corpus).filter((id) => fetched.has(id))],
    labels: sourcesOf(companions.filter(({ kind }) => kind === "labels")).map(({ id }) => id),
  };
}

export function fileArrival(studies: Study[], arrival: Arrival, intent: Intent, placement?: Placement): Filing {
  const filer = new Filer(studies, arrival);
  const fitting = fittingFor(arrival, placement);
  const stored = studyFor(studies, arrival, intent, placement);
  if (!stored && arrival.runs.length === 0) return { changes: [], notices: skipNotices(arrival, fitting), runs: [] };
  const study = stored ?? filer.addStudy(intent.study);
  const isTrained = intent.purpose === "trained";
  const isOwnDrop = intent.purpose !== "link" && !isTrained;
  const report = new FilingReport(arrival, stored);

  const backup = new Backup(study, arrival, intent);
  const runs = arrival.runs.map((found, index) => {
    const home = runFor(studies, arrival, found, intent, placement);
    const run = home?.run.id ?? filer.addRun(study.id, found, index);
    const { added, replaced } = filer.putFiles(filer.placed(run), found, home?.isProven);
    // A project's settings come with its files, if the user has had only the run's results until now.
    const takesSettings = isOwnDrop && home?.run.files.every(({ kind }) => kind === "saved results");
    filer.apply(
      setRun(filer.placed(run), {
        ...learnedOf(filer.placed(run).run, found, home?.isProven),
        settings: settingsOver(takesSettings ? found.saved?.settings : undefined, filer.placed(run).run.settings),
        ...(arrival.address && { hosted: hostedAt(arrival.address, arrival, found, fitting.runs.at(index)?.corpus) }),
      }),
    );
    if (home) report.joined(home, added, replaced);
    else report.began(filer.placed(run).run);
    for (const codings of found.codings) {
      const isRestored = backup.takes(filer.placed(run), codings);
      // A project that is added to a run of one's own is there to be compared.
      const isAdded = isOwnDrop && home !== undefined && codings.some(isSigned);
      filer.receive(run, codings, !isRestored && isOwnDrop, !isRestored && (isAdded || Boolean(home?.run.awaitsCoder)));
    }
    const joined = joinings<RunJoining>(RUN_FIELDS, filer.placed(run).run, found.saved?.runValues);
    filer.apply(...joined.map((change) => ({ ...idsOf(filer.placed(run)), ...change })));
    if (home?.isProven) filer.offerDecisions(run, found.known);
    return run;
  });
  const joined = joinings<StudyJoining>(STUDY_FIELDS, study, arrival.runs[0]?.saved?.studyValues);
  filer.apply(...joined.map((change) => ({ study: study.id, ...change })));
  filer.apply(...backup.changes(filer.studies));

  const homes = runs.length > 0 ? runs : findRun(studies, arrival.current) ? [arrival.current!] : [];
  homes.forEach((run, index) => {
    const { corpus, codings = [] } = fitting.runs.at(index) ?? {};
    if (corpus) filer.setCorpus(filer.placed(run), corpus);
    // Someone who has not begun to judge is most likely bringing their own labels.
    const { own, awaitsCoder } = filer.placed(run).run;
    const isCoders = Boolean(awaitsCoder) || (isOwnDrop && hasVerdicts({ topics: own }));
    for (const coding of codings) filer.receive(run, [isOwnDrop ? asItsOwnCoder(coding) : coding], isOwnDrop, isCoders);
  });
  const read = findRun(studies, intent.run);
  if (read && !runs.includes(read.run.id)) {
    filer.notices.push({
      tone: "warning",
      text: `The address of “${read.run.name}” now gives another model, which is listed as a study of its own.`,
    });
  }
  if (read) filer.apply(setRun(read, { unread: null }));
  filer.apply(setStudy(study, { opened: arrival.time }));
  const told = [
    ...corpusNotices({ before: studies, after: filer.studies, homes, arrival, fitting, isOwnDrop, isTrained }),
    ...backup.notices(),
    ...filer.notices,
  ];
  const isRepeat = told.length === 0 && fitting.skipped.length < arrival.companions.length + runs.length;
  const notices = [
    ...report.notices(isOwnDrop, isRepeat),
    ...told,
    ...(isTrained ? [] : skipNotices(arrival, fitting)),
  ];
  return { changes: filer.changes, notices, runs };
}
