import { inverseOf, type Change } from "../core/study/changes.ts";
import { copyDecisions, decidedSince } from "../core/study/repaired.ts";
import type { PlacedRun } from "../core/study/study.ts";
import { counted } from "../core/text/counts.ts";
import { routeToTopic, topicIn } from "./showRepaired.ts";
import type { Session, SessionEvent } from "./types.ts";

/** Returns to the parent and removes the child. The notice can bring back the child, or only what was decided in it. */
export function eventsToDiscard({ params, studies }: Session, parent: PlacedRun, child: PlacedRun): SessionEvent[] {
  const { newIds, retiredIds } = child.run.repaired!;
  const changes: Change[] = [{ type: "remove-run", study: child.study.id, run: child.run.id }];
  const decided = decidedSince(parent, child);
  const count = Object.keys(decided).length;
  const topics = counted(count, "topic");
  const copy = {
    name: `Copy your decisions on ${topics} to this run`,
    changes: copyDecisions(parent, decided),
    done: `Copied your decisions on ${topics}.`,
  };
  const route = routeToTopic(params, parent.run, topicIn(params, newIds) ?? retiredIds.at(0));
  const text = `Discarded the repaired run “${child.run.name}”.`;
  const undo = inverseOf(studies, changes);
  return [
    { type: "go", changes: route, how: "replace" },
    { type: "changed", changes },
    { type: "notified", notice: { tone: "plain", text, undo, actions: count > 0 ? [copy] : [] } },
  ];
}
