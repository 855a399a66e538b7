// What the route still needs before it can be shown, in the order in which it is to be done.
import { settingsIn, type Settings } from "../core/model/settings.ts";
import type { Intent } from "../core/study/arrival.ts";
import { findRun, type PlacedRun } from "../core/study/study.ts";
import { lacksExampleRuns } from "./example.ts";
import { EMBEDDED, isStudyView, SECOND_RUN, sourceIn } from "./route.ts";
import { routedOther, routedRun } from "./select.ts";
import { scoredKey, scoredRunsOf } from "./scoring.ts";
import type { FileOrigin, Job, Session } from "./types.ts";

interface RouteNeed {
  name: string;
  job: Job;
}

function sourceNeed(session: Session, alias: string, origin: FileOrigin, intent: Intent): RouteNeed[] {
  const job: Job = {
    kind: "arrive",
    origin,
    intent,
    alias,
    isBlind: origin.kind === "address" && session.params.has("blind") && !origin.address.startsWith("data="),
    current: intent.purpose === "compare" ? session.shown?.run : undefined,
  };
  return findRun(session.studies, session.aliases.get(alias)) ? [] : [{ name: `source ${alias}`, job }];
}

function runNeeds(session: Session, placed: PlacedRun, settings: Settings): RouteNeed[] {
  const { id: run, unread } = placed.run;
  const needs: RouteNeed[] = [];
  if (unread)
    needs.push({ name: `unread ${run}`, job: { kind: "arrive", origin: unread, intent: { purpose: "link", run } } });
  const handle = { model: scoredKey(session, placed), settings };
  const name = `open ${JSON.stringify(handle)}`;
  if (name !== `open ${JSON.stringify(session.opened.get(run)?.handle)}`)
    needs.push({ name, job: { kind: "open", run, handle, scoredRuns: scoredRunsOf(session, placed) } });
  return needs;
}

export function needsOf(session: Session): RouteNeed[] {
  const { params, isExported } = session;
  const address = params.has("model") ? "" : sourceIn(params);
  const placed = routedRun(session);
  const other = routedOther(session);
  const payload = params.get("labels");
  const needs = [
    ...(isExported ? sourceNeed(session, EMBEDDED, { kind: "embedded" }, { purpose: "link" }) : []),
    ...(address ? sourceNeed(session, address, { kind: "address", address }, { purpose: "link" }) : []),
  ];
  if (placed && payload !== null) {
    needs.push({ name: `codings ${placed.run.id} ${payload}`, job: { kind: "codings", run: placed.run.id, payload } });
  }
  if (placed) needs.push(...runNeeds(session, placed, settingsIn(params)));
  if (placed && session.shown?.run === placed.run.id) {
    if (params.get("with") === SECOND_RUN)
      needs.push(...sourceNeed(session, SECOND_RUN, { kind: "second run" }, { purpose: "compare" }));
    if (!isExported && (isStudyView(params) || params.has("runs")) && lacksExampleRuns(placed))
      needs.push(...sourceNeed(session, "example runs", { kind: "example runs" }, { purpose: "compare" }));
    if (other && other.run !== placed.run) needs.push(...runNeeds(session, other, other.run.settings));
  }
  return needs.filter(({ name }) => !session.triedNeeds.includes(name));
}
