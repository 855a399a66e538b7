import { settingKeys, settingsIn, settingsOver } from "../core/model/settings.ts";
import type { SkippedFile } from "../core/model/contents.ts";
import { fittingFor, type Arrival, type Placement } from "../core/study/arrival.ts";
import { setRun } from "../core/study/changes.ts";
import { openDifferences } from "../core/study/codings.ts";
import { filesOf, findRun, type PlacedRun } from "../core/study/study.ts";
import { FRESH_ROUTE, routeToRun, SOURCE_KEYS, without } from "./route.ts";
import { modelKey, routedRun, shownRun, visibleRun } from "./select.ts";
import { change, navigate, notify, restoreRoute } from "./steps.ts";
import { showTexts, showTrained } from "./training.ts";
import type { ArrivalJob, Examined, Session, UserQuestion } from "./types.ts";

/** Shows the run that the user's own drop made or added to. */
function showDropped(before: Session, session: Session, { run }: PlacedRun, compares: boolean): Session {
  const current = visibleRun(before);
  if (compares && current && current.run.id !== run.id)
    return navigate(session, { view: "compare", with: run.id }, "push");
  if (compares && current) {
    session = notify(session, {
      tone: "warning",
      text: "That is the run that is open. To compare it, choose another.",
    });
  }
  const earlier = findRun(before.studies, run.id)?.run;
  const isDisputed = openDifferences(run).length > (earlier ? openDifferences(earlier).length : 0);
  const review = isDisputed ? { view: "decisions" } : {};
  // Dropping the file that a reload asked for returns to the view that was open.
  if (routedRun(session)?.run.id !== run.id || session.params.get("view") === "start") {
    return navigate(session, { ...FRESH_ROUTE, ...routeToRun(run), ...review }, "push");
  }
  // A link's labels are stored by now, and must not come again on top of what this drop brought.
  const settings = settingKeys(settingsOver(run.settings, settingsIn(session.params)));
  const isUnchanged =
    earlier && modelKey(findRun(before.studies, run.id)!) === modelKey(findRun(session.studies, run.id)!);
  const source = isUnchanged ? {} : { ...without(SOURCE_KEYS), model: run.id };
  return navigate(navigate(session, { ...source, ...settings, labels: undefined }, "replace"), review, "push");
}

/** A hosted file comes again with every reload, and is asked about only once. */
const wasRead = ({ studies }: Session, { file, source }: Arrival["skipped"][number]): boolean =>
  studies.flatMap(filesOf).some((each) => each.name === file && each.source.id === source.id);

/** A model's own file is asked about first. Texts and metadata can follow once the run is open. */
const holdsUpDrop = ({ remedy, cause }: SkippedFile): boolean =>
  remedy !== undefined && (cause === "damage" || remedy.kind !== "encoding");

export function placeFiles(before: Session, job: ArrivalJob, arrival: Examined, placement?: Placement): Session {
  const { changes, notices, runs } = arrival.fileArrival(before.studies, arrival, job.intent, placement);
  const aliases = new Map(before.aliases);
  if (job.alias && runs.length > 0) aliases.set(job.alias, runs[0]);
  for (const [index, { saved }] of arrival.runs.entries()) if (saved?.id) aliases.set(saved.id, runs[index]);
  let session: Session = { ...notify(change(before, changes), ...notices), aliases };

  // Of many runs, the one that the user is looking at stays on the screen.
  const first = runs.find((id) => job.intent.purpose === "open" && id === visibleRun(before)?.run.id) ?? runs[0];
  const fitting = fittingFor(arrival, placement);
  // The keys that the route gave are in the corpus now.
  const open = findRun(session.studies, arrival.current);
  if (job.joinBy && open && open.run.corpus !== findRun(before.studies, arrival.current)!.run.corpus) {
    const settings = { ...open.run.settings, joinBy: undefined };
    const cleared = change(session, [setRun(open, { settings })]);
    session = navigate(cleared, { join: undefined }, "replace");
  }
  const placed = findRun(session.studies, first ?? (changes.length > 0 ? arrival.current : undefined));
  const toTrain = new Set(fitting.toTrain);
  const questions = arrival.skipped.filter((each) => each.remedy && !wasRead(session, each));
  const isSameStudy = !placed || placed.study.id === shownRun(before)?.study.id;
  session = {
    ...session,
    questions: [...session.questions, ...questions.map((each): UserQuestion => ({ kind: "remedy", file: each }))],
    skipped: [
      ...(isSameStudy ? session.skipped : []),
      ...arrival.skipped.filter(({ remedy }) => !remedy),
      ...fitting.skipped.filter(({ id }) => !toTrain.has(id)),
    ],
  };

  const texts = arrival.companions.filter(({ id }) => toTrain.has(id));
  if (!placed && toTrain.size > 0) return showTexts(session, texts, job.revises);
  const isNew = findRun(before.studies, placed?.run.id) === undefined;
  if (placed && job.order) return showTrained(session, job, placed, isNew);
  if (placed && arrival.show) return arrival.show(session, placed, isNew);
  if (!placed) return job.alias ? restoreRoute(session) : session;
  if (job.origin.kind === "sources" || job.origin.kind === "held") {
    return showDropped(before, session, placed, runs.length > 0 && (placement ?? job.intent.purpose) === "compare");
  }
  const saved = arrival.runs[runs.indexOf(routedRun(session)?.run.id ?? "")]?.saved;
  return saved
    ? navigate(session, settingKeys(settingsOver(saved.settings, settingsIn(session.params))), "replace")
    : session;
}

export function examined(session: Session, job: ArrivalJob, arrival: Examined): Session {
  const unread = arrival.skipped.find(holdsUpDrop);
  const ask = (question: UserQuestion): Session => ({ ...session, questions: [question, ...session.questions] });
  if (unread) return ask({ kind: "remedy", file: unread, waiting: { arrival, job } });
  const question = arrival.questionAbout(session.studies, arrival, job.intent);
  return question ? ask({ kind: "placement", question, arrival, job }) : placeFiles(session, job, arrival);
}
