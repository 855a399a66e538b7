// What the user is told of the files that they gave: every one that was skipped, matched nothing or changed something.
import { coderName, NO_DECISIONS, overlay, type Coding, type Decisions } from "../model/decisions.ts";
import { located } from "../model/errors.ts";
import { contentMark, hasVerdicts, isSigned } from "../model/independence.ts";
import type { SkippedFile } from "../model/contents.ts";
import { counted, listed } from "../text/counts.ts";
import { baseName } from "../text/paths.ts";
import type { Arrival, Fitting, Notice } from "./arrival.ts";
import type { Change } from "./changes.ts";
import { isOwnCopy } from "./freezing.ts";
import { idsOf, senderName, type PlacedRun, type Run, type Study, type StudyFile } from "./study.ts";

const MOST_NAMED = 3;

function namesOf(files: { name: string }[]): string {
  const names = files.slice(0, MOST_NAMED).map(({ name }) => baseName(name));
  return listed(files.length > MOST_NAMED ? [...names, counted(files.length - MOST_NAMED, "other")] : names);
}

export const filesNamed = (files: StudyFile[]): string =>
  files.length === 1 ? namesOf(files) : `${counted(files.length, "file")} (${namesOf(files)})`;

/** Such as “12 topics and 3 stop words”. Clearing a field is a decision too. */
export function extentOfDecisions({ topics, stoplist }: Decisions): string {
  const count = Object.keys(topics).length;
  const words = stoplist.length > 0 ? [counted(stoplist.length, "stop word")] : [];
  return listed(count > 0 || words.length === 0 ? [counted(count, "topic"), ...words] : words);
}

/** The run is as it was before the codings came. */
export function codingNotice(codings: Coding[], { study, run: { received } }: PlacedRun): Notice {
  const sender = codings.at(-1)!;
  const earlier = received.filter(({ coder }) => coder && coder === sender.coder);
  const text = `Read decisions on ${extentOfDecisions(codings.reduce(overlay, NO_DECISIONS))} from ${senderName(study, sender)}.`;
  const version = earlier.some(({ made = 0 }) => made > (sender.made ?? Infinity))
    ? " You have a later version of them, which still counts."
    : " They take the place of the version that you had.";
  const sealed = codings.some(({ isSealed }) => isSealed) ? " They are hidden, so that you can judge first." : "";
  return { tone: "plain", text: text + (earlier.length > 0 ? version : "") + sealed };
}

/** `placed` is the run before the coding came. The same file once more is no news. */
export function copyNotice(placed: PlacedRun, coding: Coding): Notice | undefined {
  if (!hasVerdicts(coding)) return;
  const same = placed.run.received.find((known) => !isSigned(coding) && contentMark(known) === contentMark(coding));
  if (same?.from === coding.from) return;
  const original = isOwnCopy(placed, coding)
    ? "your own decisions"
    : same && `the decisions from ${senderName(placed.study, same)}`;
  if (!original) return;
  const text = isSigned(coding)
    ? `The decisions from ${coderName(coding)} go on from a saved copy of your own, so they do not count as another coder’s.`
    : `${coding.from} is a copy of ${original}, so it does not count as another coder. If someone else made it, ask for their link or project.`;
  return { tone: "plain", text };
}

export function skipNotices(arrival: Arrival, { toTrain, remarks, ...fitting }: Fitting): Notice[] {
  const isAll =
    arrival.runs.length === 0 && toTrain.length === 0 && fitting.skipped.length === arrival.companions.length;
  const offered = new Set(toTrain);
  const skipped = [...arrival.skipped, ...fitting.skipped.filter(({ id }) => !offered.has(id))];
  // The user is asked about a file that has a remedy.
  const listedFiles = skipped.filter(({ remedy }) => !remedy);
  const isFault = ({ cause }: SkippedFile): boolean => cause === "damage" || (isAll && listedFiles.length === 1);
  const others = listedFiles.filter((file) => !isFault(file));
  const notices: Notice[] = [
    ...listedFiles.filter(isFault).map((file): Notice => ({ tone: "error", text: located(file.reason, file) })),
    ...remarks.map((text): Notice => ({ tone: "warning", text })),
  ];
  if (others.length === 1) notices.push({ tone: "warning", text: `Skipped ${located(others[0].reason, others[0])}` });
  if (others.length > 1) {
    notices.push({
      tone: isAll ? "error" : "warning",
      text: `Skipped ${counted(others.length, "file")}: ${namesOf(others.map(({ file }) => ({ name: file })))}.`,
      details: others.map((file) => located(file.reason, file)),
    });
  }
  return notices;
}

/** Gathers what an arrival did to a study. The files that begin a study need no report: the table shows them. */
export class FilingReport {
  private readonly newRuns: Run[] = [];
  private readonly changed: Notice[] = [];

  /** `study` is the one that was there before, if any. */
  constructor(
    private readonly arrival: Arrival,
    private readonly study?: Study,
  ) {}

  began(run: Run): void {
    this.newRuns.push(run);
  }

  joined({ study, run }: PlacedRun, added: StudyFile[], replaced: Change[]): void {
    if (added.length === 0) return;
    const undo: Change[] = [
      ...replaced,
      { ...idsOf({ study, run }), type: "remove-files", ids: added.map(({ id }) => id) },
    ];
    this.changed.push({ tone: "plain", text: `Added ${filesNamed(added)} to the run “${run.name}”.`, undo });
  }

  private runNotices(): Notice[] {
    const { study, newRuns } = this;
    if (!study && newRuns.length > 1)
      return [{ tone: "plain", text: `Opened ${counted(newRuns.length, "run")} as one study.` }];
    if (!study || newRuns.length === 0) return [];
    const what = newRuns.length === 1 ? `the run “${newRuns[0].name}”` : counted(newRuns.length, "run");
    const undo = newRuns.map(({ id }): Change => ({ type: "remove-run", study: study.id, run: id }));
    return [{ tone: "plain", text: `Added ${what} to the study “${study.name}”.`, undo }];
  }

  /** Following a link is no news to the one who follows it. */
  notices(isOwnDrop: boolean, isAllKnown: boolean): Notice[] {
    if (!isOwnDrop) return [];
    const notices = [...this.runNotices(), ...this.changed];
    return isAllKnown && notices.length === 0 && this.arrival.current && this.study
      ? [{ tone: "plain", text: `The study “${this.study.name}” has all of this already. Nothing changed.` }]
      : notices;
  }
}
