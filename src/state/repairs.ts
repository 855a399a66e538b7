import { useCallback } from "react";
import { create } from "zustand";
import { messageOf } from "../core/model/errors.ts";
import { LIMITS } from "../core/model/limits.ts";
import type { Repair } from "../core/model/repairs.ts";
import type { Split } from "../core/repair/halves.ts";
import { setRun } from "../core/study/changes.ts";
import { keep, parentRun, repairKey } from "../core/study/repaired.ts";
import type { RunId } from "../core/study/study.ts";
import { counted } from "../core/text/counts.ts";
import { eventsToDiscard } from "../session/discarding.ts";
import { fragmentOf } from "../session/route.ts";
import type { OpenRun } from "../session/types.ts";
import type { Handle } from "../worker/protocol.ts";
import { whileBusy } from "./answers.ts";
import { dispatch, runtime, showError } from "./session.ts";
import { edit, note, placedRun, useOpenRun } from "./study.ts";
import { useReply } from "./useReply.ts";

/** The repair in the dialog. `replaces` is the collected one that is being edited. */
export interface Draft {
  run: RunId;
  repair: Repair;
  replaces?: Repair;
}

export const useDraft = create<{ draft?: Draft }>(() => ({}));

export const draftRepair = (repair: Repair, replaces?: Repair): void =>
  useDraft.setState({ draft: { run: placedRun().run.id, repair, replaces } });

export const closeDraft = (): void => useDraft.setState({ draft: undefined });

const openRun = (): OpenRun => runtime.session.opened.get(placedRun().run.id)!;

/** Estimated tokens are no state. */
export const useHasState = (): boolean => {
  const { has, facts } = useOpenRun().summary!;
  return has.state && !facts.isEstimated;
};

/** Asks the open model, again whenever `question` changes. It is JSON. No reply of another run shows meanwhile. */
function useModelReply<Reply>(question: string | undefined, ask: (handle: Handle, question: string) => Promise<Reply>) {
  const { handle } = useOpenRun();
  const run = placedRun().run.id;
  const askModel = useCallback(
    (): Promise<{ run: RunId; reply?: Reply; failure?: string }> =>
      whileBusy(ask(handle, question!)).then(
        (reply) => ({ run, reply }),
        (error: unknown) => ({ run, failure: messageOf(error) }),
      ),
    [run, handle, question, ask],
  );
  const { reply } = useReply(question === undefined ? undefined : askModel);
  return question !== undefined && reply?.run === run ? reply : { reply: undefined, failure: undefined };
}

const askForRemedies = (handle: Handle, topic: string) => runtime.ports.engine("remediesOf", handle, Number(topic));

/** The repairs that a topic's notes call for. */
export const useRemedies = (topic: number | undefined) =>
  useModelReply(topic?.toString(), askForRemedies).reply?.filter((remedy) => remedy.topic === topic) ?? [];

const askForHalves = (handle: Handle, split: string) =>
  runtime.ports.engine("halvesOfSplit", handle, JSON.parse(split) as Split);

export const useHalves = (split: Split) => useModelReply(JSON.stringify(split), askForHalves);

/** It fails, with the reason, if they cannot be made together. */
export const checkRepairs = (repairs: Repair[]): Promise<void> =>
  whileBusy(runtime.ports.engine("checkRepairs", openRun().handle, repairs));

export function orderRepairs(repairs: Repair[]): void {
  const { study, run } = placedRun();
  const { params, trainings } = runtime.session;
  if (study.runs.length + trainings.length >= LIMITS.runs.most)
    return showError(
      `A study holds at most ${LIMITS.runs.most} runs, and a repair makes another. Remove some under Files.`,
    );
  const { handle, summary } = openRun();
  const seed = summary!.facts.training?.seed ?? 1;
  const order = { run: run.id, handle, repairs, seed, fragment: fragmentOf(params) };
  dispatch({ type: "repair-ordered", order, share: 0, time: Date.now() });
}

const collectedRepairs = (): Repair[] => placedRun().run.collected ?? [];

export const collect = (repairs: Repair[], notice?: string): void =>
  edit([setRun(placedRun(), { collected: repairs })], notice);

/** The list with one more repair, in the place of any that it supersedes. */
export function collectedWith(repair: Repair, replaces = repair): Repair[] {
  const keys = [repair, replaces].map(repairKey);
  const list = collectedRepairs();
  const at = list.findIndex((each) => keys.includes(repairKey(each)));
  return list.filter((each) => !keys.includes(repairKey(each))).toSpliced(at < 0 ? list.length : at, 0, repair);
}

export async function suggestRepairs(): Promise<void> {
  const placed = placedRun();
  const before = collectedRepairs();
  const added = await whileBusy(runtime.ports.engine("suggestRepairs", openRun().handle, before));
  if (added.length > 0)
    return edit(
      [setRun(placed, { collected: [...before, ...added] })],
      `Collected ${counted(added.length, "repair")}. Nothing changes until you apply the list.`,
    );
  const text = `There is no ${before.length > 0 ? "further " : ""}repair to suggest.`;
  dispatch({ type: "notified", notice: { tone: "plain", text } });
}

export const keepRepaired = (): void => note(...keep(placedRun()));

export function discardRepaired(): void {
  const child = placedRun();
  for (const event of eventsToDiscard(runtime.session, parentRun(child)!, child)) dispatch(event);
}
