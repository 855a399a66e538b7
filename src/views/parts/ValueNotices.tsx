import type { Answers } from "../../core/answers/types.ts";
import { splitCondition } from "../../core/text/conditions.ts";
import { sentences } from "../../core/write/differences.ts";
import { listingSentence, mergedSentence } from "../../core/write/values.ts";

interface Props {
  columns: Answers["metadata"]["columns"];
  /** The column that groups the documents. */
  column?: string;
  where?: string[];
}

/** Says where the values that group or filter the documents are not simply their cells. */
export function ValueNotices({ columns, column, where = [] }: Props) {
  const names = columns.map(({ name }) => name);
  const used = [column, ...where.map((condition) => splitCondition(condition, names)[0])];
  const text = sentences(
    ...columns.flatMap(({ name, values }) =>
      values && used.includes(name) ? [mergedSentence(name, values), listingSentence(name, values)] : [],
    ),
  );
  return text && <p className="soft">{text}</p>;
}
