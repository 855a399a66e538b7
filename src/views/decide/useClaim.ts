import { themesOf } from "../../core/model/themes.ts";
import type { Claim } from "../../core/write/methodsClaims.ts";
import { useAnswer } from "../../state/answers.ts";
import { useDecisions } from "../../state/decisions.ts";
import { useAll, useChoice, useParams, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";

/** The comparison or the trend that the address describes. It is asked again, so that the text tells how it was really made. */
export function useClaim(): Claim | undefined {
  const params = useParams();
  const [kind, column, a, b, unit, within, split] = ["claims", "column", "a", "b", "unit", "within", "split"].map(
    (key) => params.get(key) ?? undefined,
  );
  const [where, bins, measure] = [useAll("where"), useWhole("bins"), useChoice("by", ["theta", "r", "tokens"])];
  const shownThemes = themesOf(useDecisions()).map(({ members }) => members);
  const themes = params.has("themes") && shownThemes.length > 0 ? shownThemes : undefined;
  const hasGroups = kind === "differences" && column !== undefined && a !== undefined && b !== undefined;
  const groups = hasGroups ? { column, between: [a, b], where, unit, within } : undefined;
  const trend = kind === "trends" && column !== undefined ? { column, measure, bins, where } : undefined;
  const compared = useAnswer("differences", groups && { ...groups, themes }).answer;
  // Every topic has the same bins.
  const [{ id: topic }] = useSummary().topics;
  const charted = useAnswer("trends", trend && { ...trend, topic }).answer;

  if (groups && compared) return { kind: "differences", choice: groups, answer: compared, themes: themes?.length };
  if (trend && charted) {
    const choice = { ...trend, split, hasBands: params.get("bands") === "1" };
    return { kind: "trends", choice, answer: charted, themes: themes?.length };
  }
  return kind === undefined ? undefined : { kind: "unknown" };
}
