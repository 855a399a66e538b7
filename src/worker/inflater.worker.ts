// Unzips on a thread of its own, so that the loader can parse at the same time.

import { expose } from "comlink";
import { platformGunzip } from "../core/read/gzip.ts";
import { offer, take, type Offered } from "./relay.ts";

const inflater = (packed: Offered) => offer(platformGunzip(take(packed)), "transfer");

export type Inflater = typeof inflater;
expose(inflater);
