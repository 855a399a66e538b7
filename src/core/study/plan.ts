// The one place that says what leaves the computer. Writers only serialise its plan, and the dialog shows its list.
import { groups, sort, sum } from "d3";
import type { CorpusContents } from "../model/corpus.ts";
import { unmatchedIdsOf, withoutFiles } from "../model/corpusVersions.ts";
import {
  coderName,
  isEmpty,
  withoutBlanks,
  type Coding,
  type Decisions,
  type FirstVerdicts,
} from "../model/decisions.ts";
import { verdictsIn } from "../model/independence.ts";
import { hash } from "../text/hash.ts";
import { counted, listed } from "../text/counts.ts";
import { folderOf } from "../text/paths.ts";
import { othersCodings, ownDecisions, sealedCodings, shownDecisions } from "./codings.ts";
import { DISCLOSURES, leavingValues, linesAbout, RUN_FIELDS, STUDY_FIELDS, type Disclosure } from "./fields.ts";
import { ownVerdicts } from "./freezing.ts";
import { corpusOf, filesIn, placesOf, type PlacedRun, type RunId, type StudyFile, type StudyId } from "./study.ts";

export type Audience = "self" | "others";

export const DEFAULT_TICKS: Record<Audience, Disclosure[]> = { self: [...DISCLOSURES], others: ["decisions"] };

export interface ExportRequest {
  /** A `hosted link` names files that are public already, and holds no results itself. */
  medium: "link" | "hosted link" | "file";
  audience: Audience;
  ticked: Disclosure[];
  /** It then holds nobody's decisions, whatever is ticked. */
  isBlind?: boolean;
  author?: string;
  time: number;
}

export interface PlannedRun {
  id: RunId;
  name: string;
  fingerprints: string[];
  files: StudyFile[];
  corpus?: CorpusContents;
  /** Each person's, the sender's own last. */
  codings: Coding[];
  /** Of the fields that leave as they are. */
  values: Record<string, unknown>;
}

export interface ExportPlan {
  study: { id: StudyId; name: string };
  studyValues: Record<string, unknown>;
  /** The one that is shown comes first. */
  runs: PlannedRun[];
  /** The texts and metadata of their corpora, each once. */
  files: StudyFile[];
  holds: Record<Disclosure, boolean>;
  isBackup: boolean;
  isBlind: boolean;
  /** All that it holds, in words. */
  list: string[];
}

const ABOUT_DECISIONS: Disclosure[] = ["decisions", "received", "handIns"];

function holdsOf({ medium, ticked, isBlind }: ExportRequest): ExportPlan["holds"] {
  const isHeld = (disclosure: Disclosure): boolean => {
    if (isBlind && ABOUT_DECISIONS.includes(disclosure)) return false;
    if (disclosure === "handIns" && medium !== "file") return false;
    if (disclosure === "values" && isHeld("documents")) return true;
    return ticked.includes(disclosure) || (disclosure === "documents" && medium === "hosted link");
  };
  return Object.fromEntries(DISCLOSURES.map((each) => [each, isHeld(each)])) as ExportPlan["holds"];
}

/** A coder who gave no name is known by the name of a file. */
function withoutFileName(coding: Coding): Coding {
  const { coder } = coding;
  return { ...coding, from: "an unnamed coder", coder: coder?.startsWith("file ") ? `file ${hash(coder)}` : coder };
}

/** Until the coding is frozen, only the verdicts that are not the user's independent ones need saying. */
function firstVerdictsOf({ run }: PlacedRun, sent: Decisions): FirstVerdicts | undefined {
  if (run.frozen) return run.firstVerdicts;
  const [stated, independent] = [verdictsIn(sent), ownVerdicts(run)];
  const ids = Object.keys({ ...stated, ...independent }).filter((id) => stated[id] !== independent[id]);
  return ids.length > 0 ? Object.fromEntries(ids.map((id) => [id, independent[id] ?? ""])) : undefined;
}

function codingsOf(placed: PlacedRun, holds: ExportPlan["holds"], { time, author, audience }: ExportRequest): Coding[] {
  const { study, run } = placed;
  const stopped = new Set(shownDecisions(placed).stoplist);
  const sealed = audience === "self" ? sealedCodings(run) : [];
  const others = (holds.received ? [...othersCodings(placed), ...sealed] : [])
    .map((coding) => ({
      ...coding,
      id: undefined,
      stoplist: coding.stoplist.filter((word) => coding.isSealed || stopped.has(word)),
    }))
    .map((coding) => (holds.documents ? coding : withoutFileName(coding)));
  if (!holds.decisions) return others;
  // Cleared fields go too, since the recipient may still have what was cleared.
  const own = ownDecisions(placed);
  const history = { firstVerdicts: firstVerdictsOf(placed, own), frozen: run.frozen, continues: run.continues };
  return [...others, { from: "", coder: study.coder, made: time, author: author || undefined, ...history, ...own }];
}

/** A file leaves because a run uses it. Only a copy for oneself keeps those that match nothing so far. */
function corpusToSend(placed: PlacedRun, audience: Audience): CorpusContents | undefined {
  const corpus = corpusOf(placed);
  if (!corpus) return;
  return audience === "self" ? corpus : withoutFiles(corpus, unmatchedIdsOf(corpus));
}

