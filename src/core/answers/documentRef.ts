import { range } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { joinedIn, metadataOf } from "../metadata/columns.ts";
import { documentTitles, titleColumn } from "../metadata/titles.ts";
import { readableName } from "../text/names.ts";
import { plainText, type Excerpter } from "./excerpter.ts";
import { needTheta } from "./require.ts";
import type { DocumentRef } from "./types.ts";

const SNIPPET_LENGTH = 180;
export const LISTED_SHARE = 0.02;

export function snippetOf(text: string, length = SNIPPET_LENGTH): string {
  const start = text
    .slice(0, 4 * length)
    .replace(/\s+/g, " ")
    .trim();
  return start.length <= length ? start : `${start.slice(0, length).replace(/ \S*$/, "")}…`;
}

function shownName(analysis: Analysis, document: number): DocumentRef["shown"] {
  const joined = joinedIn(analysis);
  const title = documentTitles(joined)(document);
  const name = readableName(analysis.model.names?.[document] ?? "");
  if (title === (name || `Document ${needTheta(analysis).documents.numbers[document]}`)) return;
  const said = joined.columns.filter(
    (column) =>
      column.name === titleColumn(joined) || (/^work$/i.test(column.name) && name.startsWith(column.cells[document])),
  );
  return { title, columns: said.map((column) => column.name) };
}

export function documentRef(analysis: Analysis, document: number, excerpter?: Excerpter): DocumentRef {
  const { names, texts, topicIds } = analysis.model;
  const { documents, leaders } = needTheta(analysis);
  const text = texts?.[document];
  const excerpt = excerpter?.(plainText(analysis.model, document));
  return {
    number: documents.numbers[document],
    length: analysis.counts?.lengths?.[document],
    topic: topicIds[leaders.topics[document]],
    shown: shownName(analysis, document),
    about: {
      name: names?.[document] ? readableName(names[document]) : undefined,
      snippet: text && !excerpt ? snippetOf(text) : undefined,
      excerpt: excerpt?.length ? excerpt : undefined,
      metadata: metadataOf(analysis).columns.flatMap(({ name, cells }): [string, string][] =>
        cells[document] ? [[name, snippetOf(cells[document])]] : [],
      ),
    },
  };
}

/** A document's topics of 2% or more, and always its largest. */
export function mainTopics(analysis: Analysis, document: number): { id: number; share: number }[] {
  const shares = needTheta(analysis).ofDocument(document);
  return range(shares.length)
    .sort((a, b) => shares[b] - shares[a] || a - b)
    .filter((topic, rank) => rank === 0 || shares[topic] >= LISTED_SHARE)
    .map((topic) => ({ id: analysis.model.topicIds[topic], share: shares[topic] }));
}
