import { range } from "d3";
import { useContext } from "react";
import { assumedMeasures, estimatedMeasures, type Summary } from "../../core/answers/summary.ts";
import { formatValue, isMeasureKey, MEASURES, shortName, valueOf } from "../../core/measures/list.ts";
import { markedNotes } from "../../core/measures/worst.ts";
import { FIELDS } from "../../core/model/decisions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { matchingWords, SHOWN_WORDS } from "../../core/text/search.ts";
import { useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { ByTheme } from "../../state/themes.ts";
import { listIn } from "../../state/topics.ts";
import { Bar, spanOf } from "../../ui/Bar.tsx";
import type { Column } from "../../ui/DataTable.tsx";
import { Found } from "../../ui/Marked.tsx";
import { DecisionText, FIELD_NAMES, useDecision, VerdictSelect } from "../parts/decisionFields.tsx";
import { evidenceLink, MeasureHelp, NotDefined } from "../parts/measureParts.tsx";
import { topicLink, WordLink } from "../parts/namedLinks.tsx";
import { NoteChips } from "../parts/Notes.tsx";
import { useThemes } from "../parts/showingThemes.tsx";
import { DriftedChip } from "../repair/TopicRepairs.tsx";

export const CHOOSABLE = [...MEASURES.map(({ key }) => key), ...FIELDS];
export type ColumnKey = (typeof CHOOSABLE)[number];

/** One of each: size, whether the words belong together, whether they are its own, how it stands in its documents, and whether it comes back. */
const KINDS: MeasureKey[][] = [
  ["tokens", "w", "r"],
  ["npmi", "coherence"],
  ["exclusivity", "corpus_dist"],
  ["p", "rank_1_docs"],
  ["r_over_w", "token-doc-diff"],
  ["stability"],
];

/** The chosen columns, or a calm default. The one that is sorted by always shows. */
export function useColumnKeys({ available }: Summary): ColumnKey[] {
  const [chosen, sort] = [useParam("columns"), useParam("sort")?.replace(/^-/, "")];
  const usual = KINDS.flatMap((keys) => keys.find((key) => available.includes(key)) ?? []);
  const isByTheme = useContext(ByTheme) !== undefined;
  const ofThemes = useThemes().length > 0 ? ["theme"] : [];
  const keys = chosen === undefined ? [...usual, "verdict", ...ofThemes] : listIn(chosen);
  const order = chosen === undefined ? [...new Set<ColumnKey>([...usual, ...CHOOSABLE])] : CHOOSABLE;
  // Typing a theme would change the rows themselves.
  return order.filter((key) => (keys.includes(key) || key === sort) && !(isByTheme && key === "theme"));
}

/** The label takes the title's place, and is typed there, unless it has a column of its own. */
function Words({ topic, hasLabelColumn }: { topic: TopicRow; hasLabelColumn: boolean }) {
  const decision = useDecision(topic.id);
  const label = topic.theme ?? (hasLabelColumn ? undefined : decision.label);
  const search = useParam("q");
  const marked = markedNotes(topic, useSummary().facts);
  const filtered = useParam("note");
  const notes = topic.notes.filter((kind) => marked.includes(kind) || kind === filtered);
  const first = label ? 0 : 3;
  // The words that the filter found come first, since the end of the line may be cut off.
  const found = new Set(matchingWords(topic.words, search ?? "").filter((rank) => rank >= first));
  const ranks = new Set([...found, ...range(first, Math.min(SHOWN_WORDS, topic.words.length))]);
  return (
    <>
      <div className="title-line">
        <a className="title" {...topicLink(topic.id)} dir="auto">
          <Found text={label || topic.words.slice(0, 3).join(" ") || `Topic ${topic.id}`} search={search} isWithin />
        </a>
        {topic.members && <span className="soft members">topics {topic.members.join(", ")}</span>}
        {!hasLabelColumn && !topic.theme && (
          <span className="rename tools">
            <DecisionText id={topic.id} field="label" />
          </span>
        )}
        <span className="note-chips" data-more={notes.length > 1 ? `+${notes.length - 1}` : undefined}>
          <DriftedChip topic={topic} />
          <NoteChips topic={topic} notes={notes} />
        </span>
      </div>
      <div className="line more-words">
        {[...ranks].map((rank) => (
          <span key={rank}>
            {found.has(rank) ? (
              <mark>
                <WordLink word={topic.words[rank]} />
              </mark>
            ) : (
              <WordLink word={topic.words[rank]} />
            )}{" "}
          </span>
        ))}
      </div>
    </>
  );
}

function measureColumn(key: MeasureKey, { topics, available, facts }: Summary): Column<TopicRow> {
  // The highest burstiness is the worst, so it gets no bar.
  const hasBar = key !== "token-doc-diff";
  const span = spanOf(topics.map((topic) => valueOf(topic, key)));
  return {
    key,
    name:
      (estimatedMeasures(facts).includes(key) ? "≈\u202f" : "") +
      shortName(key) +
      (assumedMeasures(facts).includes(key) ? "*" : ""),
    isNumeric: true,
    className: "barred",
    help: <MeasureHelp measure={key} />,
    value: (topic) => valueOf(topic, key),
    cell(topic) {
      const value = valueOf(topic, key);
      if (!available.includes(key)) return <span className="not-defined">needs a file</span>;
      if (value === undefined) return <NotDefined topic={topic} measure={key} />;
      return (
        <a {...evidenceLink(topic.id, key)}>
          {formatValue(key, value)}
          {hasBar && <Bar value={value} span={span} />}
        </a>
      );
    },
  };
}

export function topicColumns(keys: ColumnKey[], summary: Summary): Column<TopicRow>[] {
  const value = ({ id }: TopicRow): number => id;
  const chosen = keys.map((key): Column<TopicRow> => {
    if (key === "verdict")
      return {
        key,
        name: "Verdict",
        value,
        className: "verdict",
        cell: ({ id, theme }) => !theme && <VerdictSelect id={id} />,
      };
    if (isMeasureKey(key)) return measureColumn(key, summary);
    return {
      key,
      name: FIELD_NAMES[key],
      value,
      className: "editable",
      cell: ({ id, theme }) => !theme && <DecisionText id={id} field={key} />,
    };
  });
  return [
    { key: "id", name: "Id", isNumeric: true, className: "id", value, cell: ({ id, theme }) => (theme ? "◆" : id) },
    {
      key: "words",
      name: "Topic",
      className: "words",
      value,
      cell: (topic) => <Words topic={topic} hasLabelColumn={keys.includes("label")} />,
    },
    ...chosen,
  ];
}
