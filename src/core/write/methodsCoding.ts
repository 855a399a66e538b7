// What the methods text says of several coders. A citation stands as {key}, as in the rest of that text.
import type { CodersAgreement } from "../study/coders.ts";
import { counted, fixed, percent } from "../text/numbers.ts";

export function coding({ coders, topics, share, alpha }: CodersAgreement): string {
  const measured = alpha === null ? "" : `; Krippendorff’s α ({krippendorff2011}) was ${fixed(alpha, 2)}`;
  return `Before settling their differences, ${coders} coders agreed on the verdicts of ${percent(share!)} of the ${counted(topics, "topic")} that two or more had judged${measured}.`;
}
