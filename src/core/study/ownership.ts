// Whose decisions an arriving file holds, where the file does not prove it.
import { editTopics, FIELDS, isEmpty, NO_DECISIONS, overlay, type Coding, type Decisions } from "../model/decisions.ts";
import { contentMark, hasVerdicts, isSigned } from "../model/independence.ts";
import { hash } from "../text/hash.ts";
import type { Arrival, Intent, Notice } from "./arrival.ts";
import { inverseOf, type Change } from "./changes.ts";
import { currentCodings } from "./codings.ts";
import type { PlacedRun, ReceivedCoding, Run, Study } from "./study.ts";

/** Everyone's export may be called labels.csv, so a file of labels is known by what it says. */
export const asItsOwnCoder = (coding: Coding): Coding => ({
  ...coding,
  coder: `file ${hash(JSON.stringify(coding.topics) + (coding.firstVerdicts ? contentMark(coding) : ""))}`,
});

/** A second file of one name counts as another coder's, until the user says that it corrects the first. */
export function offerToReplace({ study, run }: PlacedRun, { from, coder }: Coding): Notice["actions"] {
  const earlier = run.received.findLast((each) => each.from === from && each.coder?.startsWith("file "));
  if (!earlier || earlier.coder === coder || !coder?.startsWith("file ")) return;
  return [
    {
      name: `It replaces the earlier ${from}`,
      changes: [{ type: "remove-coding", study: study.id, run: run.id, id: earlier.id }],
      done: `Removed the earlier ${from}.`,
    },
  ];
}

/** A file of labels does not say whose it is. `placed` is the run before the file came. */
export function offerToClaim({ study, run }: PlacedRun, coding: ReceivedCoding): NonNullable<Notice["actions"]> {
  if (isSigned(coding) || coding.isCopy || !hasVerdicts(coding)) return [];
  const place = { study: study.id, run: run.id };
  const { frozen, firstVerdicts } = run;
  const thaw: Change = { ...place, type: "set-run", fields: { frozen, firstVerdicts } };
  const copy: Change = { ...place, type: "put-coding", coding: { ...coding, isCopy: true, isSealed: false } };
  const [name, done] = ["They are my own", `${coding.from} does not count as another coder.`];
  if (hasVerdicts({ topics: run.own })) return [{ name, changes: [copy, thaw], done }];
  if (frozen) return [];
  const adopted: Change[] = [
    { ...place, type: "decide", topics: editTopics(coding.topics, run.own) },
    { ...place, type: "set-run", fields: { frozen: coding.frozen, firstVerdicts: coding.firstVerdicts ?? {} } },
  ];
  const hide = {
    name: "Hide them until I have judged",
    changes: [{ ...place, type: "put-coding", coding: { ...coding, isSealed: true } }, thaw] satisfies Change[],
    done: `The decisions from ${coding.from} wait under Coders.`,
  };
  return [
    { name, changes: [copy, ...adopted], done: `The decisions in ${coding.from} are now your own.` },
    ...(coding.isSealed ? [] : [hide]),
  ];
}

/** Whether the user has decided nothing here, beyond what an earlier copy restored. */
function isUntouched(study: Study): boolean {
  const restoredIn = (run: Run): Decisions =>
    currentCodings(run)
      .filter((coding) => study.formerCoders?.includes(coding.coder!))
      .reduce(overlay, NO_DECISIONS);
  const words = new Set(study.runs.flatMap((run) => restoredIn(run).stoplist));
  const isRestored = (run: Run): boolean =>
    Object.entries(run.own).every(([id, own]) =>
      FIELDS.every((field) => own[field] === undefined || own[field] === restoredIn(run).topics[id]?.[field]),
    );
  return study.stoplist.every(([word, isStopped]) => isStopped && words.has(word)) && study.runs.every(isRestored);
}

/** The changes that make a coding the run's own decisions, in place of those that it has. */
function restoration({ study, run }: PlacedRun, coding: Coding): Change[] {
  const { topics, firstVerdicts = {}, frozen, coder } = coding;
  const continues = hasVerdicts(coding) ? [coder!, ...(coding.continues ?? [])] : undefined;
  const place = { study: study.id, run: run.id };
  const unset = Object.fromEntries(FIELDS.map((field) => [field, null]));
  return [
    { ...place, type: "decide", topics: Object.fromEntries(Object.keys(run.own).map((id) => [id, unset])) },
    { ...place, type: "decide", topics },
    { ...place, type: "set-run", fields: { firstVerdicts, frozen, continues } },
  ];
}

/** A project that was saved to go on with is the user's own, if it is dropped on a browser where they have decided nothing. */
export class Backup {
  private readonly isOwn: boolean;
  private readonly restored: [PlacedRun, Coding][] = [];
  private takeBack: Change[] = [];

  constructor(
    private readonly study: Study,
    { runs, author }: Arrival,
    { purpose }: Intent,
  ) {
    const senders = runs.flatMap(({ saved, codings }) =>
      saved?.isBackup ? codings.flatMap((each) => each.at(-1) ?? []) : [],
    );
    const savers = senders.filter(({ made }) => made !== undefined);
    const isAwaited = study.runs.some(({ awaitsCoder }) => awaitsCoder);
    const isOthers = savers.some((saver) => (author && saver.author ? saver.author !== author : isAwaited));
    // The projects of two people cannot both be the user's.
    const isOfOne = new Set(savers.map(({ coder }) => coder)).size === 1;

    this.isOwn = purpose !== "link" && isOfOne && !isOthers && !savers.every(isEmpty) && isUntouched(study);
  }

  /** Takes note of a run's decisions, and says whether they will be restored. */
  takes(placed: PlacedRun, codings: Coding[]): boolean {
    const own = codings.at(-1);
    if (!this.isOwn || own?.made === undefined || placed.study.id !== this.study.id) return false;
    const later = currentCodings(placed.run).find(({ coder, made = 0 }) => coder === own.coder && made > own.made!);
    this.restored.push([placed, later ?? own]);
    return true;
  }

  changes(studies: Study[]): Change[] {
    if (this.restored.length === 0) return [];
    const { id: study, stoplist, formerCoders = [] } = this.study;
    const [[, { coder, stoplist: words }]] = this.restored;
    const changes: Change[] = [
      // This browser keeps its own mark, so that two who restore one copy stay two coders.
      { study, type: "set-study", fields: { formerCoders: [...new Set([...formerCoders, coder!])] } },
      ...this.restored.flatMap(([placed, coding]) => restoration(placed, coding)),
      { study, type: "stop", words: stoplist.map(([word]) => [word, null]) },
      { study, type: "stop", words: words.map((word) => [word, true]) },
      { study, type: "set-study", fields: { hasNewWork: false } },
    ];
    this.takeBack = inverseOf(studies, changes);
    return changes;
  }

  notices(): Notice[] {
    if (this.restored.length === 0) return [];
    const [[, { from, author }]] = this.restored;
    const done = `The decisions from ${author ?? from} now stand apart from your own.`;
    return [
      {
        tone: "plain",
        text: `The decisions in ${from}${author ? `, by ${author},` : ""} were restored as your own.`,
        actions: [{ name: "They are someone else’s", changes: this.takeBack, done }],
      },
    ];
  }
}
