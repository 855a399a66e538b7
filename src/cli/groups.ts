import { differences } from "../core/answers/differences.ts";
import { resultsOf, summarise, warningsOf } from "../core/answers/summary.ts";
import type { Answers, Unit } from "../core/answers/types.ts";
import { withThemesMerged } from "../core/measures/themes.ts";
import { NO_DECISIONS, overlay, topicTitle } from "../core/model/decisions.ts";
import { withThemes } from "../core/model/themes.ts";
import { toCsv } from "../core/text/csv.ts";
import { assumptionSentence, groupsSentence } from "../core/write/differences.ts";
import { toJson } from "../core/write/formats.ts";
import { textTable } from "../core/write/textTable.ts";
import { chosenFormat, UsageError, type Call } from "./arguments.ts";
import { load } from "./load.ts";
import { say } from "./messages.ts";
import { print } from "./print.ts";

const NUMBERS = ["difference", "low", "high", "q"] as const;
const HEADER = ["id", ...NUMBERS, "rests_on", "name"];

type Row = Record<(typeof NUMBERS)[number], number> & { id: number; restsOn: string | null; name: string };

interface Report {
  column: string;
  unit: Unit;
  groups: Answers["differences"]["groups"];
  topics: Row[];
  warnings: string[];
}

const cellsOf = <Value>({ topics }: Report, format: (value: number) => Value): (string | Value)[][] => [
  HEADER,
  ...topics.map((row) => [String(row.id), ...NUMBERS.map((key) => format(row[key])), row.restsOn ?? "", row.name]),
];

const FORMATS = {
  table: (report: Report): string =>
    textTable(
      cellsOf(report, (value) => value.toFixed(4)),
      1 + NUMBERS.length,
    ),
  csv: (report: Report): string => toCsv(cellsOf(report, Number)),
  json: toJson,
};

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, FORMATS);
  const { column, between, where } = call.flags;
  if (column === undefined || between?.length !== 2)
    throw new UsageError("groups needs a column and two of its values: --column party --between Whig --between Tory.");
  const { analysis: ofTopics, themes, codings } = await load(call);
  const warnings = warningsOf(summarise(ofTopics), true);
  warnings.forEach(say);
  const analysis = withThemesMerged(ofTopics, themes);
  const answer = differences(analysis, { column, between, where });
  const decisions = codings.reduce(overlay, NO_DECISIONS);
  const topics = withThemes(resultsOf(analysis).topics, themes).map((topic, index) => {
    const { id, difference, low, high, q, about = null } = answer.topics[index];
    const { theme, members } = topic;
    return { id, theme, members, difference, low, high, q, restsOn: about, name: topicTitle(topic, decisions) };
  });
  say(`${groupsSentence(answer)} ${assumptionSentence(answer)}`);
  await print(FORMATS[format]({ column, unit: answer.unit, groups: answer.groups, topics, warnings }));
}
