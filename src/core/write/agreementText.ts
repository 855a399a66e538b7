import { FEWEST_TOPICS, type VerdictAgreement } from "../measures/agreement.ts";
import { fixed } from "../text/numbers.ts";

/** α with its interval, in the same words for the page, the command and the methods text. */
export function alphaText({ alpha, low, high }: VerdictAgreement, decimals = 2): string {
  if (alpha === null) return "not defined, since only one kind of verdict was given";
  const interval =
    low === null || high === null
      ? `no interval, with fewer than ${FEWEST_TOPICS} topics`
      : `95% interval ${fixed(low, decimals)} to ${fixed(high, decimals)}`;
  return `${fixed(alpha, decimals)} (${interval})`;
}
