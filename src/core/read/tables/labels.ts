import { InputError, quote } from "../../model/errors.ts";
import { VERDICTS, type Work } from "../../work/work.ts";
import { unguarded } from "../../write/csv.ts";
import { topicId } from "./cells.ts";
import { brokenRow, checkWidth, findColumn, type Recogniser } from "./table.ts";

/** A row for each topic, with its label, verdict or note. */
export const labelsLayout: Recogniser = ({ header, rows }) => {
  if (!header) return;
  const [label, verdict, note, words] = [/^(topic)?label$/i, /^verdict$/i, /^note$/i, /^(top)?words$/i].map((name) =>
    findColumn(header, name),
  );
  // A table of documents may have an id and a label too, but no verdict.
  const topic = findColumn(header, verdict >= 0 ? /^(topic(id|no|number)?|id)$/i : /^topic(id|no|number)?$/i);
  const isFirst = topic >= 0 && header.slice(0, topic).every((name) => name === "");
  if (!isFirst || Math.max(label, verdict, note) < 0 || topicId(rows[0].cells[topic]) === undefined) return;
  if (header.some((name) => /^(beta|gamma|weight|prob\w*|doc(ument)?)$/i.test(name))) return;

  const work: Work = { topics: {}, stoplist: [] };
  const labelledWords: Record<string, string> = {};
  return {
    add(row) {
      checkWidth(row, topic + 1, header.length);
      const cell = (column: number): string => unguarded((row.cells[column] ?? "").trim());
      const id = topicId(cell(topic));
      if (id === undefined) throw brokenRow(row, `${quote(cell(topic))} is not a topic's number`);
      if (work.topics[id]) throw brokenRow(row, `topic ${id} has a row already`);
      const judged = VERDICTS.find((each) => each === cell(verdict).toLowerCase());
      if (!judged && cell(verdict) !== "") {
        const reason = `${quote(cell(verdict))} is not a verdict. Use one of: ${VERDICTS.join(", ")}.`;
        throw new InputError(reason, { line: row.line });
      }
      work.topics[id] = { label: cell(label), verdict: judged ?? "", note: cell(note) };
      labelledWords[id] = cell(words);
    },
    finish: () => ({ kind: "labels", work, labelledWords }),
  };
};
