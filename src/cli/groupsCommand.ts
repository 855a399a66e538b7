import { toCsv } from "../core/text/csv.ts";
import { toJson } from "../core/write/formats.ts";
import { compareGroups, warningsOfModel, type Groups } from "../core/write/groups.ts";
import { textTable } from "../core/write/textTable.ts";
import { chosenFormat, type Call } from "./call.ts";
import { UsageError } from "./flag.ts";
import { load } from "./load.ts";

const NUMBERS = ["difference", "low", "high", "q"] as const;
const HEADER = ["id", ...NUMBERS, "rests_on", "name"];

const cellsOf = <Value>({ topics }: Groups, format: (value: number) => Value): (string | Value)[][] => [
  HEADER,
  ...topics.map((row) => [String(row.id), ...NUMBERS.map((key) => format(row[key])), row.restsOn ?? "", row.name]),
];

const FORMATS = {
  table: (report: Groups): string =>
    textTable(
      cellsOf(report, (value) => value.toFixed(4).replace(/^-(?=[0.]+$)/, "")),
      1 + NUMBERS.length,
    ),
  csv: (report: Groups): string => toCsv(cellsOf(report, Number)),
  json: toJson,
};

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, FORMATS);
  const { column, between, where, unit, within } = call.flags;
  if (column === undefined || between?.length !== 2)
    throw new UsageError("groups needs a column and two of its values: --column party --between Whig --between Tory.");
  const { analysis, themes, decisions } = await load(call);
  const warnings = warningsOfModel(analysis);
  warnings.forEach(call.say);
  const report = compareGroups(analysis, { column, between, where, unit, within }, decisions, themes, warnings);
  [report.description, ...report.warnings.slice(warnings.length)].forEach(call.say);
  await call.print(format(report));
}
