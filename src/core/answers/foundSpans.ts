import type { Hit } from "../text/folding.ts";
import type { Span } from "./types.ts";

interface SpanGroup {
  spans: Span[];
  isFound: boolean;
}

/** Gathers the spans of each hit, so that one mark goes round a whole phrase. A token is never cut. */
export function groupedByHits(spans: Span[], hits: Hit[]): SpanGroup[] {
  const groups: SpanGroup[] = [];
  let [at, next] = [0, 0];
  for (const [text, topic, word] of spans) {
    const [start, end] = [at, at + text.length];
    while (at < end) {
      while (next < hits.length && hits[next].end <= at) next++;
      const hit = hits.at(next) ?? { start: Infinity, end: Infinity };
      const isFound = topic === null ? hit.start <= at : hit.start < end;
      const to = topic === null ? Math.min(end, isFound ? hit.end : hit.start) : end;
      if (groups.at(-1)?.isFound !== isFound) groups.push({ spans: [], isFound });
      groups.at(-1)!.spans.push([text.slice(at - start, to - start), topic, word]);
      at = to;
    }
  }
  return groups;
}
