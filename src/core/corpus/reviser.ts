import type { ContentId, CorpusContents } from "../model/corpus.ts";
import type { Model, Part } from "../model/types.ts";
import type { Pool } from "./apply.ts";

/** Two versions of one table, and how they differ for the run's documents. */
export interface Rivalry {
  kept: Part;
  lost: Part;
  differences: string[];
}

export interface Terms {
  /** By file: the key that the user chose for a table. */
  keys?: Record<ContentId, string>;
  /** Whether a file only fills gaps. What comes in another person's project, or from another run, replaces nothing. */
  yields?: (part: Part) => boolean;
  /** The user asks for these very files, so even a run that was trained here may take other texts that fit it. */
  isAsked?: boolean;
}

/** A corpus while arriving files are tried on it. */
export class Reviser {
  readonly run: Model;
  readonly pool: Pool;
  readonly before: CorpusContents;
  readonly keys: Record<ContentId, string>;
  readonly yields: (part: Part) => boolean;
  readonly isAsked: boolean;
  corpus: CorpusContents;
  /** By file: why it would not be used. Those that end up in the corpus may be here too. */
  readonly reasons = new Map<ContentId, string>();
  readonly refusedTexts = new Set<ContentId>();
  readonly rivalries: Rivalry[] = [];

  constructor(
    run: Model,
    pool: Pool,
    before: CorpusContents,
    { keys = {}, yields = () => false, isAsked = false }: Terms,
  ) {
    this.run = run;
    this.pool = pool;
    this.before = before;
    this.corpus = before;
    this.keys = keys;
    this.yields = yields;
    this.isAsked = isAsked;
  }

  refuseTexts({ id }: Part, reason: string): void {
    this.reasons.set(id!, reason);
    this.refusedTexts.add(id!);
  }
}
