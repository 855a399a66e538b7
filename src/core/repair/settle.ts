// The sampling of the whole model that follows a round of repairs.
import { isPause } from "../model/schedule.ts";
import { wordsOf, type DoneRepair, type Round } from "../model/repairs.ts";
import { refitPriors } from "../train/priors.ts";
import { Sampler, type Position } from "../train/sampler.ts";
import type { Bans } from "./bans.ts";
import { Draft, type State } from "./draft.ts";

export interface Watching {
  /** With the share of the sweeps that are done. It is awaited, so that a caller can give other work a turn. */
  onProgress?: (share: number) => unknown;
  signal?: AbortSignal;
}

/** The sampler knows no bans or pins. Tokens that break one are put right this often, before they can draw others after them. */
const BANS_EVERY = 5;

/** The sampler numbers the topics without gaps. */
function positionOf({ topics, priors, ids }: State, iteration: number): Position {
  const indexOf = new Uint16Array(priors.alpha.length);
  ids.forEach((id, index) => (indexOf[id] = index));
  const alpha = Float64Array.from(ids, (id) => priors.alpha[id]);
  return { iteration, priors: { ...priors, alpha }, topics: topics.map((id) => indexOf[id]) };
}

function stateOf(sampler: Sampler, { corpus, priors, ids }: State): State {
  const alpha = new Float64Array(priors.alpha.length);
  ids.forEach((id, index) => (alpha[id] = sampler.priors.alpha[index]));
  return { corpus, ids, priors: { ...sampler.priors, alpha }, topics: sampler.topics().map((index) => ids[index]) };
}

/** The tokens of the words that the user moved to a half, each with that half. */
function pinsOf({ corpus, topics }: State, repairs: DoneRepair[]): [token: number, id: number][] {
  const pins: [number, number][] = [];
  for (const repair of repairs.filter(({ kind }) => kind === "split")) {
    const moved = new Set(wordsOf(repair).map((word) => corpus.vocabulary.indexOf(word)));
    for (let token = 0; moved.size > 0 && token < topics.length; token++)
      if (repair.made!.includes(topics[token]) && moved.has(corpus.words[token])) pins.push([token, topics[token]]);
  }
  return pins;
}

export async function settle(
  start: State,
  bans: Bans,
  { seed, sweeps, refits, repairs }: Round,
  { onProgress, signal }: Watching,
): Promise<State> {
  const pins = pinsOf(start, repairs);
  let state = start;
  let sampler: Sampler | undefined;
  for (let sweep = 1; sweep <= sweeps; sweep++) {
    signal?.throwIfAborted();
    sampler ??= await Sampler.start(state.corpus, positionOf(state, sweep - 1), seed);
    await sampler.sweep();
    if (refits && isPause(sweep)) sampler.priors = refitPriors(await sampler.histograms(), sampler.priors);
    if (sweep === sweeps || (bans.size > 0 && sweep % BANS_EVERY === 0)) {
      state = stateOf(sampler, state);
      const draft = new Draft(state, bans, seed + sweep);
      const slipped = pins.filter(([token, id]) => draft.topics[token] !== id);
      for (const [token, id] of slipped) draft.topics[token] = id;
      const hadStrays = draft.enforceBans();
      if (hadStrays || slipped.length > 0) {
        state = { ...state, topics: draft.topics };
        sampler = undefined;
      }
    }
    await onProgress?.(sweep / sweeps);
  }
  signal?.throwIfAborted();
  return state;
}
