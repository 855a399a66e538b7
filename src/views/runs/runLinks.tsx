import type { ReactNode } from "react";
import { NO_DECISIONS, topicName } from "../../core/model/decisions.ts";
import { shownDecisions } from "../../core/study/codings.ts";
import { routeToRun, type Changes } from "../../session/route.ts";
import { linkTo } from "../../state/route.ts";
import { usePlacedRun } from "../../state/study.ts";
import type { LinkProps } from "../../ui/link.ts";

/** A shared link tells of runs that the recipient does not have, and those lead nowhere. */
export function useRunLink(): (id: string, more?: Changes) => LinkProps | undefined {
  const { study, run: open } = usePlacedRun();
  return (id, more) => {
    const run = study.runs.find((each) => each.id === id);
    return run && linkTo({ ...(run !== open && routeToRun(run)), ...more });
  };
}

export function RunLink({ run, more, children }: { run: string; more?: Changes; children: ReactNode }) {
  const link = useRunLink()(run, more);
  return link ? <a {...link}>{children}</a> : <span>{children}</span>;
}

/** Names a topic of any run of the study, by its label if it has one. */
export function useNamesInRuns(): (run: string) => (topic: { id: number; words: string[] }) => string {
  const { study } = usePlacedRun();
  return (id) => {
    const run = study.runs.find((each) => each.id === id);
    const decisions = run ? shownDecisions({ study, run }) : NO_DECISIONS;
    return (topic) => topicName(topic, decisions);
  };
}
