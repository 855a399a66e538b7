// Makes project files and links of what a session holds, as `planExport` allows.
import type { Question } from "../../core/answers/questions.ts";
import { TRAINING_FILE } from "../../core/model/training.ts";
import type { LinkOptions } from "../../core/stored/link.ts";
import { setStudy } from "../../core/study/changes.ts";
import { planExport, type ExportPlan, type ExportRequest } from "../../core/study/plan.ts";
import {
  corpusOf,
  filesOf,
  filesOfRun,
  sourcesOf,
  type PlacedRun,
  type RunId,
  type Source,
  type Study,
} from "../../core/study/study.ts";
import { asUsed } from "../../core/study/versions.ts";
import type { ViewToSend } from "../../worker/engine.ts";
import { lend } from "../../worker/lentFiles.ts";
import type { Handle } from "../../worker/protocol.ts";
import { routeToSend } from "../routeToSend.ts";
import { comparedRun, shownRun } from "../select.ts";
import { membersOf, scoredKey, scoringKey, scoredRunsOf } from "../scoring.ts";
import type { Session } from "../types.ts";
import { UNWATCHED } from "./ports.ts";
import type { Runtime } from "./runtime.ts";

/** What the user has chosen in the dialog. */
export interface Sending extends Pick<ExportRequest, "audience" | "ticked" | "isBlind"> {
  /** The runs that the user chose to leave out. */
  without?: RunId[];
}

function requestOf({ ports }: Runtime, sending: Sending, medium: ExportRequest["medium"]): ExportRequest {
  const { audience, ticked, isBlind } = sending;
  return { medium, audience, ticked, isBlind, author: ports.author(), time: ports.now() };
}

/** The run that is compared is scored on as many top words as the open one, where its files allow that. */
export function comparedHandle(session: Session): Handle | undefined {
  const other = comparedRun(session);
  if (!other) return;
  const { model, settings } = session.opened.get(other.run.id)!.handle;
  const { topWords } = session.opened.get(session.shown!.run)!.summary!.facts;
  return { model, settings: { ...settings, topWords } };
}

export const planLink = (runtime: Runtime, sending: Sending, isHosted = false): ExportPlan =>
  planExport([shownRun(runtime.session)!], requestOf(runtime, sending, isHosted ? "hosted link" : "link"));

/** `questions` are those behind what is on the screen. */
export function linkData(
  { session, ports }: Runtime,
  plan: ExportPlan,
  { questions, ...options }: Pick<LinkOptions, "allWords" | "questions" | "excerpt">,
): Promise<string> {
  const { route, concealment } = routeToSend(session, plan);
  const { handle } = session.opened.get(session.shown!.run)!;
  const view = {
    handle,
    questions,
    concealment,
    other: comparedHandle(session),
    otherName: comparedRun(session)?.run.name,
  };
  return ports.engine("link", plan, view, { ...options, filter: route.get("q") ?? undefined });
}

type Scored = Pick<Session, "scored">;

/** Of the runs that are sent, and of no other. The work is saved without it if it cannot be made. */
async function scoredRunsToSend(runtime: Runtime, study: Study, isOfSome: boolean): Promise<Scored> {
  const { scored } = runtime.session;
  const key = scoringKey(study);
  if (scored?.key === key || membersOf(study).length < 2) return { scored };
  await runtime.loader.load(filesOf(study), UNWATCHED);
  return { scored: { key, scoredRuns: await runtime.score(study, UNWATCHED, isOfSome).catch(() => undefined) } };
}

/** A run that is not open is read for the purpose. It has no handle if the browser holds none of its files. */
async function handleFor({ session, loader }: Runtime, placed: PlacedRun, scored: Scored): Promise<Handle | undefined> {
  const open = session.opened.get(placed.run.id);
  const model = scoredKey(scored, placed);
  if (open && (!open.summary || open.handle.model === model)) return open.summary && open.handle;
  const handle = { model, settings: open?.handle.settings ?? placed.run.settings };
  const result = await loader.open(placed, handle, UNWATCHED, scoredRunsOf(scored, placed));
  if (result.type === "failed") throw new Error(`${placed.run.name}: ${result.message}`);
  return result.type === "opened" && result.run.summary ? handle : undefined;
}

/** The open run first, then the rest of its study, and the run that it is compared with. */
function runsToSend(session: Session, { without = [] }: Sending): PlacedRun[] {
  const { study: whole, run: open } = shownRun(session)!;
  const study = { ...whole, runs: whole.runs.filter(({ id }) => !without.includes(id)) };
  const compared = comparedRun(session);
  const isApart = compared && compared.study !== whole && !without.includes(compared.run.id);
  const runs = [open, ...study.runs.filter((run) => run !== open)].map((run) => ({ study, run }));
  return isApart ? [...runs, compared] : runs;
}

