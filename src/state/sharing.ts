import { isEmpty, NO_DECISIONS, overlay, withoutBlanks } from "../core/model/decisions.ts";
import type { Excerpt } from "../core/stored/excerpt.ts";
import { embed } from "../core/stored/html.ts";
import { packCodings } from "../core/stored/linkedCodings.ts";
import { corpusFilesOf, corpusOf, filesOfRun, type PlacedRun } from "../core/study/study.ts";
import { linkData, planLink, projectOf, type Packed, type Sending } from "../session/edge/sending.ts";
import { EXAMPLE, EXAMPLE_RUNS, isExample, isExampleRun, SECOND_RUN_FILE } from "../session/example.ts";
import { canBeShort, codingShownBy, excerptsOf, SHORT_LINK } from "../session/excerpts.ts";
import { isPrivateHost } from "../session/reach.ts";
import {
  changedEntries,
  changedParams,
  fragmentOf,
  SECOND_RUN,
  sourceChanges,
  without,
  type Changes,
} from "../session/route.ts";
import { routeToSend } from "../session/routeToSend.ts";
import { comparedRun, shownRun } from "../session/select.ts";
import { scoredRunsOf } from "../session/scoring.ts";
import { shownMeasures, shownQuestions } from "./answers.ts";
import { hostedUrl, isLoopback } from "./hosted.ts";
import { singleFilePage } from "./offline.ts";
import { runtime } from "./session.ts";

export interface LinkChoices extends Pick<Sending, "ticked" | "isBlind"> {
  allWords?: boolean;
  /** The link holds only what the view shows. */
  isShort?: boolean;
  /** Keys of the user's route that the link goes without. */
  leftOut?: string[];
  /** Where a published copy of the page is, if not here. */
  address?: string;
}

export const isLocalPage = location.protocol === "file:" || isLoopback(location);
/** A link to it opens at most within the user's own network. */
export const isPrivatePage = isLocalPage || isPrivateHost(location.hostname);

const isSecondRun = ({ run }: PlacedRun): boolean => run.files.some(({ source }) => source.id === SECOND_RUN_FILE);

/** Whether the run's address gives all the files that the user has of it. */
function isAllHosted(placed: PlacedRun): boolean {
  const fetched = new Set(placed.run.hosted?.files);
  const own = new Set(
    filesOfRun(placed)
      .filter(({ id, kind }) => kind !== "saved results" || fetched.has(id))
      .map(({ id }) => id),
  );
  return own.size === fetched.size && [...own].every((id) => fetched.has(id));
}

/** The keys of a link that fetch what the view shows, if the recipient would get from them all that the user has. */
export function hostedSource(published?: string): Changes | undefined {
  const { session } = runtime;
  const placed = shownRun(session)!;
  const { study, run } = placed;
  if (!run.hosted || !isAllHosted(placed)) return;
  const { address } = run.hosted;
  const params = new URLSearchParams(address);
  const urls = [...params.getAll("src"), ...params.getAll("list")];
  if (published && urls.some((url) => isLoopback(hostedUrl(url)))) return;
  // Someone who can open a public page may still not reach files that lie in a private network.
  const page = published && URL.canParse(published) ? new URL(published) : location;
  if (!isPrivateHost(page.hostname) && urls.some((url) => isPrivateHost(hostedUrl(url).hostname))) return;

  const fetched = study.runs.filter((each) => each.hosted?.address === address && isAllHosted({ study, run: each }));
  const isWholeExample =
    isExample(run) &&
    study.runs.length === 1 + Object.keys(EXAMPLE_RUNS).length &&
    study.runs.every((each) => each === run || isExampleRun(each));
  const isScored = scoredRunsOf(session, placed) !== undefined;
  if (isScored && !isWholeExample && fetched.length < study.runs.length) return;
  const other = comparedRun(session);
  const otherName =
    other && (isSecondRun(other) ? SECOND_RUN : fetched.find((each) => each === other.run)?.fingerprints[0]);
  if (other && !otherName && session.params.get("view") === "compare") return;
  return {
    ...sourceChanges(address),
    run: study.runs.some((each) => each !== run && each.hosted?.address === address) ? run.fingerprints[0] : undefined,
    runs: isScored && isWholeExample ? EXAMPLE : undefined,
    with: otherName,
  };
}

