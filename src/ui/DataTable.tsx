import { Fragment, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import type { Sort, SortValue } from "../core/model/sorting.ts";
import { whole } from "../core/text/numbers.ts";
import { Popover } from "./Popover.tsx";
import { useRowsThatFit } from "./presenting.ts";
import { useKeptFocus } from "./useKeptFocus.ts";
import { useSideways } from "./useSideways.ts";
import { useWidth } from "./useWidth.ts";
import { useWindowing } from "./useWindowing.ts";

export interface Column<Row> {
  key: string;
  name: string;
  /** What is sorted on and downloaded. A column of buttons has none. */
  value?: (row: Row) => SortValue;
  cell?: (row: Row) => ReactNode;
  isNumeric?: boolean;
  className?: string;
  help?: ReactNode;
}

export interface DataTableProps<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => string | number;
  sort?: Sort;
  onSort?: (sort: string) => void;
  isSelected?: (row: Row) => boolean;
  /** A heading stands over each stretch of rows that have the same group. */
  groupOf?: (row: Row) => string | undefined;
  className?: string;
}

const classOf = <Row,>({ isNumeric, className = "" }: Column<Row>): string =>
  isNumeric ? `number ${className}` : className;

function Header<Row>({ column, sort, onSort }: { column: Column<Row> } & Pick<DataTableProps<Row>, "sort" | "onSort">) {
  const { key, name, help, value, isNumeric } = column;
  const isSorted = sort?.key === key;
  const goesDown = isSorted ? !sort.isDescending : isNumeric && key !== "id" && key !== "rank";
  return (
    <th
      scope="col"
      className={classOf(column)}
      aria-label={name}
      aria-sort={isSorted ? (sort.isDescending ? "descending" : "ascending") : undefined}
    >
      <div>
        {onSort && value ? (
          <button className="sort" onClick={() => onSort(goesDown ? `-${key}` : key)}>
            {name}
          </button>
        ) : (
          <span className={value ? undefined : "unseen"}>{name}</span>
        )}
        {help && (
          <Popover className="help" button={null} label={`About ${name}`}>
            {help}
          </Popover>
        )}
      </div>
    </th>
  );
}

export function DataTable<Row>(props: DataTableProps<Row>) {
  const { label, rows: all, columns, rowKey, sort, onSort, isSelected, groupOf, className } = props;
  const [frame, width] = useWidth<HTMLDivElement>();
  const body = useRef<HTMLTableSectionElement>(null);
  const [{ rowHeight, scrolls }, setLayout] = useState({ rowHeight: 54, scrolls: false });
  const fitting = useRowsThatFit(rowHeight, 2);
  const rows = fitting < all.length ? all.slice(0, fitting) : all;
  const { first, end, isWaiting } = useWindowing(body, rows.length, rowHeight);

  // A frame that scrolls sideways would hold the sticky header to itself, so it does that only when it must.
  useLayoutEffect(() => {
    const table = body.current!.parentElement!;
    const height = table.querySelector<HTMLElement>("tbody tr[aria-rowindex]")?.offsetHeight;
    const isTooWide = width > 0 && table.offsetWidth > width + 1;
    if (height && (height !== rowHeight || isTooWide !== scrolls)) setLayout({ rowHeight: height, scrolls: isTooWide });
  }, [width, columns.length, rows.length, isWaiting, rowHeight, scrolls]);

  // On a phone, the column that a link sorts by is the one to see.
  useLayoutEffect(() => {
    const sorted = frame.current!.querySelector<HTMLElement>("th[aria-sort]");
    const overhang = sorted ? sorted.offsetLeft + sorted.offsetWidth - frame.current!.clientWidth : 0;
    if (scrolls && overhang > 0) frame.current!.scrollTo({ left: overhang });
  }, [frame, scrolls, sort?.key]);

  const { cut, hasMore } = useSideways(frame, scrolls, `${width} ${columns.length} ${isWaiting}`);
  const focusKeeper = useKeptFocus(body);
  // Half of a number would read as another number.
  const cellClass = (column: Column<Row>, index: number): string =>
    classOf(column) + (column.isNumeric && cut.includes(index) ? " cut" : "");
  const gap = (count: number) => count > 0 && <tr aria-hidden style={{ height: count * rowHeight }} />;
  function heading(index: number): ReactNode {
    const group = groupOf?.(rows[index]);
    if (group === undefined || (index > 0 && group === groupOf!(rows[index - 1]))) return null;
    return (
      <tr className="group">
        <td colSpan={columns.length}>
          <span>{group}</span>
        </td>
      </tr>
    );
  }
  return (
    <>
      {scrolls && (
        <p className="sideways" aria-hidden>
          {hasMore ? "More columns →" : "← More columns"}
        </p>
      )}
      <div ref={frame} className={scrolls ? "table scrolls" : "table"} tabIndex={scrolls ? 0 : -1}>
        <table aria-busy={isWaiting} aria-label={label} aria-rowcount={rows.length + 1} className={className}>
          <thead>
            <tr aria-rowindex={1}>
              {columns.map((column) => (
                <Header key={column.key} column={column} sort={sort} onSort={onSort} />
              ))}
            </tr>
          </thead>
          <tbody ref={body} {...focusKeeper}>
            {gap(first)}
            {rows.slice(first, end).map((row, index) => (
              <Fragment key={rowKey(row)}>
                {heading(first + index)}
                <tr aria-rowindex={first + index + 2} className={isSelected?.(row) ? "selected" : undefined}>
                  {columns.map((column, at) => (
                    <td key={column.key} className={cellClass(column, at)}>
                      {column.cell ? column.cell(row) : column.value?.(row)}
                    </td>
                  ))}
                </tr>
              </Fragment>
            ))}
            {gap(rows.length - end)}
          </tbody>
        </table>
      </div>
      {rows.length < all.length && <p className="soft">And {whole(all.length - rows.length)} more.</p>}
    </>
  );
}
