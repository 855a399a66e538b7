import { useEffect, useState } from "react";
import type { Question } from "../core/answers/questions.ts";
import { messageOf } from "../core/model/errors.ts";
import type { InSeeds } from "../core/model/claims.ts";
import { holdSeeds, otherSeeds } from "../session/edge/seeds.ts";
import { scoredRunsOf } from "../session/scoring.ts";
import { useAnswer, whileBusy, type Asked } from "./answers.ts";
import { runtime, useSession } from "./session.ts";
import { placedRun, useOpenRun, usePlacedRun } from "./study.ts";

export interface AskedOfSeeds extends Asked<InSeeds> {
  hasSeeds: boolean;
}

/** Reads the open run's other seeds, and then asks about them. With none, a link's recorded answer may still come. */
export function useInSeeds<Name extends "differenceInSeeds" | "trendInSeeds">(
  name: Name,
  choice: Question<Name>["choice"] | undefined,
): AskedOfSeeds {
  const placed = usePlacedRun();
  const { handle } = useOpenRun();
  const scoredRuns = useSession((session) => scoredRunsOf(session, placed));
  const hasSeeds = otherSeeds(scoredRuns, placed).length > 0;
  const isWanted = hasSeeds && choice !== undefined;
  const [read, setRead] = useState<{ handle: unknown; failure?: string }>();

  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    void whileBusy(
      holdSeeds(runtime, placedRun(), otherSeeds(scoredRuns, placedRun()), signal)
        .then(() => undefined, messageOf)
        .then((failure) => signal.aborted || setRead({ handle, failure })),
    );
    return () => controller.abort();
  }, [isWanted, scoredRuns, handle]);

  const failure = hasSeeds && read?.handle === handle ? read.failure : undefined;
  const isReady = !hasSeeds || (read?.handle === handle && !failure);
  const asked = useAnswer(name, isReady ? choice : undefined, { isStrict: true });
  return { ...(failure ? { unavailable: { message: failure, needs: [] } } : asked), hasSeeds };
}
