// Makes the next version of a run's corpus from some arriving files. Every guess about them is made here, once.
import { sort } from "d3";
import { joinedMetadata } from "../metadata/joined.ts";
import { fileIdsOf, textIdsOf, type CorpusContents } from "../model/corpus.ts";
import { withoutFiles } from "../model/corpusVersions.ts";
import type { Model, Part } from "../model/contents.ts";
import { folderOf } from "../text/paths.ts";
import { withCorpus, type Pool } from "./apply.ts";
import type { Reviser, Rivalry, Terms } from "./reviser.ts";
import { reviseTable } from "./reviseTables.ts";
import { reviseTexts } from "./reviseTexts.ts";

export interface Revision {
  corpus: CorpusContents;
  /** The files that were tried, and are not in the corpus. */
  refused: { part: Part; reason: string }[];
  rivalries: Rivalry[];
}

const NOT_USED = "It is not a model's output, and matches no document by name or line by line.";

/** The files whose reading was left open, or made before the run had documents. */
function unsettledIn(run: Model, corpus: CorpusContents): string[] {
  const open = corpus.metadata.filter(({ footing }) => footing === "open");
  const loose = corpus.isLoose && run.documents ? textIdsOf(corpus) : [];
  return [...loose, ...[...open, ...corpus.waiting].map(({ file }) => file)];
}

export const liesBeside = ({ files }: Model, { file, copies = [] }: Part): boolean =>
  [file, ...copies].some((name) => folderOf(name) === folderOf(files[0].files[0]));

/** Texts may match once the documents, or their names, are known. A log beside a state never will. */
function mayMatchLater({ documents, names, texts }: Model, strays: Part[]): boolean {
  return !texts && (!documents || (!names && strays.length > documents.numbers.length / 2));
}

/** `run` is a model of the run's own files alone, and `pool` has the arriving files too. */
export function revise(run: Model, base: CorpusContents, pool: Pool, arriving: Part[], terms: Terms = {}): Revision {
  if (base.isUnread) base = revise(run, { ...base, isUnread: undefined }, pool, []).corpus;
  const retried = [...unsettledIn(run, base), ...Object.keys(terms.keys ?? {})].filter((id) => pool.has(id));
  const settled = { ...withoutFiles(base, retried), recipe: run.training?.prepared ?? base.recipe };
  const held = new Set(fileIdsOf(settled));
  const ids = new Set([...retried, ...arriving.map(({ id }) => id!)].filter((id) => !held.has(id)));
  // The last prevails: the one that was added last, then one that is not a project's, and then the one in the run's own folder.
  const parts = sort(
    Array.from(ids, (id) => pool.get(id)!),
    ({ added }) => added ?? 0,
    ({ isFromProject }) => Number(!isFromProject),
    (part) => Number(liesBeside(run, part)),
  );
  const { keys = {}, yields = () => false, isAsked = false } = terms;
  const outcome = { reasons: new Map<string, string>(), refusedTexts: new Set<string>(), rivalries: [] };
  const reviser: Reviser = { run, pool, before: settled, corpus: settled, keys, yields, isAsked, ...outcome };
  reviseTexts(reviser, parts);
  const texts = new Set(textIdsOf(reviser.corpus));
  const isStrayText = ({ file }: Part): boolean => parts.length - texts.size > 20 && /\.txt$/i.test(file);
  for (const part of parts) if (part.metadata && !texts.has(part.id!) && !isStrayText(part)) reviseTable(reviser, part);

  const used = new Set(fileIdsOf(reviser.corpus));
  const strays = parts.filter(({ id }) => !used.has(id!));
  const refused = strays.map((part) => ({
    part,
    reason: reviser.reasons.get(part.id!) ?? part.whyNoTable ?? NOT_USED,
  }));
  const model = withCorpus(run, reviser.corpus, pool);
  const waiting = mayMatchLater(model, strays)
    ? refused.filter(({ part }) => !reviser.rivalries.some(({ lost }) => lost === part))
    : [];
  const corpus: CorpusContents = {
    ...reviser.corpus,
    isLoose: (texts.size > 0 && !run.documents) || undefined,
    works: run.documents && used.size > 0 ? joinedMetadata(model, {}).rule : undefined,
    waiting: [...reviser.corpus.waiting, ...waiting.map(({ part, reason }) => ({ file: part.id!, reason }))],
  };
  const waits = new Set(waiting);
  return { corpus, refused: refused.filter((each) => !waits.has(each)), rivalries: reviser.rivalries };
}

/** A run as its stored corpus has it. */
export const withStoredCorpus = (run: Model, corpus: CorpusContents | undefined, pool: Pool): Model =>
  withCorpus(run, corpus?.isUnread ? revise(run, corpus, pool, []).corpus : corpus, pool);
