import { proxy } from "comlink";
import { useEffect, useState } from "react";
import { questionKey } from "../core/answers/key.ts";
import type { Choices, Question, Reply } from "../core/answers/questions.ts";
import type { Answers, QuestionName } from "../core/answers/shapes.ts";
import { modelWorker } from "../worker/client.ts";
import { comparedHandle, useModels, whilePending } from "./models.ts";

const showing = new Set<Question>();

/** The questions behind what is on the screen: what a link to it must carry the answers to. */
export const shownQuestions = (): Question[] => [...showing];

export interface Asked<Answer> {
  answer?: Answer;
  unavailable?: string;
  /** How far a slow answer has come. */
  progress?: number;
}

const SLOW: QuestionName[] = ["map", "comparison"];

/** Asks the open model. The last answer stays until the next has come, so that the page does not flicker. */
export function useAnswer<Name extends QuestionName>(
  name: Name,
  choice: Choices[Name] | undefined,
): Asked<Answers[Name]> {
  const { id, settings } = useModels(({ main }) => main!);
  const other = useModels((models) => (name === "comparison" ? models.other : undefined));
  const [state, setState] = useState<Asked<Answers[Name]> & { models?: string }>({});
  const key = choice && questionKey(name, choice);
  const models = `${id} ${other?.id}`;

  useEffect(() => {
    if (key === undefined) return;
    let isCurrent = true;
    const question = { name, choice: JSON.parse(key.slice(name.length)) as Choices[Name] };
    const onProgress = (progress: number): void => {
      if (isCurrent)
        setState((last) => (last.models === models && last.progress === undefined ? last : { models, progress }));
    };
    const asked = modelWorker().ask(
      { id, settings },
      question,
      other && comparedHandle(),
      SLOW.includes(name) ? proxy(onProgress) : undefined,
    );
    void whilePending(
      asked.then((reply) => {
        if (isCurrent) setState({ ...(reply as Reply<Answers[Name]>), models });
      }),
    );
    showing.add(question);
    return () => {
      isCurrent = false;
      showing.delete(question);
    };
  }, [name, key, id, settings, other, models]);

  return key !== undefined && state.models === models ? state : {};
}
