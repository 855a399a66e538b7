// The repair that is under way. It goes on beside the one task, and its run arrives as a trained one does.
import { progressAfter } from "./progress.ts";
import { emit, notify, queued } from "./steps.ts";
import type { RepairEvent, Session } from "./types.ts";

export const isRepairing = ({ repairing, drops, task }: Session): boolean =>
  repairing !== undefined || [...drops, task?.job].some((job) => job?.kind === "arrive" && job.repair);

export function repairEvent(session: Session, event: RepairEvent): Session {
  const { order } = event;
  const isNew = event.type === "repair-ordered";
  if (isNew ? isRepairing(session) : session.repairing?.order !== order) return session;
  if (event.type !== "repair-ended") {
    const progress = progressAfter(session.repairing?.progress, { ...event, label: "Repairing" });
    const next = { ...session, repairing: { order, progress } };
    return isNew ? emit({ ...next, notices: [] }, { type: "repair", order }) : next;
  }
  const next = emit({ ...session, repairing: undefined }, { type: "repair" });
  if (event.failure) return notify(next, { tone: "error", text: `The run was not repaired. ${event.failure}` });
  return event.job ? queued(next, event.job) : next;
}
