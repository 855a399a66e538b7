import { splitCondition } from "../../core/text/conditions.ts";
import { sentences } from "../../core/write/differences.ts";
import { listingSentence, mergedSentence } from "../../core/write/valueSentences.ts";
import { namesOf, type MetadataColumn } from "./metadataColumns.tsx";

interface Props {
  columns: MetadataColumn[];
  /** The column that groups the documents. */
  column?: string;
  where?: string[];
}

/** Says where the values that group or filter the documents are not simply their cells. */
export function ValueNotices({ columns, column, where = [] }: Props) {
  const used = [column, ...where.map((condition) => splitCondition(condition, namesOf(columns))[0])];
  const text = sentences(
    ...columns.flatMap(({ name, values }) =>
      values && used.includes(name) ? [mergedSentence(name, values), listingSentence(name, values)] : [],
    ),
  );
  return text && <p className="soft">{text}</p>;
}
