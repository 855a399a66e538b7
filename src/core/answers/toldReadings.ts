// All that was inferred about a run's files.
import type { Analysis } from "../measures/analysis.ts";
import { joinedIn, metadataOf, type Column } from "../metadata/columns.ts";
import { dateQuestion } from "../metadata/dateQuestion.ts";
import { titleColumn } from "../metadata/titles.ts";
import { worksBy } from "../metadata/works.ts";
import { baseOf, DATE_ORDERS, isDateType, withFirstYear } from "../model/columnTypes.ts";
import { OPTION_KEYS, optionText, READ_OPTIONS } from "../model/readOptions.ts";
import type { ToldReading } from "../model/readingKinds.ts";
import type { Reading } from "../model/readings.ts";
import type { FileNote, Model } from "../model/contents.ts";
import { whole } from "../text/numbers.ts";
import { counted } from "../text/counts.ts";
import { joinsByKey } from "./joinWork.ts";

const inWords = (
  { choice, footing, evidence, alternatives }: Reading<unknown>,
  textOf: (choice: unknown) => string = String,
): Reading<string> => ({ choice: textOf(choice), footing, evidence, alternatives: alternatives.map(textOf) });

const UNCHECKED = "It has as many topics as the run’s other files, but nothing else that could be compared.";

const AS_METADATA: Reading<string> = {
  choice: "metadata",
  footing: "proved",
  evidence: "It is a table that holds no topics.",
  alternatives: [],
};

function ofFile({ files: [subject], ids: [id], takenFor, isUnchecked, ...made }: FileNote): ToldReading[] {
  if (takenFor === "metadata" && made.headerRow) made.layout ??= AS_METADATA;
  const readings = OPTION_KEYS.flatMap((key): ToldReading[] => {
    const [{ told }, reading] = [READ_OPTIONS[key], made[key]];
    return told && reading
      ? [{ about: told.about, subject, id, ...inWords(reading, (each) => optionText(key, each)) }]
      : [];
  });
  if (isUnchecked)
    readings.push({
      about: "home",
      subject,
      id,
      choice: "this run",
      footing: "likely",
      evidence: UNCHECKED,
      alternatives: [],
    });
  return readings;
}

function ofTextFiles({ corpus: { textFiles }, files, documents, tokens, texts = [] }: Model): ToldReading[] {
  const note = files.find(({ ids }) => ids.includes(textFiles[0]));
  if (!note) return [];
  const served = `${whole(texts.filter((text) => text !== undefined).length)} of the ${counted(texts.length, "document")} have a text`;
  const evidence = documents
    ? `Each has a document’s name${tokens ? " and its words" : ""}, and ${served}.`
    : "They hold the run’s top words.";
  return [
    {
      about: "texts",
      subject: counted(note.ids.length, "file"),
      choice: "files",
      footing: "proved",
      evidence,
      alternatives: [],
    },
  ];
}

function ofTexts({ corpus: { texts }, files }: Model): ToldReading[] {
  const note = texts && files.find(({ ids }) => ids.includes(texts.file));
  return note ? [{ about: "texts", subject: note.files[0], id: texts.file, ...inWords(texts) }] : [];
}

const CENTURIES = [1900, 1800, 2000];

function ofDates({ name, type, question, choices, unclearDate }: Column, isChosen: boolean): ToldReading[] {
  const place = { about: "dates", subject: name, choice: type } as const;
  if (question) {
    const alternatives = choices ?? CENTURIES.map((year) => withFirstYear(type, year));
    return [{ ...place, footing: "open", evidence: dateQuestion(question, unclearDate), alternatives }];
  }
  if (!isDateType(type)) return [];
  const alternatives = [...DATE_ORDERS, "category"].filter((other) => other !== baseOf(type));
  const evidence = isChosen ? "You chose this." : "Its cells allow no other order of day and month.";
  return [{ ...place, footing: isChosen ? "chosen" : "proved", evidence, alternatives }];
}

function ofTitles(column: string | undefined): ToldReading[] {
  if (column === undefined) return [];
  const evidence =
    "Its heading says so, and its values tell the texts apart. To use another column, head only that one “title”.";
  return [{ about: "titles", subject: "", choice: column, footing: "proved", evidence, alternatives: [] }];
}

function ofDocuments(analysis: Analysis): ToldReading[] {
  const { model, settings } = analysis;
  const { tables, rule } = joinedIn(analysis);
  const keys = tables.flatMap((joined): ToldReading[] => {
    const { join, file } = joined.table;
    return join
      ? [{ about: "key", subject: file, id: join.file, ...inWords(join), joins: joinsByKey(model, joined) }]
      : [];
  });
  const rules = rule.alternatives.filter((other) => other === "none" || worksBy(model, [], other));
  const columns = tables.length > 0 ? metadataOf(analysis).columns : [];
  return [
    ...keys,
    ...(model.names || tables.length > 0
      ? [{ about: "works" as const, subject: "", ...inWords({ ...rule, alternatives: rules }) }]
      : []),
    ...ofTitles(titleColumn(joinedIn(analysis))),
    ...columns.flatMap((column) => ofDates(column, Object.hasOwn(settings.columnTypes ?? {}, column.name))),
  ];
}

export const readingsOf = (analysis: Analysis): ToldReading[] => [
  ...analysis.given.files.flatMap(ofFile),
  ...ofTexts(analysis.given),
  ...ofTextFiles(analysis.given),
  ...(analysis.given.documents ? ofDocuments(analysis) : []),
];

/**
 * Those that are said without being asked for. A file that could not be checked has a notice of its own. Works and dates
 * matter only where documents are counted, and there the page shows them in its controls.
 */
export const doubtful = (readings: ToldReading[], countsDocuments: boolean): ToldReading[] =>
  readings.filter(
    ({ about, footing }) =>
      (footing === "likely" || footing === "open") &&
      about !== "home" &&
      (countsDocuments || (about !== "works" && about !== "dates")),
  );
