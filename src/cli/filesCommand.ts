// Prints what each file was taken for, and every reading with the flag that changes it.
import { summarise, type Summary } from "../core/answers/summary.ts";
import { advised } from "../core/model/errors.ts";
import { flagsOf, lineOf, READING_KINDS, sentenceOf, type ToldReading } from "../core/model/readingKinds.ts";
import { counted } from "../core/text/counts.ts";
import { toJson } from "../core/write/formats.ts";
import { printable } from "../core/write/textTable.ts";
import { chosenFormat, type Call } from "./call.ts";
import { load } from "./load.ts";

function linesOf(reading: ToldReading): string[] {
  const joins = Object.entries(reading.joins ?? {}).flatMap(([key, { findings, pairs }]) => [
    `  Joined ${READING_KINDS.key.wording(key)}: ${findings.join(" ")}`,
    ...pairs.map(({ name, words, row }) => `    ${name}${words && ` (${words})`} = ${row}`),
  ]);
  return [`${reading.footing}: ${lineOf(reading)}`, ...joins];
}

const FORMATS = {
  table: ({ files, skipped, readings }: Summary): string =>
    [
      ...files.map(
        ({ files: [first, ...more], takenFor, added }) =>
          `${first}${more.length > 0 ? ` and ${counted(more.length, "other")}` : ""}: ${takenFor}, which added ${added}.`,
      ),
      ...skipped.map((file) => `${file.file}: skipped. ${advised(file.reason, file)}`),
      ...(readings.length > 0 ? ["", ...readings.flatMap(linesOf)] : []),
    ]
      .map((line) => `${printable(line)}\n`)
      .join(""),
  json: ({ files, skipped, readings }: Summary): string =>
    toJson({
      files: files.map(({ files: names, takenFor, added }) => ({ files: names, takenFor, added })),
      skipped: skipped.map(({ file, reason }) => ({ file, reason })),
      readings: readings.map((reading) => ({
        ...reading,
        id: undefined,
        text: sentenceOf(reading),
        flags: flagsOf(reading),
      })),
    }),
};

export async function run(call: Call): Promise<void> {
  const format = chosenFormat(call, FORMATS);
  const { analysis } = await load(call);
  await call.print(format(summarise(analysis)));
}
