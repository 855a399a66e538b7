// Puts a run's passages together into their texts again, so that they can be cut in another way or some left out.
import { groups, range } from "d3";
import { textTableIn } from "../../corpus/textTables.ts";
import type { Analysis } from "../../measures/analysis.ts";
import { metadataOf, worksOf } from "../../metadata/columns.ts";
import { indexByNumber } from "../../model/theta.ts";
import { InputError } from "../../model/errors.ts";
import type { Training } from "../../model/training.ts";
import type { Part } from "../../model/contents.ts";
import { toCsv } from "../../text/csv.ts";
import { readableName } from "../../text/names.ts";

interface Piece {
  work: string;
  text: string;
  /** A passage that kept no token is no document of the run. */
  document?: number;
  /** What its own row says. */
  cellOf?: (column: string) => string | undefined;
}

function piecesOfRun(analysis: Analysis): Piece[] {
  const { texts, names, documents } = analysis.given;
  const works = worksOf(analysis);
  const nameOf = (document: number): string =>
    readableName(names?.[document] || `Document ${documents!.numbers[document]}`);
  return range(documents!.numbers.length).map((document) => ({
    work: works ? works.names[works.workOf[document]] : nameOf(document),
    text: texts![document] ?? "",
    document,
  }));
}

/** The table of a run that was trained here has every passage, and names their texts. */
function piecesOfTable({ given }: Analysis, part: Part): Piece[] {
  const byName = new Map(part.metadata!.columns.map(({ name, cells }) => [name, cells]));
  const { passages, texts } = given.corpus.recipe!;
  const works = byName.get(passages > texts ? "work" : "name")!;
  return byName.get("text")!.map((text, row) => ({
    work: works[row],
    text,
    document: indexByNumber(given.documents!).get(row),
    cellOf: (column) => byName.get(column)?.[row],
  }));
}

interface TextsOfRun extends Pick<Training, "prepared" | "lexicon" | "stoplist"> {
  /** The pieces of a CSV file with a row for each text. */
  table: string[];
  /** The columns that could not go in, since they differ within a text. */
  lost: string[];
}

export function textsOfRun(analysis: Analysis, source?: Part): TextsOfRun {
  const { texts, documents, corpus, training } = analysis.given;
  if (!texts || !documents) throw new InputError("This needs the texts of the run’s documents.");
  const recorded =
    corpus.recipe && source && textTableIn(source, "column:text")?.texts.length === corpus.recipe.passages;
  const pieces = recorded ? piecesOfTable(analysis, source) : piecesOfRun(analysis);
  const isCut = worksOf(analysis) !== undefined;
  const works =
    isCut || recorded ? groups(pieces, ({ work }) => work) : pieces.map((own) => [own.work, [own]] as const);
  const columns = metadataOf(analysis)
    .columns.filter(({ name }) => !["name", "text"].includes(name) && !(isCut && name === "work"))
    .map(({ name, cells }) => ({
      name,
      values: works.map(([, own]) => {
        const held = own.flatMap(({ document }) => (document === undefined ? [] : cells[document]));
        return new Set(held.length > 0 ? held : [own[0].cellOf?.(name) ?? ""]);
      }),
    }));
  const kept = columns.filter(({ values }) => values.every(({ size }) => size === 1));
  const rows = works.map(([name, own], work) => [
    name,
    ...kept.map(({ values }) => [...values[work]][0]),
    own.map(({ text }) => text).join(" "),
  ]);
  return {
    table: [["name", ...kept.map(({ name }) => name), "text"], ...rows].map((row) => toCsv([row])),
    prepared: training?.prepared,
    lexicon: training?.lexicon,
    stoplist: training?.stoplist ?? [],
    lost: columns.filter((column) => !kept.includes(column)).map(({ name }) => name),
  };
}
