import type { ContentId, CorpusContents } from "../model/corpus.ts";
import type { Model, Part } from "../model/contents.ts";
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
export interface Reviser extends Required<Terms> {
  run: Model;
  pool: Pool;
  before: CorpusContents;
  corpus: CorpusContents;
  /** By file: why it would not be used. Those that end up in the corpus may be here too. */
  reasons: Map<ContentId, string>;
  refusedTexts: Set<ContentId>;
  rivalries: Rivalry[];
}

export function refuseTexts({ reasons, refusedTexts }: Reviser, { id }: Part, reason: string): void {
  reasons.set(id!, reason);
  refusedTexts.add(id!);
}
