import type { MeasureKey } from "../model/scores.ts";
import { brief } from "../text/numbers.ts";
import type { Evidence, Need, Sources } from "./evidence.ts";

/** The part of a topic's page that shows where a value comes from. */
export type EvidenceTab = "words" | "pairs" | "documents" | "runs";

interface Description {
  name: string;
  /** The symbol in its name, which a table's header shows alone. */
  short?: string;
  /** In a small part of TeX: sub- and superscripts, \frac and \text. */
  formula: string;
  /** What the formula's letters stand for. */
  symbols: string;
  reading: string;
  credit: string;
  decimals: number;
  evidence: EvidenceTab;
  /** The priors that it depends on. */
  priors?: ("alpha" | "beta")[];
  /** Why it can be undefined for a topic that has tokens. */
  undefinedWhen?: string;
  /** A value that charts mark. */
  reference?: number;
}

interface Definition<N extends Need> extends Description {
  needs: N;
  compute(topic: Evidence[N]): number;
  /** Its value for each top word. */
  ofWords?(topic: Evidence[N]): number[];
  /** The calculation in this topic's own numbers, up to the equals sign. */
  worked(topic: Evidence[N]): string;
}

interface Calculation {
  compute(topic: number): number;
  ofWords(topic: number): number[] | undefined;
  worked(topic: number): string;
}

export interface Measure extends Description {
  key: MeasureKey;
  needs: Need;
  /** Absent when the files do not supply what the measure needs. */
  calculation(sources: Sources): Calculation | undefined;
}

export function measure<N extends Need>(definition: Definition<N>): Omit<Measure, "key"> {
  return {
    ...definition,
    calculation(sources) {
      const evidence: Sources[N] = sources[definition.needs];
      return (
        evidence && {
          compute: (topic) => definition.compute(evidence(topic)),
          ofWords: (topic) => definition.ofWords?.(evidence(topic)),
          worked: (topic) => definition.worked(evidence(topic)),
        }
      );
    },
  };
}

/** The start of a long sum. */
export const sumOf = (terms: string[], count = terms.length): string =>
  terms.slice(0, 2).join(" + ") + (count > 2 ? ` + … (${brief(count)} terms)` : "");
