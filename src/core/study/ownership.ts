// Whose decisions an arriving file holds, where the file does not prove it.
import { isEmpty, type Coding } from "../model/decisions.ts";
import { hash } from "../text/hash.ts";
import type { Arrival, Intent, Notice } from "./arrival.ts";
import type { Change } from "./changes.ts";
import { inverseOf } from "./undo.ts";
import type { PlacedRun, Study } from "./types.ts";

/** Everyone's export may be called labels.csv, so a file of labels is known by what it says. */
export const asItsOwnCoder = (coding: Coding): Coding => ({
  ...coding,
  coder: `file ${hash(JSON.stringify(coding.topics))}`,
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

/** A project that was saved to go on with is the user's own, if it is dropped on a browser where they have decided nothing. */
export class Backup {
  private readonly study: Study;
  private readonly isOwn: boolean;
  private readonly restored: Change[] = [];
  private coding?: Coding;
  private takeBack: Change[] = [];

  constructor(study: Study, { runs, author }: Arrival, { purpose }: Intent) {
    const isUntouched = study.stoplist.length === 0 && study.runs.every(({ own }) => Object.keys(own).length === 0);
    const senders = runs.flatMap(({ saved, codings }) =>
      saved?.isBackup ? codings.flatMap((each) => each.at(-1) ?? []) : [],
    );
    const savers = senders.filter(({ made }) => made !== undefined);
    const isOthers = savers.some((saver) => author && saver.author && saver.author !== author);
    this.study = study;
    // The projects of two people cannot both be the user's.
    this.isOwn = purpose !== "link" && isUntouched && !isOthers && new Set(savers.map(({ coder }) => coder)).size === 1;
  }

  /** Takes note of a run's decisions, and says whether they will be restored. */
  takes({ study, run }: PlacedRun, codings: Coding[]): boolean {
    const own = codings.at(-1);
    if (!this.isOwn || !own?.made || study.id !== this.study.id) return false;
    const place = { study: study.id, run: run.id };
    const latest = run.received.findLast(({ coder, made = 0 }) => coder === own.coder && made > own.made!) ?? own;
    this.coding = isEmpty(latest) ? (this.coding ?? latest) : latest;
    this.restored.push(
      { ...place, type: "decide", topics: latest.topics },
      { ...place, type: "set-run", fields: { firstVerdicts: latest.firstVerdicts ?? {} } },
      { study: study.id, type: "stop", words: latest.stoplist.map((word) => [word, true]) },
    );
    return true;
  }

  changes(studies: Study[]): Change[] {
    if (!this.coding) return [];
    const changes: Change[] = [
      ...this.restored,
      { type: "set-study", study: this.study.id, fields: { coder: this.coding.coder, hasNewWork: false } },
    ];
    this.takeBack = inverseOf(studies, changes);
    return changes;
  }

  notices(): Notice[] {
    if (!this.coding || isEmpty(this.coding)) return [];
    const { from, author } = this.coding;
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
