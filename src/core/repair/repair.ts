// Makes a child run from its parent's assignments. It needs no model, and so can run on any thread.
import { max, range, sum } from "d3";
import { version } from "../../../package.json";
import { InputError } from "../model/errors.ts";
import { retiredBy, type Repair, type Round } from "../model/repairs.ts";
import { reachesPause, SAMPLER_VERSION, SWEEPS_AFTER } from "../model/schedule.ts";
import { countsOf } from "../model/sparse.ts";
import { hash } from "../text/hash.ts";
import { keptOf } from "../train/trainingCorpus.ts";
import { stateBytes } from "../write/state.ts";
import { repairedJson } from "../write/training.ts";
import { applyRepair } from "./applyRepair.ts";
import { bansOf } from "./bans.ts";
import { Draft, DROPPED, type State } from "./draft.ts";
import type { Parent } from "./parent.ts";
import { settle, type Watching } from "./settle.ts";

interface RepairOptions extends Watching {
  seed: number;
  /** Of the whole model. By default, as many as the repairs call for. */
  sweeps?: number;
}

export const sizesOf = ({ topics, priors }: State): Uint32Array => countsOf(topics, priors.alpha.length);

/** What a round records of the state that it began from. */
export const fingerprintOf = (state: State): string =>
  hash([...sizesOf(state), ...state.priors.alpha, state.priors.beta].join());

/** Without the dropped tokens, and without the documents that lost all theirs, as the state will be when it is read. */
function remainderOf({ corpus, topics }: Draft): Pick<State, "corpus" | "topics"> {
  if (!topics.includes(DROPPED)) return { corpus, topics };
  const { vocabulary, numbers, names } = corpus;
  const words = corpus.words.map((word, token) => (topics[token] === DROPPED ? vocabulary.length : word));
  const kept = keptOf({ ...corpus, words }, [...vocabulary.map(() => true), false]);
  if (kept.words.length === 0) throw new InputError("These repairs would leave no token.");
  const isLeft = (_: unknown, document: number): boolean => kept.offsets[document] < kept.offsets[document + 1];
  const offsets = Uint32Array.from(new Set(kept.offsets));
  return {
    corpus: { ...kept, offsets, numbers: numbers.filter(isLeft), names: names?.filter(isLeft) },
    topics: topics.filter((id) => id !== DROPPED),
  };
}

/** The child, as a parent of further repairs, but for its groupings. */
export async function childOf(parent: Parent, repairs: Repair[], options: RepairOptions): Promise<Parent> {
  if (repairs.length === 0) throw new InputError("No repair was asked for.");
  const { seed, sweeps = max(repairs, ({ kind }) => SWEEPS_AFTER[kind])! } = options;
  const { lineage, priors } = parent;
  const draft = new Draft(parent, bansOf(lineage), seed);
  const done = repairs.map((repair) => applyRepair(draft, parent, repair));
  const retired = new Set([...lineage.retired, ...repairs.flatMap(retiredBy)]);
  const ids = range(draft.alpha.length).filter((id) => !retired.has(id));

  // A symmetric α was chosen and not fitted, so it stays symmetric, with the sum that it had.
  const [had, has] = [[...priors.alpha], draft.alpha].map((each) => each.filter((prior) => prior > 0));
  const isSymmetric = new Set(had).size === 1;
  const even = has.length === had.length ? had[0] : sum(had) / has.length;
  const alpha = Float64Array.from(draft.alpha, (prior) => (isSymmetric && prior > 0 ? even : prior));
  const round: Round = {
    release: version,
    sampler: SAMPLER_VERSION,
    seed,
    sweeps,
    parent: fingerprintOf(parent),
    refits: !isSymmetric && reachesPause(sweeps),
    hadNoPriors: parent.hadNoPriors || undefined,
    works: parent.groupings.find(({ works }) => works)?.works,
    repairs: done,
  };
  const start = { ...remainderOf(draft), ids, priors: { alpha, beta: priors.beta } };
  return {
    ...(await settle(start, draft.bans, round, options)),
    groupings: [],
    hadNoPriors: false,
    training: parent.training,
    lineage: { ...lineage, rounds: [...lineage.rounds, round], retired: [...retired].sort((a, b) => a - b) },
  };
}

/** The state, in pieces, and the text of its settings. */
export const filesOf = (run: Parent) => ({
  state: stateBytes(run.corpus, run.topics, run.priors),
  settings: repairedJson(run.training, run.lineage, sizesOf(run)),
});

/** `parent` is what `parentOf` gave for these repairs. It is not changed. */
export const repairRun = async (parent: Parent, repairs: Repair[], options: RepairOptions) =>
  filesOf(await childOf(parent, repairs, options));
