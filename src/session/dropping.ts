import { group } from "d3";
import { located } from "../core/model/errors.ts";
import { LIMITS } from "../core/model/limits.ts";
import type { ReadOptions } from "../core/model/readOptions.ts";
import type { Arrival, Intent, Notice } from "../core/study/arrival.ts";
import { isNamedAsState } from "../core/study/naming.ts";
import type { RunId } from "../core/study/study.ts";
import { counted } from "../core/text/counts.ts";
import type { SourceChoice } from "../worker/protocol.ts";
import { examined, placeFiles } from "./arriving.ts";
import { visibleRun } from "./select.ts";
import { notify, queued } from "./steps.ts";
import type { FileOrigin, Session, SessionEvent, UserQuestion } from "./types.ts";

const enqueue = (session: Session, sources: SourceChoice[], purpose: Intent["purpose"], revises?: RunId): Session =>
  queued(session, { kind: "arrive", origin: { kind: "sources", sources }, intent: { purpose }, revises });

export const asked = (session: Session, run: RunId, origin: FileOrigin): Session =>
  queued({ ...session, notices: [] }, { kind: "arrive", origin, intent: { purpose: "open" }, current: run });

const FEWEST_FOR_HEAD_START = 3;

/** The first of many states opens alone, under the names that the whole drop would give. */
function withHeadStart(session: Session, sources: SourceChoice[]): Session {
  const states = sources.filter(({ source }) => isNamedAsState(source.name));
  const isWorthwhile = states.length >= FEWEST_FOR_HEAD_START && states.length <= LIMITS.runs.most;
  if (!isWorthwhile || visibleRun(session) || session.task) return session;
  const origin = { kind: "sources" as const, sources: [states[0]], among: states.map(({ source }) => source.name) };
  return queued(session, { kind: "arrive", origin, intent: { purpose: "open" }, isHeadStart: true });
}

/** What was read and then not opened, since its question went unanswered. */
function unanswered(question: UserQuestion): Notice {
  const arrival = question.kind === "placement" ? question.arrival : question.waiting?.arrival;
  const names =
    question.kind === "remedy" && !arrival ? [question.file.file] : arrival!.sources.map(({ source }) => source.name);
  return { tone: "warning", text: `Not opened: ${names.length === 1 ? names[0] : counted(names.length, "file")}.` };
}

/** A drop waits for one that is being read, and takes the place of a question about an earlier one. */
export function dropped(session: Session, { sources, purpose, revises }: SessionEvent & { type: "dropped" }): Session {
  const notices = [...(session.task ? session.notices : []), ...session.questions.map(unanswered)];
  const next = { ...session, questions: [], notices, workerEnded: undefined };
  if (sources.length > 0) return enqueue(withHeadStart(next, sources), sources, purpose, revises);
  return notify(next, { tone: "error", text: "There is no file in that. Drop a file, several files or a folder." });
}

type Unread = Arrival["skipped"][number];
type Asking = UserQuestion & { kind: "remedy" };

/** The files that a question's answer may serve: its own and, for an encoding, the others of the drop that need one. */
export function filesAskedAbout([question, ...others]: UserQuestion[]): Unread[] {
  if (question?.kind !== "remedy") return [];
  const { file, waiting } = question;
  const rest =
    waiting?.arrival.skipped ??
    others.flatMap((other) => (other.kind === "remedy" && !other.waiting ? other.file : []));
  const needsEncoding = ({ remedy }: Unread): boolean => remedy?.kind === "encoding";
  const isAlike = (other: Unread): boolean => other !== file && needsEncoding(other);
  return [file, ...(needsEncoding(file) ? rest.filter(isAlike) : [])];
}

function remedied(session: Session, { waiting }: Asking, files: Unread[], answer: ReadOptions): Session {
  const bySource = group(files, ({ source }) => source.id);
  const answered = (choice: SourceChoice): SourceChoice => {
    const inner = (bySource.get(choice.source.id) ?? []).map(({ file, options }): [string, ReadOptions] => [
      file,
      { ...choice.options, ...choice.inner?.[file], ...options, ...answer },
    ]);
    return { ...choice, inner: { ...choice.inner, ...Object.fromEntries(inner) } };
  };
  if (waiting) {
    const { purpose } = waiting.job.intent;
    const again = purpose === "compare" || purpose === "texts" ? purpose : "open";
    return enqueue(session, waiting.arrival.sources.map(answered), again);
  }
  const sources = Array.from(bySource.values(), (own) =>
    answered({ source: own[0].source, options: {}, only: own.map(({ file }) => file) }),
  );
  return enqueue(session, sources, "open");
}

function declined(session: Session, { waiting }: Asking, files: Unread[]): Session {
  const asSkipped = (file: Unread): Unread => ({ ...file, remedy: undefined });
  if (!waiting) {
    const details = files.map((file) => located(file.reason, file));
    const notice =
      files.length === 1
        ? { text: `Skipped ${details[0]}` }
        : { text: `Skipped ${counted(files.length, "file")}.`, details };
    return notify(
      { ...session, skipped: [...session.skipped, ...files.map(asSkipped)] },
      { tone: "warning", ...notice },
    );
  }
  const { arrival, job } = waiting;
  const skipped = arrival.skipped.flatMap((each) =>
    !files.includes(each) ? [each] : each.isOffer ? [] : [asSkipped(each)],
  );
  return examined(session, job, { ...arrival, skipped });
}

export function answered(before: Session, event: SessionEvent & { type: "placed" | "remedied" | "declined" }): Session {
  const [question, ...others] = before.questions;
  if (question?.kind !== "remedy") {
    const session = { ...before, questions: others };
    return question && event.type === "placed"
      ? placeFiles(session, question.job, question.arrival, event.placement)
      : session;
  }
  const files = event.type !== "placed" && event.isForAll ? filesAskedAbout(before.questions) : [question.file];
  const session = {
    ...before,
    questions: others.filter((other) => other.kind !== "remedy" || !files.includes(other.file)),
  };
  return event.type === "remedied"
    ? remedied(session, question, files, event.options)
    : declined(session, question, files);
}
