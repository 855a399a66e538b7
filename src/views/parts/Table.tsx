import { useContext, type ReactNode } from "react";
import { PAGE_SIZE } from "../../core/answers/sizes.ts";
import type { DocumentRef } from "../../core/answers/types.ts";
import { parseSort, sortedBy } from "../../core/model/sorting.ts";
import { markEstimates, type Cell } from "../../core/text/csv.ts";
import { fixed, percent, whole } from "../../core/text/numbers.ts";
import type { Changes } from "../../session/route.ts";
import { go, useParam } from "../../state/route.ts";
import { showError } from "../../state/session.ts";
import { Bar, spanOf } from "../../ui/Bar.tsx";
import { DataTable, type Column, type DataTableProps } from "../../ui/DataTable.tsx";
import { saveCsv } from "../../ui/download.ts";
import { Estimates } from "../../ui/estimates.ts";
import { DocumentEntry, documentName, TopicLink, WordLink } from "./namedLinks.tsx";
import { RoutePager } from "./routeControls.tsx";

interface Props<Row> extends Pick<
  DataTableProps<Row>,
  "label" | "rows" | "columns" | "isSelected" | "groupOf" | "className"
> {
  /** The route's key for its order. Without one, it cannot be sorted. */
  sortKey?: string;
  /** All that its heading counts, where the rows are only a page of that. There may be no more in a link. */
  allRows?: () => Promise<Row[] | undefined>;
  /** Stands above the table, beside its download button. */
  heading?: ReactNode;
}

export function CsvButton({ label, table }: { label: string; table: () => Cell[][] | Promise<Cell[][] | undefined> }) {
  const { measures } = useContext(Estimates);
  async function download(): Promise<void> {
    const rows = await table();
    if (rows) saveCsv(label, markEstimates(rows, measures));
    else showError("Only this page of the list was shared. Drop the model’s own files to download all of it.");
  }
  return (
    <span className="saves">
      <button aria-label={`Download CSV: ${label}`} onClick={() => void download()}>
        CSV
      </button>
    </span>
  );
}

/** A table that sorts by the route, and downloads as CSV. */
export function Table<Row>({ rows, allRows, sortKey, heading, ...rest }: Props<Row>) {
  const text = useParam(sortKey ?? "");
  const sort = sortKey && text ? parseSort(text) : undefined;
  const sortValue = rest.columns.find(({ key }) => key === sort?.key)?.value;
  const sorted = sort && sortValue ? sortedBy(rows, sortValue, sort.isDescending) : rows;
  const valued = rest.columns.filter(({ value }) => value);
  const cells = (all: Row[]): Cell[][] => [
    valued.map(({ name }) => name),
    ...all.map((row) => valued.map(({ value }) => value!(row))),
  ];
  const positions = new Map(rows.map((row, index) => [row, index]));
  return (
    <div className="block">
      <div className="heading">
        {heading ?? <h2>{rest.label}</h2>}
        <CsvButton label={rest.label} table={() => allRows?.().then((all) => all && cells(all)) ?? cells(sorted)} />
      </div>
      <DataTable
        {...rest}
        rows={sorted}
        rowKey={(row) => positions.get(row)!}
        sort={sort}
        onSort={sortKey ? (order) => go({ [sortKey]: order }) : undefined}
      />
    </div>
  );
}

/** One page of a list of `total` rows. */
export const PagedTable = <Row,>({ total, ...rest }: Props<Row> & { total: number }) => (
  <div data-paged>
    <Table {...rest} />
    <RoutePager pages={Math.ceil(total / PAGE_SIZE)} />
  </div>
);

export const withDecimals = (decimals: number) => (value: number) => fixed(value, decimals);

/** A column of numbers, with a bar under each if it is given all the rows to scale them by. */
export function numberColumn<Row>(
  name: string,
  value: (row: Row) => number | null | undefined,
  format: (value: number) => string = whole,
  among?: Row[],
): Column<Row> {
  const span = among && spanOf(among.map(value));
  function cell(row: Row): ReactNode {
    const number = value(row);
    if (typeof number !== "number") return null;
    return (
      <>
        {format(number)}
        {span && <Bar value={number} span={span} />}
      </>
    );
  }
  return {
    key: name.toLowerCase().replaceAll(" ", "-"),
    name,
    value,
    cell,
    isNumeric: true,
    className: span && "barred",
  };
}

export const shareColumn = <Row extends { share: number | null }>(name: string, rows: Row[]): Column<Row> =>
  numberColumn(name, ({ share }) => share, percent, rows);

export const topicColumn = <Row,>(
  name: string,
  idOf: (row: Row) => number,
  nameOf: (id: number) => string,
): Column<Row> => ({
  key: "topic",
  name,
  value: (row) => nameOf(idOf(row)),
  cell: (row) => <TopicLink id={idOf(row)} />,
  className: "name topic-name",
});

export const wordColumn = <Row extends { word: string }>(within?: number): Column<Row> => ({
  key: "word",
  name: "Word",
  value: ({ word }) => word,
  cell: ({ word }) => <WordLink word={word} within={within} />,
  className: "name strong",
});

export function documentColumns<Row extends { document: DocumentRef }>(rows: Row[], list?: Changes): Column<Row>[] {
  const entry: Column<Row> = {
    key: "document",
    name: "Document",
    value: ({ document }) => documentName(document),
    cell: ({ document }) => <DocumentEntry document={document} list={list} />,
    className: "prose",
  };
  const hasLengths = rows.some(({ document }) => document.length !== undefined);
  return hasLengths
    ? [entry, { ...numberColumn("Tokens", ({ document }: Row) => document.length), className: "wide-only" }]
    : [entry];
}
