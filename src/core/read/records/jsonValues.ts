import { InputError } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { OpenFile } from "../format.ts";
import { limited } from "../input.ts";
import { objectAt } from "../json.ts";
import { countLines, decode } from "../text.ts";
import { BEFORE_JSON } from "./recordSignatures.ts";

/** The objects or lists that follow each other in some text, which begins on `line`. */
function* valuesIn(text: string, line: number): Iterable<unknown> {
  const starts = /[^\s,;\ufeff]/g;
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    try {
      if (!"{[".includes(start[0])) throw new InputError("This is not JSON. Mend or remove the line.");
      const { value, end } = objectAt(text, start.index, { keepsLongNumbers: true });
      starts.lastIndex = end;
      yield value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.reason, { line: line + countLines(text, start.index) });
    }
  }
}

/** The one value of a JSON file, or that of each line in JSON Lines, which is never held whole. */
export async function* jsonValues({ chunks, options }: OpenFile): AsyncIterable<unknown> {
  let [rest, line] = ["", 1];
  let isLines: boolean | undefined;
  for await (const piece of decode(limited(chunks, "table"), options.encoding)) {
    checkLimit("json", (rest += piece).length);
    if (!piece.includes("\n")) continue;
    if (!(isLines ??= /^\s*\{[^\n]*\}\s*?\n/.test(rest))) continue;
    const lines = rest.split("\n");
    rest = lines.pop()!;
    for (const text of lines) yield* valuesIn(text, line++);
  }
  const json = rest.replace(BEFORE_JSON, (before) => before.replace(/\S/g, ""));
  yield* valuesIn(json, line);
}
