import { greatest } from "d3";
import type { FileKind, Part } from "../model/types.ts";
import { compareParts } from "./match.ts";

export interface Run {
  /** The most authoritative first. */
  parts: Part[];
  notices: string[];
  /** How it differs from the first run. */
  difference?: string;
}

const AUTHORITY: FileKind[] = [
  "state",
  "diagnostics",
  "topic-word table",
  "document-topic table",
  "saved results",
  "topic keys",
  "labels",
  "metadata",
  "text",
];

/** Within a kind, a file that holds counts or whole rows beats one that holds less. */
const rankOf = ({ kind, words, documents }: Part): number =>
  AUTHORITY.indexOf(kind) + (words?.kind === "counts" || documents?.complete ? 0 : 0.5);

/** How much two paths share: their folder above all, then the numbers and words in their names. */
function closeness(a: string, b: string): number {
  const folder = (path: string): string => path.replace(/[^/\\]*$/, "");
  const pieces = (path: string): string[] => path.match(/\d+|\p{L}+/gu) ?? [];
  return (folder(a) === folder(b) ? 100 : 0) + pieces(a).filter((piece) => pieces(b).includes(piece)).length;
}

/** Sorts files into the runs that they come from. Texts and metadata go with every run. */
export function groupIntoRuns(parts: Part[]): Run[] {
  const runs: Run[] = [];
  const ordered = parts.toSorted((a, b) => rankOf(a) - rankOf(b));
  for (const part of ordered.filter(({ topicIds }) => topicIds)) {
    const compared = runs.map((run) => {
      const verdicts = run.parts.map((member) => compareParts(member, part));
      const differs = verdicts.findIndex((verdict) => typeof verdict === "string");
      // Agreement with the most authoritative file settles it.
      const difference =
        differs < 0 || verdicts[0] === true
          ? undefined
          : `${run.parts[differs].file} and ${part.file} do not match: ${verdicts[differs]}.`;
      return { run, difference, isChecked: verdicts.includes(true) };
    });
    const fitting = compared.filter(({ difference }) => !difference);
    const best = greatest(
      fitting,
      ({ run, isChecked }) => (isChecked ? 1000 : 0) + closeness(run.parts[0].file, part.file),
    );
    if (!best) runs.push({ parts: [part], notices: [], difference: compared[0]?.difference });
    else {
      best.run.parts.push(part);
      if (best.isChecked) continue;
      best.run.notices.push(
        `${part.file} has as many topics as ${best.run.parts[0].file}, but the two share nothing else: that they come from one run could not be checked.`,
      );
    }
  }
  const companions = ordered.filter(({ topicIds }) => !topicIds);
  return runs.map((run) => ({ ...run, parts: [...run.parts, ...companions] }));
}

export const filesOfRun = ({ parts }: Run): string[] =>
  parts.filter(({ topicIds }) => topicIds).map(({ file }) => file);
