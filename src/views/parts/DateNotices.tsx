import { range } from "d3";
import { dateQuestion } from "../../core/metadata/dateQuestion.ts";
import {
  baseOf,
  firstYearOf,
  TYPE_NAMES,
  withFirstYear,
  type BaseType,
  type ColumnType,
} from "../../core/model/columnTypes.ts";
import { quote } from "../../core/model/errors.ts";
import { whole } from "../../core/text/numbers.ts";
import { Select } from "../../ui/controls.tsx";
import { type MetadataColumn } from "./metadataColumns.tsx";

interface Props {
  column: MetadataColumn;
  retype: (type: ColumnType) => void;
}

const CHOICE_NAMES: Record<BaseType, string> = {
  ...TYPE_NAMES,
  "date-day-first": "Day first",
  "date-month-first": "Month first",
  "date-year-first": "Year first",
};

const CENTURIES = range(2000, 1490, -10).map((year) => [String(year), `${year}–${year + 99}`] as const);

export function CenturyChoice({ column: { type }, retype }: Props) {
  const firstYear = firstYearOf(type);
  return (
    <Select
      label="Years"
      value={String(firstYear ?? "")}
      options={firstYear ? CENTURIES : [["", "Choose…"], ...CENTURIES]}
      onChange={(year) => retype(withFirstYear(type, Number(year)))}
    />
  );
}

/** What must be answered about a column, or else what its axis leaves out. */
export function DateNotices({ column, retype }: Props) {
  // Results saved by version 1 could ask only about day and month, and do not say so.
  const { question = "order", choices = ["date-day-first", "date-month-first"] } = column;
  const { type, isUnclear, unread, strays = 0, about } = column;
  if (isUnclear) {
    return (
      <p className="notice warning">
        {dateQuestion(question, about?.unclearDate)}
        {question === "century" ? (
          <CenturyChoice column={column} retype={retype} />
        ) : (
          choices.map((choice) => (
            <button key={choice} onClick={() => retype(choice)}>
              {CHOICE_NAMES[baseOf(choice)]}
            </button>
          ))
        )}
      </p>
    );
  }
  return (
    <>
      {type === "year" && <p className="soft">A range counts as its first year, and “c. 1844” as 1844.</p>}
      {unread > 0 && (
        <p className="notice warning">Cells that cannot be read as this type are left out: {whole(unread)}.</p>
      )}
      {strays > 0 && (
        <p className="notice warning">
          Documents whose year lies far from all the others are left out: {whole(strays)}
          {about?.stray !== undefined && ` (such as ${quote(about.stray)})`}.
        </p>
      )}
    </>
  );
}
