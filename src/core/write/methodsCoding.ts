// What the methods text says of several coders.
import type { CodersAgreement } from "../study/coders.ts";
import { percent, whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";
import { alphaText } from "./agreementText.ts";
import { blank, cite } from "./methodsMarks.ts";

function opening({ differing, settled, isFrozenLate }: CodersAgreement): string {
  if (isFrozenLate) return `${blank("whether these verdicts were given before the coders saw each other’s")} `;
  if (!settled) return "";
  return settled === differing
    ? "Before settling their differences, "
    : `Before settling ${whole(settled)} of their ${whole(differing)} differences, `;
}

export function coding(agreement: CodersAgreement): string {
  const { coders, topics, share, low } = agreement;
  const method = low === null ? "" : ", with the interval from resampling the topics";
  return `${opening(agreement)}${coders} coders agreed on the verdicts of ${percent(share!)} of the ${counted(topics, "topic")} that two or more had judged; Krippendorff’s α ${cite("krippendorff2011")} was ${alphaText(agreement)}${method}.`;
}
