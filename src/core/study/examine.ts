// What can be told about arriving files only from their contents. It runs where the parts are held.
import { joinRun } from "../join/joinRun.ts";
import { codingsIn } from "../join/labels.ts";
import type { Agreement } from "../join/match.ts";
import { byAuthority, compareWith, groupIntoRuns, type RunParts } from "../join/runs.ts";
import type { Model, Part, SavedRun } from "../model/contents.ts";
import type { FoundRun } from "./arrival.ts";
import { sampleOf } from "./identify.ts";
import type { StudyFile } from "./study.ts";

export function describeRun(
  { parts, unchecked }: RunParts,
  fileOf: (part: Part) => StudyFile,
): Omit<FoundRun, "known" | "agreement"> {
  const model = joinRun({ parts, unchecked });
  // Of several projects, the latest is on top.
  const madeOf = ({ codings }: SavedRun): number => codings.at(-1)?.made ?? 0;
  const saved = parts.flatMap((part) => part.saved ?? []).sort((a, b) => madeOf(a) - madeOf(b));
  const { codings: _, corpus: __, ...identity } = saved.findLast(({ isBackup }) => isBackup) ?? saved[0] ?? {};
  return {
    files: parts.map((part) => ({ ...fileOf(part), isChecked: !unchecked.includes(part) })),
    topics: model.topicIds.length,
    firstTopic: model.topicIds[0],
    offers: parts.flatMap(({ file, offer, notices = [] }) =>
      offer ? [{ file, remedy: offer, reason: notices.join(" ") }] : [],
    ),
    documents: sampleOf(model),
    saved: saved.length > 0 ? identity : undefined,
    codings: [...codingsIn(parts, model.topicIds[0]).map((coding) => [coding]), ...saved.map(({ codings }) => codings)],
  };
}

/** Whether some files are of a run. Only the run's proven files can prove it, but any can speak against it. */
export function compareWithRun(proven: Part[], unproven: Part[], arriving: Part[]): Agreement {
  const first = (members: Part[]): Agreement =>
    byAuthority(arriving)
      .map((part) => compareWith(byAuthority(members), part))
      .find(Boolean);
  const agreement = first(proven);
  if (agreement) return agreement;
  const doubt = first(unproven);
  return doubt?.isSame ? undefined : doubt;
}

/** The run's own files are those that agree with the first of its proven ones. The others are set aside. */
export function joinStoredRun(parts: Part[], proven: Part | undefined, firstTopic?: number): Model {
  const runs = groupIntoRuns(parts);
  const own = runs.find((run) => run.parts.includes(proven!)) ?? runs[0];
  const skipped = parts
    .filter((part) => !own.parts.includes(part))
    .map((part) => ({
      file: part.file,
      id: part.id,
      reason: compareWith(own.parts, part)?.difference ?? "It is of another run.",
    }));
  return joinRun({ ...own, firstTopic }, skipped);
}
