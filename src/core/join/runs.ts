import { greatest } from "d3";
import type { FileKind, Part } from "../model/contents.ts";
import { closeness } from "../text/paths.ts";
import { compareParts, differing, SAME, type Agreement } from "./match.ts";

export interface RunParts {
  /** The most authoritative first. */
  parts: Part[];
  /** Those that share nothing with the first but their number of topics. */
  unchecked: Part[];
  /** The number of its first topic, once a study has fixed it. */
  firstTopic?: number;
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

/** Of equals, the one that was added last comes first. */
export const byAuthority = (parts: Part[]): Part[] =>
  parts.toSorted((a, b) => rankOf(a) - rankOf(b) || (b.added ?? 0) - (a.added ?? 0));

/**
 * The numbers of a run's topics, where its files count from both 0 and 1. Labels are kept under them, so those that
 * the run has had stay. A new run takes those of its documents' shares.
 */
export function numberingOf(parts: Part[], firstTopic?: number): { topicIds: number[]; notices: string[] } {
  // The ids of a repaired run have gaps, and are those of its state.
  const repaired = parts.find(({ lineage }) => lineage);
  if (repaired) return { topicIds: repaired.topicIds!, notices: [] };
  const main = parts.find(({ recording }) => recording) ?? parts.find(({ documents }) => documents) ?? parts[0];
  const first = firstTopic ?? main.topicIds![0];
  const longest = greatest(parts, (part) => part.topicIds!.length)!.topicIds!;
  const notices = parts
    .filter(({ topicIds }) => topicIds![0] !== first)
    .map(
      ({ file, topicIds }) =>
        `${file} counts its topics from ${topicIds![0]}. They were joined in order to the run's, which are numbered from ${first}.`,
    );
  return { topicIds: longest.map((id) => id - longest[0] + first), notices };
}

/** Whether a file belongs with some others. Agreement with the most authoritative of them settles it. */
export function compareWith(members: Part[], part: Part): Agreement {
  const agreements = members.map((member) => compareParts(member, part));
  const other = agreements.findIndex((agreement) => agreement?.difference);
  if (other < 0 || agreements[0]?.isSame) return agreements.find((agreement) => agreement?.isSame);
  return differing(`${members[other].file} and ${part.file} do not match: ${agreements[other]!.difference}.`);
}

/** A file that a project keeps with a run belongs to it, whatever a comparison says. */
function agreementWith({ parts }: RunParts, part: Part, isBundled: boolean): Agreement {
  if (isBundled) return part.recording || compareWith(parts, part)?.isSame ? SAME : undefined;
  const agreement = compareWith(parts, part);
  const rival = parts.find(({ bundle }) => bundle !== undefined && part.bundle !== undefined && bundle !== part.bundle);
  // The runs of one project are apart, however alike they are.
  const isApart = rival !== undefined && rival.input === part.input;
  return (
    (isApart ? undefined : agreement) ??
    (rival && differing(`${rival.file} and ${part.file} were saved as different runs.`))
  );
}

/** Sorts the files of models into the runs that they come from. */
export function groupIntoRuns(parts: Part[]): RunParts[] {
  const runs: RunParts[] = [];
  for (const part of byAuthority(parts.filter(({ topicIds }) => topicIds))) {
    const bundled = runs.find((run) => part.bundle && run.parts.some(({ bundle }) => bundle === part.bundle));
    const compared = (bundled ? [bundled] : runs).map((run) => ({
      run,
      agreement: agreementWith(run, part, run === bundled),
    }));
    const best = greatest(
      compared.filter(({ agreement }) => !agreement?.difference),
      ({ run, agreement }) => (agreement ? 1000 : 0) + closeness(run.parts[0].file, part.file),
    );
    if (!best) {
      runs.push({ parts: [part], unchecked: [], difference: compared[0]?.agreement?.difference });
      continue;
    }
    const { run, agreement } = best;
    const checked = run.parts.filter((member) => !run.unchecked.includes(member));
    const isChecked = agreement && (run.unchecked.length === 0 || part.recording || compareWith(checked, part)?.isSame);
    if (!isChecked) run.unchecked.push(part);
    run.parts.push(part);
  }
  return runs;
}
