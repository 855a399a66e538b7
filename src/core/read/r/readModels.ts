import { range } from "d3";
import { InputError, quote, UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { ParsedFile } from "../../model/contents.ts";
import type { Reader } from "../format.ts";
import { collect } from "../input.ts";
import { distributions, fitReaderFor } from "./models.ts";
import { RFile } from "./rFile.ts";
import { itemsOf, NULL, type RValue } from "./values.ts";

interface Found {
  value: RValue;
  /** The way to it as R would write it, such as `fits$small` or `runs[[2]]@fitted[[1]]`. */
  path: string;
}

/**
 * Finds the wanted values in lists, environments and the slots of objects. What a function or a formula has captured
 * is left alone: it is no result that the user saved.
 */
function search(file: RFile, isWanted: (value: RValue) => boolean): Found[] {
  const found: Found[] = [];
  const seen = new Set<RValue[]>();

  function visitItems(list: RValue, path: string, operator: string, depth: number): void {
    const names = file.names(list);
    for (const [index, item] of itemsOf(list).entries()) {
      const name = names[index];
      visit(item, name ? `${path}${path && operator}${name}` : `${path}[[${index + 1}]]`, depth + 1);
    }
  }

  function visit(value: RValue, path: string, depth: number): void {
    // References can chain environments more deeply than the file nests them.
    checkLimit("rNesting", depth);
    if (isWanted(value)) checkLimit("rModels", found.push({ value, path }));
    else if (value.type === "list") visitItems(value, path, "$", depth);
    else if (value.type === "object") visitItems(value.attributes ?? NULL, path, "@", depth);
    else if (value.type === "environment" && !seen.has(value.frames)) {
      seen.add(value.frames);
      for (const frame of value.frames) visitItems(frame, path, "$", depth);
    }
  }

  visit(file.root, "", 0);
  return found;
}

const NO_MODEL = `This R file holds no model of topicmodels or stm. Save the fitted model itself, or write a table as CSV:
saveRDS(model, "model.rds")
write.csv(table, "table.csv")`;

function readModel(file: RFile, { value, path }: Found): ParsedFile {
  const faulty = (fault: string): InputError =>
    new InputError(
      `The R model${path && ` ${quote(path)}`} is damaged or unfinished: ${fault}. Check it in R, and save it again.`,
    );
  const { theta, phi, notices, software, ...fit } = fitReaderFor(file, value)!(file, value);
  if (!theta || !phi) throw faulty(`it lacks its matrix of ${theta ? "words" : "documents"}`);
  if (theta.columns !== phi.rows) throw faulty("its documents and its words have different numbers of topics");
  checkLimit("topics", theta.columns);
  checkLimit("documents", theta.rows);
  checkLimit("words", phi.columns);

  const vocabulary = file.strings(fit.vocabulary, phi.columns)?.map((word) => word ?? "NA");
  if (!vocabulary) throw faulty("it does not name each of its words");
  const names = file.strings(fit.names, theta.rows)?.map((name) => name ?? "");
  if (fit.names && !names) throw faulty("it does not have one name for each document");
  const shares = distributions(theta);
  if (!shares) throw faulty("a document's shares are missing or do not sum to 1");
  const probabilities = distributions(phi);
  if (!probabilities) throw faulty("a topic's word probabilities are missing or do not sum to 1");

  return {
    kind: "document-topic table",
    topicIds: range(1, theta.columns + 1),
    documents: { numbers: Uint32Array.from(range(theta.rows)), rows: shares, complete: true, precision: 0.5e-9 },
    words: { vocabulary, rows: probabilities, kind: "probabilities" },
    names,
    notices,
    software,
  };
}

/** A part's name must be its own, and a slash in it would be taken for a folder. */
function distinctNames(models: Found[]): string[] {
  const taken = new Set<string>();
  return models.map(({ path }, index) => {
    let name = path.replace(/[/\\]/g, "_");
    while (taken.has(name)) name += ` (${index + 1})`;
    taken.add(name);
    return name;
  });
}

export const rReader: Reader = async ({ chunks, options }) => {
  const file = new RFile(await collect(chunks, "rFile"), options.encoding);
  const models = search(file, (value) => fitReaderFor(file, value) !== undefined);
  if (models.length === 0) throw new UnusableFile(NO_MODEL);
  const names = models.length > 1 ? distinctNames(models) : [];
  return models.map((model, index) => ({ ...readModel(file, model), within: names[index] }));
};