/** For most runs the study records which files are used. For the others, only their model can tell. */
async function withUsedFiles(runtime: Runtime, placed: PlacedRun, { audience }: Sending): Promise<PlacedRun> {
  const { session, ports } = runtime;
  const { files, settings, id } = placed.run;
  const hasKeys = (session.opened.get(id)?.handle.settings ?? settings).joinBy !== undefined;
  const isInDoubt = audience === "others" && (corpusOf(placed)?.isUnread || files.some(({ isChecked }) => !isChecked));
  const handle = hasKeys || isInDoubt ? await handleFor(runtime, placed, session) : undefined;
  return handle ? asUsed(placed, await ports.engine("inUse", handle)) : placed;
}

async function planOf(runtime: Runtime, runs: PlacedRun[], sending: Sending): Promise<ExportPlan> {
  const used: PlacedRun[] = [];
  for (const placed of runs)
    used.push(sending.ticked.includes("documents") ? await withUsedFiles(runtime, placed, sending) : placed);
  return planExport(used, requestOf(runtime, sending, "file"));
}

export const planFile = (runtime: Runtime, sending: Sending): Promise<ExportPlan> =>
  runtime.whileHolding(() => planOf(runtime, runsToSend(runtime.session, sending), sending));

export interface Packed {
  bytes: Uint8Array<ArrayBuffer>;
  plan: ExportPlan;
  /** The names of the runs that could not go in. */
  left: string[];
  /** The names of the files that were asked for, and that the browser does not hold. */
  lacking: string[];
}

async function blobsOf({ session, loader }: Runtime, plan: ExportPlan): Promise<[Source, Blob | undefined][]> {
  const missing = new Set([...session.opened.values()].flatMap((open) => open.missing.map(({ source }) => source.id)));
  const files = [...plan.runs.flatMap((run) => run.files), ...plan.files];
  const blobs: [Source, Blob | undefined][] = [];
  for (const source of new Map(sourcesOf(files).map((source) => [source.id, source])).values())
    blobs.push([source, missing.has(source.id) ? undefined : await loader.blobOf(source, UNWATCHED)]);
  return blobs;
}

const tablesOf = (placed: PlacedRun): string[] =>
  filesOfRun(placed).flatMap(({ kind, name }) => (kind === "text" ? [] : name));

async function pack(runtime: Runtime, sending: Sending, questions: Question[]): Promise<Packed> {
  const { session, ports } = runtime;
  const all = runsToSend(session, sending);
  const scored = await scoredRunsToSend(runtime, all[0].study, Boolean(sending.without?.length));
  const handles = new Map<PlacedRun, Handle | undefined>();
  for (const placed of all) handles.set(placed, await handleFor(runtime, placed, scored));
  const runs = all.filter((placed) => handles.get(placed));
  const plan = await planOf(runtime, runs, sending);
  const compared = runs.find(({ run }) => run === comparedRun(session)?.run);
  const shown = {
    questions,
    concealment: routeToSend(session, plan).concealment,
    other: compared && comparedHandle(session),
    otherName: compared?.run.name,
  };
  const views = runs.map((placed, index): ViewToSend => ({
    handle: handles.get(placed)!,
    ...(index === 0 ? shown : { questions: [], concealment: { values: [], files: tablesOf(placed) } }),
  }));
  const blobs = await blobsOf(runtime, plan);
  const held = blobs.flatMap(([source, blob]) => (blob ? [{ source, blob }] : []));
  const lent = held.map(({ source, blob }) => ({ ...source, size: blob.size }));
  return {
    bytes: await ports.engine("project", plan, views, lent, lend(held.map(({ blob }) => blob))),
    plan,
    left: all.filter((placed) => !runs.includes(placed)).map(({ run }) => run.name),
    lacking: blobs.flatMap(([{ kind, name }, blob]) => (blob || kind === "embedded" ? [] : name)),
  };
}

/** Whether losing the browser's copy would now lose nothing that cannot be dropped again. */
function holdsAllWork({ runs }: Study, { plan, left, lacking }: Packed): boolean {
  const { decisions, handIns, documents } = plan.holds;
  const isTrainedHere = runs.some(({ files }) =>
    files.some(({ pieces = [] }) => pieces.some(({ name }) => name === TRAINING_FILE)),
  );
  return (
    decisions &&
    left.length === 0 &&
    runs.every(({ id }) => plan.runs.some((run) => run.id === id)) &&
    (handIns || runs.every((run) => run.handIns.length === 0)) &&
    (!isTrainedHere || (documents && lacking.length === 0))
  );
}

/** `questions` are those behind what is on the screen. */
export async function projectOf(runtime: Runtime, sending: Sending, questions: Question[]): Promise<Packed> {
  const { study } = shownRun(runtime.session)!;
  const packed = await runtime.whileHolding(() => pack(runtime, sending, questions));
  if (holdsAllWork(study, packed))
    runtime.dispatch({ type: "changed", changes: [setStudy(study, { hasNewWork: false })] });
  return packed;
}
