// A theme goes along to another seed through its topics' matches.
import { firmMatches, matchOfTheme } from "../measures/seedShares.ts";
import { counterpartsOf } from "../measures/stability.ts";
import type { ScoredRuns } from "../model/scoredRuns.ts";
import { themesOf } from "../model/themes.ts";
import { counted, listed } from "../text/counts.ts";
import type { Change } from "./changes.ts";
import { shownDecisions } from "./codings.ts";
import type { PlacedRun, Run } from "./study.ts";

export interface CarriedThemes {
  /** None, if no theme has enough matches. */
  change?: Change;
  notice: string;
}

/** Nothing, if the run has themes of its own, or is no seed of the other. */
export function carriedThemes(scoredRuns: ScoredRuns, from: Run, { study, run }: PlacedRun): CarriedThemes | undefined {
  const member = scoredRuns.members.find(({ id }) => id === from.id);
  const pair = member && counterpartsOf(scoredRuns, member).find(({ partner }) => partner.id === run.id);
  if (!pair || themesOf(shownDecisions({ study, run })).length > 0) return;
  const [ours, theirs] = [member, pair.partner].map(({ key }) => scoredRuns.runs[key].topics.map(({ id }) => id));
  const matches = firmMatches(ours, theirs, pair.counterparts);
  const themes = themesOf(shownDecisions({ study, run: from })).map((theme) => ({
    ...theme,
    found: matchOfTheme(theme.members, matches) ?? [],
  }));
  const carried = themes.filter(({ found }) => found.length > 0);
  if (themes.length === 0) return;
  const named = (some: typeof themes): string => listed(some.map(({ name }) => `“${name}”`));
  const lesser = carried.filter(({ found, members }) => found.length < members.length);
  const lost = themes.filter((theme) => !carried.includes(theme));
  const topics = Object.fromEntries(carried.flatMap(({ name, found }) => found.map((id) => [id, { theme: name }])));
  return {
    change: carried.length > 0 ? { type: "decide", study: study.id, run: run.id, topics } : undefined,
    notice: [
      carried.length > 0 &&
        `Carried ${counted(carried.length, "theme")} from “${from.name}” to the matching topics of “${run.name}”.`,
      lesser.length > 0 && `Some topics of ${named(lesser)} have no match here.`,
      lost.length > 0 && `Too few topics of ${named(lost)} have a match here, so that stays in “${from.name}”.`,
    ]
      .filter(Boolean)
      .join(" "),
  };
}
