// Turns an arrival into changes to the studies, and into the notices that report them.
import { fileIdsOf, NO_CORPUS, type CorpusContents } from "../model/corpus.ts";
import { versionOf } from "../model/corpusVersions.ts";
import { withoutBlanks, type Coding } from "../model/decisions.ts";
import { pool } from "../model/handIn.ts";
import { hasVerdicts, isSigned } from "../model/independence.ts";
import { settingsOver } from "../model/settings.ts";
import { fittingFor, type Arrival, type FoundRun, type Intent, type Notice, type Placement } from "./arrival.ts";
import { applyChanges, type Change } from "./changes.ts";
import { receive, shownDecisions } from "./codings.ts";
import { corpusNotices } from "./corpusReport.ts";
import { distinctName, runName, studyName } from "./naming.ts";
import { asItsOwnCoder, Backup, offerToClaim, offerToReplace } from "./ownership.ts";
import { runFor, studyFor } from "./placing.ts";
import { codingNotice, copyNotice, FilingReport, skipNotices } from "./report.ts";
import { findRun, newRun, newStudy, placesOf, type RunId, type Study, type StudyFile, type StudyId } from "./types.ts";
import { inverseOf } from "./undo.ts";

export interface Filing {
  changes: Change[];
  notices: Notice[];
  /** The run that each of the arrival's became. */
  runs: RunId[];
}

class Filer {
  readonly changes: Change[] = [];
  readonly notices: Notice[] = [];
  studies: Study[];
  private readonly arrival: Arrival;
  /** A file of each run, which the new names are taken from. */
  private readonly paths: string[];

  constructor(studies: Study[], arrival: Arrival) {
    this.studies = studies;
    this.arrival = arrival;
    this.paths = arrival.among ?? arrival.runs.map(({ files }) => files[0].name);
  }

  /** Returns what would undo them. */
  apply(...changes: Change[]): Change[] {
    const undo = inverseOf(this.studies, changes);
    this.studies = applyChanges(this.studies, changes);
    this.changes.push(...changes);
    return undo;
  }

  addStudy(given?: StudyId): StudyId {
    const { id, time, runs } = this.arrival;
    const saved = runs[0].saved?.study;

    const name = distinctName(
      this.arrival.names?.study ?? saved?.name ?? studyName(this.paths, time, runs[0].saved?.path),
      this.studies,
    );
    const study = newStudy({ id: given ?? saved?.id ?? `s${id}`, name, coder: `p${id}`, opened: time });
    this.apply({ type: "add-study", study: study.id, value: study });
    return study.id;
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
    this.apply({
      type: "add-run",
      study,
      value: newRun({
        id,
        name,
        added: time,
        topics,
        settings: saved?.settings ?? {},
        game: saved?.game,
        games: saved?.games,
        step: saved?.step,
        confirmed: saved?.confirmed,
      }),
    });
    return id;
  }

  /** A file that comes again keeps its stored bytes, if there are any. */
  private merged(known: StudyFile | undefined, file: StudyFile, kept: Set<string>): StudyFile {
    if (!known) return file;
    const keepsSource = kept.has(known.source.id) || (known.source.kind === "url" && file.source.kind === "embedded");
    return { ...(keepsSource ? known : file), added: file.added, isChecked: known.isChecked || file.isChecked };
  }

  /** Returns the files that are new. */
  putFiles(study: StudyId, run: RunId, files: StudyFile[]): StudyFile[] {
    const held = new Map(findRun(this.studies, run)!.run.files.map((file) => [file.id, file]));
    const kept = new Set(this.arrival.kept);
    const put = files.map((file) => this.merged(held.get(file.id), file, kept));
    if (put.length > 0) this.apply({ type: "put-files", study, run, files: put });
    return files.filter(({ id }) => !held.has(id));
  }

  setCorpus(run: RunId, contents: CorpusContents): void {
    const {
      study,
      run: { corpus: before },
    } = findRun(this.studies, run)!;
    const corpus = versionOf(contents);
    const held = new Map(study.files.map((file) => [file.id, file]));
    const kept = new Set(this.arrival.kept);
    const used = new Set(fileIdsOf(contents));
    const files = this.arrival.companions
      .filter(({ id }) => used.has(id))
      .map((file) => ({ ...this.merged(held.get(file.id), file, kept), added: held.get(file.id)?.added ?? file.added }))
      .filter((file) => file.source !== held.get(file.id)?.source);
    if (corpus?.id !== before || files.length > 0)
      this.apply({ type: "set-corpus", study: study.id, runs: [run], corpus, files });
  }

