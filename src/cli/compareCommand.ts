import { comparison } from "../core/answers/comparison.ts";
import { summarise, warningsOf } from "../core/answers/summary.ts";
import type { Answers } from "../core/answers/types.ts";
import type { TopicRow } from "../core/model/results.ts";
import { finish } from "../core/model/steps.ts";
import { toCsv } from "../core/text/csv.ts";
import { toJson } from "../core/write/formats.ts";
import { textTable } from "../core/write/textTable.ts";
import { chosenFormat, type Call } from "./call.ts";
import { UsageError } from "./flag.ts";
import { load } from "./load.ts";

type Compared = Answers["comparison"];

const HEADER = ["a", "b", "likeness", "weak", "words_a", "words_b"];
const wordsOf = (topics: TopicRow[], id: number): string =>
  topics
    .find((topic) => topic.id === id)!
    .words.slice(0, 5)
    .join(" ");

const rowsOf = ({ matches, other }: Compared, own: TopicRow[]) =>
  matches.map(({ a, b, likeness, isWeak }) => [
    a,
    b,
    likeness,
    isWeak ? "weak" : "",
    wordsOf(own, a),
    wordsOf(other.topics, b),
  ]);

const FORMATS = {
  table(compared: Compared, own: TopicRow[]): string {
    const rows = rowsOf(compared, own).map((row) =>
      row.map((cell, i) => (i === 2 ? Number(cell).toFixed(3) : `${cell}`)),
    );
    return textTable([HEADER, ...rows], 3);
  },
  csv: (compared: Compared, own: TopicRow[]): string => toCsv([HEADER, ...rowsOf(compared, own)]),
  json: ({ matches, warnings }: Compared): string => toJson({ matches, warnings }),
};

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, FORMATS);
  if (call.paths.length !== 2) throw new UsageError("compare needs two models, each a file or a folder.");
  const { analysis } = await load({ ...call, paths: [call.paths[0]] });
  const { analysis: other } = await load({ ...call, paths: [call.paths[1]] });
  const compared = finish(comparison(analysis, {}, { other }));
  const summaries = [analysis, other].map(summarise);
  [...summaries.flatMap((summary) => warningsOf(summary)), ...compared.warnings].forEach(call.say);
  await call.print(format(compared, summaries[0].topics));
}
