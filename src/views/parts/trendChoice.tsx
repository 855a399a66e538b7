import type { TrendMeasure } from "../../core/answers/trendMeasures.ts";
import type { Answers, Unit } from "../../core/answers/types.ts";
import { baseOf, firstYearOf, isDateType, TYPE_NAMES } from "../../core/model/columnTypes.ts";
import { FEWEST_IN_BIN, thinBins } from "../../core/model/claims.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { retype as retypeColumn } from "../../state/readings.ts";
import { go, linkTo, useAll, useChoice, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Segments, Select } from "../../ui/controls.tsx";
import { CenturyChoice, DateNotices } from "./DateNotices.tsx";
import { namesOf, type MetadataColumn } from "./metadataColumns.tsx";
import { FilterButton, FilterChips, useFilterSentence, WorksChoice } from "./Narrowing.tsx";
import { ValueNotices } from "./ValueNotices.tsx";

export const TREND_NAMES: Record<TrendMeasure, string> = {
  theta: "Mean share θ",
  r: "Raw count r",
  tokens: "Share of tokens",
};

export interface TrendChoice {
  column: string;
  measure: TrendMeasure;
  bins?: number;
  where?: string[];
}

export const formatTrend = (measure: TrendMeasure) => (measure === "r" ? whole : percent);

export function useTrendChoice(columns: MetadataColumn[]): TrendChoice {
  const { available } = useSummary();
  const named = useParam("column");
  const column =
    columns.find(({ name }) => name === named) ??
    columns.find(({ name, type }) => isDateType(type) || type === "year" || /year|date/i.test(name)) ??
    columns.find(({ name, type }) => type === "number" && !/^(doc)?id$/i.test(name)) ??
    columns[0];
  return {
    column: column.name,
    measure: useChoice<TrendMeasure>("by", [available.includes("w") ? "theta" : "r", "theta", "r", "tokens"]),
    bins: useWhole("bins"),
    where: useAll("where"),
  };
}

export const binLink = (
  { column, bins }: TrendChoice,
  bin: number,
  rankBy?: number,
  ofLine?: { split?: string; line?: string },
) => linkTo({ view: "documents", column, bins, bin, rankBy, ...ofLine });

export function TrendControls({ columns, choice }: { columns: MetadataColumn[]; choice: TrendChoice }) {
  const chosenColumn = columns.find((column) => column.name === choice.column)!;
  const { name, type } = chosenColumn;
  const retype = (chosen: string): void => retypeColumn(name, chosen);
  return (
    <>
      <div className="controls tools">
        <Select label="Column" value={name} options={namesOf(columns)} onChange={(column) => go({ column })} />
        <Select label="Type" value={baseOf(type)} options={Object.entries(TYPE_NAMES)} onChange={retype} />
        {firstYearOf(type) !== undefined && <CenturyChoice column={chosenColumn} retype={retype} />}
        {type !== "category" && (
          <Select
            label="Bins"
            value={String(choice.bins ?? "")}
            options={[
              ["10", "Few"],
              ["", "Some"],
              ["60", "Many"],
              ["250", "Finest"],
            ]}
            onChange={(bins) => go({ bins: bins || undefined })}
          />
        )}
        <Segments
          label="Measure"
          value={choice.measure}
          options={Object.entries(TREND_NAMES)}
          onChange={(by) => go({ by })}
        />
        <FilterButton columns={columns} />
        <WorksChoice />
      </div>
      <FilterChips />
      <DateNotices column={chosenColumn} retype={retype} />
      <ValueNotices columns={columns} column={name} where={choice.where} />
    </>
  );
}

/** How many works or documents each bin rests on. */
export const sizesOf = ({ works, bins }: Answers["trends"]): number[] =>
  works ?? bins.map(({ documents }) => documents);

export const unitOf = ({ works }: Answers["trends"]): Unit => (works ? "work" : "document");

export const areWorks = ({ bins }: Answers["trends"]): boolean => bins.some(({ work }) => work !== undefined);

export function useTrendNote(answer: Answers["trends"], { where }: TrendChoice): string {
  const filter = useFilterSentence(where);
  return [
    answer.works && answer.bins.some(({ work }) => work === undefined) && "Each work counts once.",
    answer.isOrdered &&
      thinBins(sizesOf(answer)).includes(true) &&
      `Hollow bars rest on fewer than ${counted(FEWEST_IN_BIN, unitOf(answer))}.`,
    answer.binsOverlap && "A document that lists several values counts under each.",
    filter,
    answer.missing > 0 && `Documents with no value are left out: ${whole(answer.missing)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const tickOf = (label: string, isOrdered: boolean): string =>
  isOrdered ? label.replace(/(–| to under ).*/, "") : label;