  receive(run: RunId, codings: Coding[], isReported: boolean, isCoders?: boolean): void {
    const placed = findRun(this.studies, run)!;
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

/** The addresses of the fetched files that hold nothing but decisions. */
const labelAddresses = ({ companions }: Arrival): string[] =>
  companions
    .filter(({ kind }) => kind === "labels")
    .flatMap(placesOf)
    .map(({ source }) => source.id);

export function fileArrival(studies: Study[], arrival: Arrival, intent: Intent, placement?: Placement): Filing {
  const filer = new Filer(studies, arrival);
  const fitting = fittingFor(arrival, placement);
  const stored = studyFor(studies, arrival, intent, placement);
  if (!stored && arrival.runs.length === 0) return { changes: [], notices: skipNotices(arrival, fitting), runs: [] };
  const study = stored?.id ?? filer.addStudy(intent.study);
  const isTrained = intent.purpose === "trained";
  const isOwnDrop = intent.purpose !== "link" && !isTrained;
  const report = new FilingReport(arrival, stored);
  const companionIds = new Set(arrival.companions.map(({ id }) => id));
  const backup = new Backup(
    filer.studies.find(({ id }) => id === study)!,
    arrival,
    intent,
  );
  const runs = arrival.runs.map((found, index) => {
    const home = runFor(studies, arrival, found, intent, placement);
    const run = home?.run.id ?? filer.addRun(study, found, index);
    const place = { study: home?.study.id ?? study, run };
    const files = home?.isProven === false ? found.files.map((file) => ({ ...file, isChecked: false })) : found.files;
    const added = filer.putFiles(place.study, run, files);
    const isReread = arrival.replaces && added.length > 0 && home?.run.files.some(({ id }) => id === arrival.replaces);
    const replaced = isReread ? filer.apply({ ...place, type: "remove-files", ids: [arrival.replaces!] }) : [];
    const { topics, documents, hosted, settings, firstTopic = found.firstTopic } = findRun(filer.studies, run)!.run;
    const fetched = [
      ...files.map(({ id }) => id),
      ...fileIdsOf(fitting.runs.at(index)?.corpus ?? NO_CORPUS).filter((id) => companionIds.has(id)),
    ];
    // A project's settings come with its files, if the user has had only the run's results until now.
    const hadOnlyResults = home?.run.files.every(({ kind }) => kind === "saved results");
    const fields = {
      settings: settingsOver(isOwnDrop && hadOnlyResults ? found.saved?.settings : undefined, settings),
      topics: Math.max(topics, found.topics),
      firstTopic,
      documents: home?.isProven !== false && (found.documents?.lengths || !documents) ? found.documents : documents,
      hosted: arrival.address ? { address: arrival.address, files: fetched, labels: labelAddresses(arrival) } : hosted,
    };
    filer.apply({ ...place, type: "set-run", fields });
    if (home) report.joined(home, added, replaced);
    else report.began(findRun(filer.studies, run)!.run);
    for (const codings of found.codings) {
      const isRestored = backup.takes(findRun(filer.studies, run)!, codings);
      // A project that is added to a run of one's own is there to be compared.
      const isAdded = isOwnDrop && home !== undefined && codings.some(isSigned);
      filer.receive(run, codings, !isRestored && isOwnDrop, !isRestored && (isAdded || Boolean(home?.run.awaitsCoder)));
    }
    const handIns = pool(findRun(filer.studies, run)!.run.handIns, found.saved?.handIns ?? []).added;
    if (handIns.length > 0) filer.apply({ ...place, type: "pool", add: handIns, remove: [] });
    if (home?.isProven) filer.offerDecisions(run, found.known);
    return run;
  });
  filer.apply(...backup.changes(filer.studies));

  const homes = runs.length > 0 ? runs : findRun(studies, arrival.current) ? [arrival.current!] : [];
  homes.forEach((run, index) => {
    const { corpus, codings = [] } = fitting.runs.at(index) ?? {};
    if (corpus) filer.setCorpus(run, corpus);
    // Someone who has not begun to judge is most likely bringing their own labels.
    const { own, awaitsCoder } = findRun(filer.studies, run)!.run;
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
  if (read) filer.apply({ type: "set-run", study: read.study.id, run: read.run.id, fields: { unread: null } });
  filer.apply({ type: "set-study", study, fields: { opened: arrival.time } });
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
