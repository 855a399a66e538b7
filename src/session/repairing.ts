// The repair that is under way. It goes on beside the one task, and its run arrives as a trained one does.
import type { Repair } from "../core/model/repairs.ts";
import type { RunId } from "../core/study/types.ts";
import type { Handle } from "../worker/protocol.ts";
import { emit, notify, progressAfter } from "./steps.ts";
import type { ArrivalJob, Session, TaskProgress } from "./types.ts";

export interface RepairOrder {
  run: RunId;
  handle: Handle;
  repairs: Repair[];
  seed: number;
  /** The address at which it was ordered. A user who is still there is taken to the result. */
  fragment: string;
}

export interface RepairUnderWay {
  order: RepairOrder;
  progress: TaskProgress;
}

export type RepairEvent = { order: RepairOrder } & (
  | { type: "repair-ordered" | "repair-progressed"; share: number; time: number }
  /** With neither, it was cancelled. */
  | { type: "repair-ended"; job?: ArrivalJob; failure?: string }
);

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
  return event.job ? { ...next, drops: [...next.drops, event.job] } : next;
}
