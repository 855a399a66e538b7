import { InputError, quote } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";

export interface Header {
  hasSource: boolean;
  alpha?: Float64Array;
  beta?: number;
}

export const STATE_COLUMNS = /^#doc (source )?pos typeindex type topic\s*$/;

/** Adds what one `#` line says to the header. */
export function readHeaderLine(header: Header, text: string, line: number): void {
  const columns = STATE_COLUMNS.exec(text);
  if (columns) {
    header.hasSource = columns[1] !== undefined;
    return;
  }
  const [, name, list] = /^#(alpha|beta) ?:(.*)/.exec(text) ?? [];
  if (name === undefined) return;
  const fields = list.trim().split(/\s+/);
  checkLimit("topics", fields.length, line);
  const priors = fields.map((field) => (field === "" ? NaN : Number(field)));
  // A run with no tokens writes NaN here, and deserves that message instead. See `checkPriors`.
  const isBroken = (prior: number, i: number): boolean => fields[i] !== "NaN" && !(prior >= 0 && prior < Infinity);
  const broken = priors.findIndex(isBroken);
  if (broken >= 0) {
    throw new InputError(`${quote(fields[broken])} is not a value of ${name}. Write the state again.`, { line });
  }
  if (name === "alpha") header.alpha = Float64Array.from(priors);
  else header.beta = priors[0];
}

export function checkPriors({ alpha, beta }: Header): void {
  if (alpha?.some(Number.isNaN) || (beta !== undefined && !(beta > 0))) {
    throw new InputError(
      "The priors in the header are not positive numbers, so their optimisation failed. " +
        "Train again, or delete the #alpha and #beta lines to use defaults.",
    );
  }
}
