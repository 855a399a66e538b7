// Unzips on a thread of its own, so that the loader can parse at the same time.

import { expose } from "comlink";
import { platformGunzip } from "../core/read/gzip.ts";
import type { Chunks } from "../core/read/input.ts";
import { handOver, release } from "../core/read/release.ts";
import { offer, take, type Offered } from "./relay.ts";

async function* releasing(chunks: Chunks): Chunks {
  for await (const chunk of chunks) {
    yield chunk;
    release(chunk);
  }
}

async function* inflated(packed: Offered): Chunks {
  for await (const chunk of platformGunzip(releasing(take(packed)))) yield handOver(chunk);
}

const inflater = (packed: Offered) => offer(inflated(packed));

export type Inflater = typeof inflater;
expose(inflater);
