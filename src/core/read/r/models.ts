import { sum } from "d3";
import type { Software } from "../../model/results.ts";
import type { SparseRows } from "../../model/sparse.ts";
import type { RFile } from "./rFile.ts";
import { itemsOf, type RValue } from "./values.ts";

interface Matrix {
  rows: number;
  columns: number;
  at: (row: number, column: number) => number;
}

/** A matrix that is not empty and has all its cells in the file, so that its dimensions can be trusted. */
function matrixOf(file: RFile, value?: RValue): Matrix | undefined {
  if (value?.type !== "doubles" || value.length === 0) return;
  const dimensions = file.numbers(file.attribute(value, "dim"));
  if (dimensions?.length !== 2) return;
  const rows = dimensions.at(0);
  const columns = dimensions.at(1);
  if (![rows, columns].every((size) => Number.isInteger(size) && size > 0) || rows * columns !== value.length) return;
  const cells = file.numbers(value)!;
  return { rows, columns, at: (row, column) => cells.at(column * rows + row) };
}

/** Gives nothing unless every row is a distribution. */
export function distributions({ rows, columns, at }: Matrix): SparseRows | undefined {
  const offsets = new Uint32Array(rows + 1);
  const places = new (columns > 0xffff ? Uint32Array : Uint16Array)(rows * columns);
  const values = new Float64Array(rows * columns);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let column = 0; column < columns; column++) {
      const value = at(row, column);
      if (!(value >= 0)) return;
      if (value === 0) continue;
      total += value;
      places[size] = column;
      values[size++] = value;
    }
    if (Math.abs(total - 1) > 0.01) return;
    offsets[row + 1] = size;
  }
  return { offsets, columns: places.subarray(0, size), values: values.subarray(0, size) };
}

/** What a package keeps of a fitted model. Whatever is missing or misshapen is absent. */
interface Fit {
  theta?: Matrix;
  phi?: Matrix;
  vocabulary?: RValue;
  names?: RValue;
  notices: string[];
  software: Software;
}

const exponential = (logs?: Matrix): Matrix | undefined =>
  logs && { ...logs, at: (row, column) => Math.exp(logs.at(row, column)) };

function fromTopicmodels(file: RFile, model: RValue): Fit {
  const names = file.attribute(model, "documents");
  return {
    theta: matrixOf(file, file.attribute(model, "gamma")),
    phi: exponential(matrixOf(file, file.attribute(model, "beta"))),
    vocabulary: file.attribute(model, "terms"),
    // A slot that holds NULL is saved as a symbol.
    names: names?.type === "symbol" ? undefined : names,
    notices: [],
    software: { name: file.classes(model).includes("CTM_VEM") ? "topicmodels-ctm" : "topicmodels-lda" },
  };
}

/** The mean of the levels' matrices, each weighted by its share of the documents. */
function overLevels(file: RFile, model: RValue, levels: (Matrix | undefined)[], documents = 0): Matrix | undefined {
  const [first] = levels;
  if (!first || levels.some((level) => level?.rows !== first.rows || level.columns !== first.columns)) return;
  const covariates = file.element(file.element(model, "settings"), "covariates");
  const levelOf = file.numbers(file.element(covariates, "betaindex"));
  if (levelOf?.length !== documents) return;
  const weights = new Float64Array(levels.length);
  for (let document = 0; document < documents; document++) weights[levelOf.at(document) - 1] += 1 / documents;
  return { ...first, at: (row, column) => sum(levels, (level, i) => weights[i] * level!.at(row, column)) };
}

function fromStm(file: RFile, model: RValue): Fit {
  const theta = matrixOf(file, file.element(model, "theta"));
  const logs = itemsOf(file.element(file.element(model, "beta"), "logbeta"));
  const levels = logs.map((level) => exponential(matrixOf(file, level)));
  const notices = [
    "An stm model has no document names, and lacks any documents that its preparation emptied. Texts and metadata must hold just the documents that were kept, in their order.",
  ];
  if (levels.length > 1) {
    notices.push(
      `The model has a content covariate. Word probabilities are the mean over its ${levels.length} levels, each weighted by its number of documents.`,
    );
  }
  const phi = levels.length > 1 ? overLevels(file, model, levels, theta?.rows) : levels[0];
  const version = /^[\d.-]+$/.exec(file.strings(file.element(model, "version"), 1)?.[0] ?? "")?.[0];
  return { theta, phi, vocabulary: file.element(model, "vocab"), notices, software: { name: "stm", version } };
}

type FitReader = (file: RFile, model: RValue) => Fit;

const READERS = new Map<string | undefined, FitReader>([
  ["LDA_Gibbs", fromTopicmodels],
  ["LDA_VEM", fromTopicmodels],
  ["CTM_VEM", fromTopicmodels],
  ["STM", fromStm],
]);

export const fitReaderFor = (file: RFile, value: RValue): FitReader | undefined =>
  READERS.get(file.classes(value).find((name) => READERS.has(name)));