const MOST_NAMED = 40;
/** More files than this in one folder are counted, so that those that lie elsewhere stay in sight. */
const MOST_NAMED_IN_FOLDER = 4;

function fileLines(files: StudyFile[]): string[] {
  const names = files.flatMap(placesOf).map(({ name }) => name);
  if (names.length === 0) return [];
  const items = sort(groups(names, folderOf), ([, own]) => Number(own.length > MOST_NAMED_IN_FOLDER)).flatMap(
    ([folder, own]) => {
      const distinct = groups(own, (name) => name);
      if (distinct.length > MOST_NAMED_IN_FOLDER && folder) return `${counted(own.length, "file")} in ${folder}`;
      return distinct.map(([name, { length }]) => (length > 1 ? `${name} (${length} times)` : name));
    },
  );
  const named = listed([
    ...items.slice(0, MOST_NAMED),
    ...(items.length > MOST_NAMED ? [`${items.length - MOST_NAMED} more`] : []),
  ]);
  const hasState = files.some(({ kind }) => kind === "state");
  const hasWorkspace = names.some((name) => /\.(rdata|rda)(\/|$)/i.test(name));
  return [
    `${counted(names.length, "file")}, whole: ${named}.${hasState ? " A state reveals the text of the documents." : ""}${hasWorkspace ? " An R workspace goes with all that it holds." : ""}`,
  ];
}

function decisionLines({ runs }: Omit<ExportPlan, "list">, own: string): string[] {
  const sent = runs.flatMap((run) => run.codings);
  const codings = sent.filter((coding) => !isEmpty(withoutBlanks(coding)));
  const mine = codings.filter(({ coder }) => coder === own);
  const others = [...new Set(codings.filter(({ coder }) => coder !== own).map(coderName))];
  const topics = sum(mine, (coding) => Object.keys(withoutBlanks(coding).topics).length);
  const words = new Set(mine.flatMap(({ stoplist }) => stoplist)).size;
  const extent = [
    topics > 0 && `labels, verdicts and notes on ${counted(topics, "topic")}`,
    words > 0 && counted(words, "stop word"),
  ];
  const hasCleared = sent.some(
    ({ coder, topics }) => coder === own && Object.values(topics).some((each) => Object.values(each).includes("")),
  );

  return [
    mine.length > 0 &&
      `Your ${extent.filter(Boolean).join(", and ")}${mine[0].author ? `, under the name ${mine[0].author}` : ""}.`,
    hasCleared && "Which of the labels, verdicts and notes you have cleared.",
    others.length > 0 && `The decisions from ${listed(others)}.`,
  ].filter((line) => line !== false);
}

function listOf(plan: Omit<ExportPlan, "list">, { medium }: ExportRequest, coder: string): string[] {
  const { study, runs, files, holds } = plan;
  const named = runs.length === 1 ? `the run “${runs[0].name}”` : `${counted(runs.length, "run")}, with their names,`;
  const results = `The top words and measures of ${named} of the study “${study.name}”.`;
  const ofView = holds.documents
    ? "The names, text and metadata of the documents in the view."
    : `The view, with the names of its columns and its axes of years or numbers${holds.values ? ", and the names of its groups" : ""}.`;
  const first = {
    "hosted link": ["The address of the model’s files, which are public, and the view."],
    link: [results, ofView],
    file: [
      results,
      ...(holds.documents
        ? fileLines([...runs.flatMap((run) => run.files), ...files])
        : ["Each word’s weight in each topic.", ofView]),
    ],
  };
  const ofFields = [
    ...linesAbout(
      RUN_FIELDS,
      runs.map(({ values }) => values),
    ),
    ...linesAbout(STUDY_FIELDS, [plan.studyValues]),
  ];
  return [...first[medium], ...decisionLines(plan, coder), ...new Set(ofFields)];
}

/** `placed` are the runs that go, the one that is shown first. */
export function planExport(placed: PlacedRun[], request: ExportRequest): ExportPlan {
  const { study } = placed[0];
  const holds = holdsOf(request);
  const hasFiles = holds.documents && request.medium === "file";
  const runs = placed.map((each): PlannedRun => {
    const { id, name, fingerprints, files } = each.run;
    // The run of another study comes without that study's stoplist.
    const codings = codingsOf(each, holds, request).map((coding) =>
      each.study.id === study.id ? coding : { ...coding, stoplist: [] },
    );
    return {
      id,
      name,
      fingerprints,
      files: hasFiles ? files.filter(({ kind }) => kind !== "saved results") : [],
      corpus: hasFiles ? corpusToSend(each, request.audience) : undefined,
      codings,
      values: leavingValues(RUN_FIELDS, each.run, holds),
    };
  });
  const files = new Map(
    placed.flatMap((each, index) => filesIn(each.study, runs[index].corpus)).map((file) => [file.id, file]),
  );
  const plan = {
    study: { id: study.id, name: study.name },
    studyValues: leavingValues(STUDY_FIELDS, study, holds),
    runs,
    files: [...files.values()],
    holds,
    isBackup: request.audience === "self",
    isBlind: Boolean(request.isBlind),
  };
  return { ...plan, list: listOf(plan, request, study.coder) };
}
