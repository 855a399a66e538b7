import type { Settings } from "../core/model/settings.ts";
import { setRun, setStudy } from "../core/study/changes.ts";
import { adopt } from "../core/study/repaired.ts";
import { findRun, type PlacedRun, type Repaired, type Run } from "../core/study/study.ts";
import { userChange } from "./editing.ts";
import { fragmentOf, routeToRun, type Changes } from "./route.ts";
import { navigate, notify } from "./steps.ts";
import type { RepairOrder, Session } from "./types.ts";

/** A repaired run has tokens and priors of its own, and is otherwise looked at as its parent was. */
export const inheritedSettings = ({ alpha: _a, beta: _b, estimate: _e, ...settings }: Settings): Settings => settings;

/** From one topic's screen it leads to another's, and from anywhere else to the table. */
export function routeToTopic(params: URLSearchParams, run: Run, topic: number | undefined): Changes {
  const view = params.get("view") ?? "";
  const staysOnTopic = ["topic", "triage"].includes(view) && topic !== undefined;
  return { ...routeToRun(run), with: undefined, ...(staysOnTopic ? { view, topic } : { view: "topics" }) };
}

export function topicIn(params: URLSearchParams, unless: number[]): number | undefined {
  const topic = Number(params.get("topic") ?? NaN);
  return Number.isInteger(topic) && !unless.includes(topic) ? topic : undefined;
}

/** The same repairs give the same run again, which then keeps the decisions that it has. */
export function showRepaired(before: Session, child: PlacedRun, isNew: boolean, order: RepairOrder, outcome: Repaired) {
  const parent = findRun(before.studies, order.run);

  const fields = { settings: inheritedSettings(order.handle.settings), confirmed: parent?.run.confirmed };
  const session =
    isNew && parent
      ? userChange(before, [
          setRun(child, fields),
          setStudy(child.study, { hasNewWork: true }),
          ...adopt(parent, child, outcome),
        ])
      : before;
  const { run } = findRun(session.studies, child.run.id)!;
  const { params } = session;
  const isWatching = fragmentOf(params) === order.fragment;
  const topic = isWatching ? (outcome.newIds.at(0) ?? topicIn(params, outcome.retiredIds)) : undefined;
  const route = routeToTopic(params, run, topic);
  if (isWatching) return navigate(session, route, "push");
  const text = `The repaired run “${run.name}” is ready.`;
  return notify(session, { tone: "plain", text, offer: { name: "Show", route } });
}
