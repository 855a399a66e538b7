// The `labels` of a link, which hold all of each person's decisions.
import * as v from "valibot";
import { NO_DECISIONS, type Coding } from "../model/decisions.ts";
import { LINK_NAME } from "./marks.ts";
import { pack, unpack } from "./payload.ts";
import { labels } from "../schemas/v3/codings.ts";

export interface LinkedCodings {
  /** The sender's own is the last. */
  codings: Coding[];
  /** They are only those that a short link's view shows. */
  isExcerpt?: boolean;
}

export function packCodings({ codings, isExcerpt }: LinkedCodings): string {
  const { from: _, ...own } = codings.find(({ from }) => from === "") ?? { ...NO_DECISIONS, from: "" };
  const others = codings.filter(({ from }) => from !== "");
  return pack({ ...own, others: others.length > 0 ? others : undefined, isExcerpt });
}

/** Version 1 had only the decisions that showed. */
export function unpackCodings(payload: string): LinkedCodings {
  const { others = [], isExcerpt, ...own } = unpack(payload, (stored) => v.parse(labels, stored));
  return { codings: [...others, { ...own, from: LINK_NAME }], isExcerpt };
}
