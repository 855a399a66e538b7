// Finds what is printed in the margins of pages: it stands at their top or foot, and comes again or counts them.
import { group, groups, median, pairs, sort } from "d3";
import { timesEach } from "../../text/tally.ts";

/** A piece of a page's text, with its distance from the top. */
export interface Placed {
  text: string;
  y: number;
}

interface Row {
  pieces: Placed[];
  y: number;
}

interface EdgeRow extends Row {
  page: number;
  side: "top" | "foot";
  /** Without numbers, which change from page to page. */
  wording: string;
  /** The numbers at its ends, less the page's own. Those of page numbers are the same throughout. */
  offsets: number[];
  isNumber: boolean;
  /** More than a usual line's space parts it, and what lies outside it, from the body. */
  isApart: boolean;
}

const SAME_ROW = 3;
const EDGE_ROWS = 3;
const FEWEST_PAGES = 3;
const ROMAN = /^(?=[ivxl])(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;

function rowsOf(pieces: Placed[]): Row[] {
  const rows: Row[] = [];
  const printed = pieces.filter(({ text }) => text.trim() !== "");
  for (const piece of sort(printed, ({ y }) => y)) {
    if (rows.length > 0 && piece.y - rows.at(-1)!.y < SAME_ROW) rows.at(-1)!.pieces.push(piece);
    else rows.push({ pieces: [piece], y: piece.y });
  }
  return rows;
}

const textOfRow = ({ pieces }: Row): string => pieces.map(({ text }) => text).join(" ");

function edgeOf(rows: Row[], page: number, side: EdgeRow["side"], leading: number): EdgeRow[] {
  const inwards = side === "top" ? rows : rows.toReversed();
  const isGapAfter = (index: number): boolean =>
    index + 1 < rows.length && Math.abs(inwards[index + 1].y - inwards[index].y) > 1.3 * leading;
  return inwards.slice(0, EDGE_ROWS).map((row, index) => {
    const words =
      textOfRow(row)
        .toLowerCase()
        .match(/\p{L}+|\d+/gu) ?? [];
    const wording = words.filter((word) => !/\d/.test(word) && !ROMAN.test(word)).join("");
    const numbers = [words[0], words.at(-1)].map(Number).filter(Number.isFinite);
    return {
      ...row,
      page,
      side,
      wording,
      offsets: [...new Set(numbers)].map((number) => number - page),
      isNumber: wording === "" && words.length === 1,
      isApart: [0, 1, 2].slice(index).some(isGapAfter),
    };
  });
}

/** Each is the pieces of one row. */
export function runningHeads(pages: Placed[][]): Placed[][] {
  const rows = pages.map(rowsOf);
  // Two columns whose lines are not level would halve the space between rows, so it is measured in reading order.
  const steps = pages.flatMap((pieces) => pairs(pieces, (above, below) => below.y - above.y));
  const leading = median(steps.filter((step) => step > 2 * SAME_ROW)) ?? 0;
  const edges = rows.flatMap((own, page) => (["top", "foot"] as const).map((side) => edgeOf(own, page, side, leading)));
  const fewest = Math.max(2, Math.min(FEWEST_PAGES, Math.ceil(pages.length / 2)));

  const recurring = new Set<EdgeRow>();
  for (const [, alike] of groups(edges.flat(), ({ side, wording }) => `${side} ${wording}`)) {
    const apart = alike.filter(({ isApart }) => isApart);
    const onPages = (some: EdgeRow[]): number => group(some, ({ page }) => page).size;
    // The title of a chapter heads neighbouring pages. A heading such as “Notes” comes again only far on.
    const runsOn = onPages(apart) >= fewest && pairs(apart).some(([one, next]) => next.page - one.page <= 2);
    const outermost = alike.filter((row) => edges[2 * row.page + Number(row.side === "foot")][0] === row);
    const isEverywhere = outermost.length >= Math.max(FEWEST_PAGES, 0.4 * pages.length);
    if (alike[0].wording !== "") for (const row of isEverywhere ? alike : runsOn ? apart : []) recurring.add(row);
  }

  const keysOf = ({ side, offsets, y }: EdgeRow): string[] =>
    offsets.map((offset) => `${side} ${offset} ${Math.round(y / 30)}`);
  const counts = timesEach(edges.flat().flatMap(keysOf));
  const countsPages = (row: EdgeRow): boolean => keysOf(row).some((key) => counts.get(key)! >= fewest);
  // At the foot, a line that begins with a number is more likely a note.
  const isInMargin = (row: EdgeRow, index: number): boolean =>
    recurring.has(row) ||
    (row.isNumber && (countsPages(row) || (index === 0 && row.isApart && row.offsets.every((n) => n < 1000)))) ||
    (row.side === "top" && index === 0 && row.isApart && countsPages(row));

  const heads = edges.flatMap((edge) => {
    const body = edge.findIndex((row, index) => !isInMargin(row, index));
    return body < 0 ? edge : edge.slice(0, body);
  });
  return [...new Set(heads.map(({ pieces }) => pieces))];
}
