// The order of a work's passages. That of the model's documents is often only the order in which a folder was listed.
import { groups, sort } from "d3";
import { memo } from "../model/memo.ts";
import { isNumeric, toNumber } from "../text/cells.ts";
import { naturalKey, readableName } from "../text/names.ts";
import type { JoinedMetadata } from "./joined.ts";
import { passagesOf } from "./works.ts";

interface PassageOrder {
  documents: number[];
  /** The column that numbers them. Without one, their names do. */
  column?: string;
  /** So many have no number. They come last, as the model has them. */
  unnumbered: number;
}

const NUMBERS_PASSAGES =
  /^(passage|chunk|segment|section|part|chapter|page|paragraph|position|order|sequence)([ _.-]?(no|number|id|index))?$/i;

function byColumn({ columns }: JoinedMetadata, passages: number[]): PassageOrder | undefined {
  const column = columns.find(
    ({ name, cells }) =>
      NUMBERS_PASSAGES.test(name) &&
      passages.every((passage) => isNumeric(cells[passage])) &&
      new Set(passages.map((passage) => toNumber(cells[passage]))).size === passages.length,
  );
  if (!column) return;
  return { documents: sort(passages, (each) => toNumber(column.cells[each])), column: column.name, unnumbered: 0 };
}

/** What stands before a name's first number. The digits within a code such as 3fa9 count nothing. */
const stemOf = (name: string): string | undefined =>
  /^(.*?)\d+[a-z]?(?![\p{L}\d])/iu.exec(/^[\da-f-]{16,}$/i.test(name) ? "" : name)?.[1].toLowerCase();

function byNames({ model: { names } }: JoinedMetadata, passages: number[]): PassageOrder | undefined {
  const nameOf = (passage: number): string => readableName(names?.[passage] ?? "");
  const series = groups(passages, (passage) => stemOf(nameOf(passage))).filter(
    ([stem, { length }]) => stem !== undefined && length > 1,
  );
  const numbered = new Set(series.flatMap(([, own]) => own));
  const others = passages.filter((passage) => !numbered.has(passage));
  if (others.length > numbered.size) return;
  return {
    documents: [...sort(numbered, (passage) => naturalKey(nameOf(passage))), ...others],
    unnumbered: others.length,
  };
}

const knownOrders = memo((_joined: JoinedMetadata) => new Map<number, PassageOrder>());

export function passageOrder(joined: JoinedMetadata, work: number): PassageOrder {
  const known = knownOrders(joined);
  if (!known.has(work)) {
    const passages = passagesOf(joined.works!)[work];
    const asGiven = { documents: passages, unnumbered: passages.length };
    known.set(work, byColumn(joined, passages) ?? byNames(joined, passages) ?? asGiven);
  }
  return known.get(work)!;
}