/** The keys that have a recipient join the fetched tables as the user has chosen to. */
function chosenJoins(placed: PlacedRun): string[] {
  const names = new Map(corpusFilesOf(placed).map(({ id, name }) => [id, name]));
  const joins = corpusOf(placed)?.metadata.filter(({ footing }) => footing === "chosen") ?? [];
  return joins.map(({ file, choice }) => `${names.get(file)}:${choice}`);
}

export interface MadeLink {
  link: string;
  /** All that it holds, in words. */
  list: string[];
  /** Which results it holds, if it is a short link. */
  excerpt?: Excerpt;
}

export async function linkToView(choices: LinkChoices): Promise<MadeLink> {
  const { ticked, isBlind, allWords = false, isShort, address, leftOut = [] } = choices;
  const { session } = runtime;
  const placed = shownRun(session)!;
  const hosted = hostedSource(address);
  const { facts } = session.opened.get(placed.run.id)!.summary!;
  const isExcerpt = !hosted && (isShort || facts.excerpt !== undefined) && canBeShort(session.params);
  const allowed = ticked.filter((each) => !(isExcerpt && each === "documents"));
  const plan = planLink(runtime, { audience: "others", ticked: allowed, isBlind }, hosted !== undefined);
  // Of each person's decisions, a short link has those that its view shows.
  const isPartial = isExcerpt || isShort || undefined;
  const codings = plan.runs[0].codings.map((coding) => (isPartial ? codingShownBy(session.params, coding) : coding));
  const route = changedParams(routeToSend(session, plan, codings).route, without(leftOut));
  const decisions = withoutBlanks(codings.reduce(overlay, NO_DECISIONS));
  const labels = codings.every(isEmpty) ? undefined : packCodings({ codings, isExcerpt: isPartial });

  function linkFrom(source: Changes, more: Changes = {}): string {
    const params = new URLSearchParams([...changedEntries(new URLSearchParams(), source), ...route]);
    return (address ?? location.href).replace(/#.*/, "") + fragmentOf(changedParams(params, { ...more, labels }));
  }
  async function holding(excerpt?: Excerpt): Promise<MadeLink> {
    const data = await linkData(runtime, plan, { questions: shownQuestions(), allWords, excerpt });
    return { link: linkFrom({ data }), list: plan.list, excerpt };
  }

  if (hosted) {
    const skip = new Set([hosted.skip ?? [], isBlind ? (placed.run.hosted!.labels ?? []) : []].flat().map(String));
    // With its fingerprint the decisions also find a run that the recipient has from elsewhere.
    const run = labels && !isExample(placed.run) ? placed.run.fingerprints[0] : hosted.run;
    const join = [...chosenJoins(placed), ...route.getAll("join")];
    return { link: linkFrom({ ...hosted, run, skip: [...skip] }, { join }), list: plan.list };
  }
  if (!isExcerpt) return holding();
  const excerpts = excerptsOf(route, shownMeasures(), decisions, facts.topWords);
  for (const excerpt of excerpts) {
    const made = await holding(excerpt);
    if (made.link.length <= SHORT_LINK) return made;
  }
  return holding(excerpts[0]);
}

/** The open study as a project or as a single HTML file. */
export async function studyFile(kind: "project" | "html", sending: Sending): Promise<Packed & { content: BlobPart }> {
  const page = kind === "html" ? await singleFilePage() : undefined;
  if (kind === "html" && !page)
    throw new Error("The page’s server cannot be reached. The project file does not need it.");
  const packed = await projectOf(runtime, sending, shownQuestions());
  if (!page) return { ...packed, content: packed.bytes };
  const { session } = runtime;
  const compared = packed.plan.runs.find(({ id }) => id === comparedRun(session)?.run.id);
  const view = changedParams(routeToSend(session, packed.plan).route, { with: compared?.id, present: undefined });
  return { ...packed, content: embed(page, packed.bytes, view.toString()) };
}
