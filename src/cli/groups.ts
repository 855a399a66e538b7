import { differences } from "../core/answers/differences.ts";
import type { Design, Differences } from "../core/answers/differenceTypes.ts";
import { resultsOf, summarise, warningsOf } from "../core/answers/summary.ts";
import { withThemesMerged } from "../core/measures/themes.ts";
import { NO_DECISIONS, overlay, topicTitle } from "../core/model/decisions.ts";
import { finish } from "../core/model/steps.ts";
import { withThemes } from "../core/model/themes.ts";
import { toCsv } from "../core/text/csv.ts";
import { listed } from "../core/text/numbers.ts";
import {
  assumptionSentence,
  dominanceSentence,
  finerUnitSentence,
  groupsSentence,
  scopeSentence,
  sentences,
  smallnessSentence,
  TOO_NARROW,
  unitNoun,
} from "../core/write/differences.ts";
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
  unit: string;
  groups: Differences["groups"];
  where: string[];
  within: Pick<NonNullable<Design["within"]>, "column" | "isByDecade" | "strata"> | null;
  test: Pick<Design, "shuffles" | "isExact" | "leastP">;
  documents: Design["documents"];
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
      cellsOf(report, (value) => value.toFixed(4).replace(/^-(?=[0.]+$)/, "")),
      1 + NUMBERS.length,
    ),
  csv: (report: Report): string => toCsv(cellsOf(report, Number)),
  json: toJson,
};

/** A column that is itself called `works` is named as `column:works`. */
function unitRule(name: string): string {
  if (/^(work|document)s?$/.test(name)) return name.replace(/s$/, "");
  return name.startsWith("column:") ? name : `column:${name}`;
}

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, FORMATS);
  const { column, between, where, unit, within } = call.flags;
  if (column === undefined || between?.length !== 2)
    throw new UsageError("groups needs a column and two of its values: --column party --between Whig --between Tory.");
  const { analysis: ofTopics, themes, codings } = await load(call);
  const warnings = warningsOf(summarise(ofTopics), true);
  warnings.forEach(say);
  const analysis = withThemesMerged(ofTopics, themes);
  const answer = finish(differences(analysis, { column, between, where, unit: unit && unitRule(unit), within }));
  const decisions = codings.reduce(overlay, NO_DECISIONS);
  const topics = withThemes(resultsOf(analysis).topics, themes).map((topic, index) => {
    const { id, difference, low, high, q, about = null } = answer.topics[index];
    const { theme, members } = topic;
    return { id, theme, members, difference, low, high, q, restsOn: about, name: topicTitle(topic, decisions) };
  });
  say(sentences(groupsSentence(answer), scopeSentence(answer, where), assumptionSentence(answer)));
  const uneven = answer.topics.flatMap(({ id, isTooNarrow }) => (isTooNarrow ? String(id) : []));
  const cautions = [
    smallnessSentence(answer),
    finerUnitSentence(answer),
    dominanceSentence(answer),
    uneven.length > 0 && `${uneven.length > 1 ? "Topics" : "Topic"} ${listed(uneven)}: ${TOO_NARROW}`,
  ].flatMap((sentence) => sentence || []);
  cautions.forEach(say);
  const { shuffles, isExact, leastP, documents, within: strata } = answer.design!;
  const report: Report = {
    column,
    unit: unitNoun(answer).one,
    groups: answer.groups,
    where: where ?? [],
    within: strata ? { column: strata.column, isByDecade: strata.isByDecade, strata: strata.strata } : null,
    test: { shuffles, isExact, leastP },
    documents,
    topics,
    warnings: [...warnings, ...cautions],
  };
  await print(FORMATS[format](report));
}
