import { proxy } from "comlink";
import { useContext, useEffect, useState } from "react";
import { create } from "zustand";
import type { Lack, Question, Reply } from "../core/answers/questions.ts";
import type { Answers, Choices, QuestionName } from "../core/answers/types.ts";
import { isMeasureKey } from "../core/measures/list.ts";
import { messageOf } from "../core/model/errors.ts";
import { questionKey } from "../core/model/questionKey.ts";
import type { MeasureKey } from "../core/model/scores.ts";
import { comparedHandle } from "../session/edge/sending.ts";
import { isBusy } from "../session/select.ts";
import type { Handle } from "../worker/protocol.ts";
import { runtime, useSession } from "./session.ts";
import { useOpenRun } from "./study.ts";
import { ByTheme } from "./themes.ts";

/** The questions behind what is on the screen, and how many of them the worker has yet to answer. */
const useAsking = create(() => ({ shown: new Set<Question>(), pending: 0 }));

/** What a link to the view must carry the answers to. */
export const shownQuestions = (): Question[] => [...useAsking.getState().shown];

const measuresOnScreen = new Set<MeasureKey[]>();

/** What a short link to the view must carry the values of. */
export const shownMeasures = (): MeasureKey[] => [...new Set([...measuresOnScreen].flat())];

export function useShownMeasures(keys: string[]): void {
  const listed = keys.join();
  useEffect(() => {
    const measures = listed.split(",").filter(isMeasureKey);
    measuresOnScreen.add(measures);
    return () => void measuresOnScreen.delete(measures);
  }, [listed]);
}

export function useIsBusy(): boolean {
  const isAsking = useAsking(({ pending }) => pending > 0);
  return useSession(isBusy) || isAsking;
}

const countPending = (change: number): void => useAsking.setState(({ pending }) => ({ pending: pending + change }));

export function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  countPending(1);
  return work.finally(() => countPending(-1));
}

export interface Asked<Answer> {
  answer?: Answer;
  unavailable?: Lack;
  /** How far a slow answer has come. */
  progress?: number;
}

/** After this long, progress is told even though the last answer is still there. */
const PATIENCE_MS = 400;

/**
 * Asks the open model. The last answer stays until the next has come, so that the page does not flicker.
 * With `isStrict` it does not, for an answer that is shown as a remark on another.
 */
export function useAnswer<Name extends QuestionName>(
  name: Name,
  choice: Question<Name>["choice"] | undefined,
  { isStrict = false } = {},
): Asked<Answers[Name]> {
  const { handle } = useOpenRun();
  const other = useSession((session) => (name === "comparison" ? JSON.stringify(comparedHandle(session)) : undefined));
  const [state, setState] = useState<Asked<Answers[Name]> & { models?: string }>({});
  const themes = useContext(ByTheme)?.themes ?? choice?.themes;
  const key = choice && questionKey(name, { ...choice, themes });
  const models = JSON.stringify([handle.model, other, themes, isStrict && key]);

  useEffect(() => {
    if (key === undefined) return;
    let isCurrent = true;
    let isAnswered = false;
    const question = { name, choice: JSON.parse(key.slice(name.length)) as Choices[Name] };
    const start = performance.now();
    const onProgress = (progress: number): void => {
      if (!isCurrent || isAnswered) return;
      const isLate = performance.now() - start > PATIENCE_MS;
      setState((last) => {
        if (last.models !== models) return { models, progress };
        return isLate || last.progress !== undefined ? { ...last, progress } : last;
      });
    };
    const compared = other === undefined ? undefined : (JSON.parse(other) as Handle);
    countPending(1);
    void runtime.ports
      .engine("ask", handle, question, compared, proxy(onProgress))
      .catch((error: unknown): Reply<unknown> => ({ unavailable: { message: messageOf(error), needs: [] } }))
      .then((reply) => {
        isAnswered = true;
        if (isCurrent) setState({ ...(reply as Reply<Answers[Name]>), models });
      })
      .finally(() => countPending(-1));
    const { shown } = useAsking.getState();
    shown.add(question);
    return () => {
      isCurrent = false;
      shown.delete(question);
    };
  }, [name, key, handle, other, models]);

  return key !== undefined && state.models === models ? state : {};
}

/** Asks once, for something that is not on the screen. */
export function useAskOnce() {
  const { handle } = useOpenRun();
  const themes = useContext(ByTheme)?.themes;
  return async <Name extends QuestionName>(name: Name, choice: Choices[Name]): Promise<Answers[Name] | undefined> => {
    const reply = await runtime.ports.engine("ask", handle, { name, choice: { ...choice, themes } });
    return "answer" in reply ? (reply.answer as Answers[Name]) : undefined;
  };
}
