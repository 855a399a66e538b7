import * as v from "valibot";
import { tidied, type Work } from "../work/work.ts";
import { pack, unpack } from "./payload.ts";
import { workShape } from "./workShape.ts";

export const writeLabels = (work: Work): string => pack(tidied(work));
export const readLabels = (payload: string): Work => unpack(payload, (stored) => v.parse(workShape, stored));
