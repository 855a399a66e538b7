import { useMemo, type ReactNode } from "react";
import { describeFigure, figuresOf, medians, namedWords, NOTES } from "../../core/measures/notes.ts";
import { markedNotes } from "../../core/measures/worst.ts";
import type { NoteKind } from "../../core/model/scores.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { useSummary } from "../../state/study.ts";
import { evidenceLink } from "./measureParts.tsx";
import { topicLink, workLink } from "./namedLinks.tsx";
import { LargestWork } from "./workNames.tsx";

export const chipClass = (kind: NoteKind): string => (NOTES[kind].isWarning ? "chip warning" : "chip");

export const NoteChips = ({ topic, notes }: { topic: TopicRow; notes: NoteKind[] }) =>
  notes.map((kind) => {
    const { title, text, evidence } = NOTES[kind];
    const named = namedWords(kind, topic);
    const words = named ? ` ${named.lead}: ${named.words}.` : "";
    const link =
      kind === "one-work"
        ? workLink(undefined, topic.id)
        : topicLink(topic.id, { tab: evidence === "words" ? undefined : evidence });
    return (
      <a key={kind} className={chipClass(kind)} {...link} title={`${title}: ${text}${words}`}>
        {title}
      </a>
    );
  });

function NamedWords({ kind, topic }: { kind: NoteKind; topic: TopicRow }) {
  const named = namedWords(kind, topic);
  return (
    named && (
      <>
        {" "}
        {named.lead}: <em>{named.words}</em>.
      </>
    )
  );
}

/** Each note with the figures behind it, which link to their evidence. */
export function NoteList({ topic, remedyFor }: { topic: TopicRow; remedyFor: (kind: NoteKind) => ReactNode }) {
  const { topics, facts } = useSummary();
  const middle = useMemo(() => medians(facts.excerpt ? [] : topics), [topics, facts]);
  if (topic.notes.length === 0) return null;
  const marked = markedNotes(topic, facts);
  return (
    <ul className="notes" aria-label="Notes">
      {topic.notes.map((kind) => (
        <li key={kind} className={NOTES[kind].isWarning && marked.includes(kind) ? "warning" : undefined}>
          <strong>{NOTES[kind].title}:</strong> {NOTES[kind].text}
          <NamedWords kind={kind} topic={topic} />
          {kind === "one-work" && <LargestWork topic={topic.id} />}
          <span className="grounds">
            {!marked.includes(kind) && <span>Common in this run, and not among the worst.</span>}
            {figuresOf(kind, topic, middle).map((figure) => (
              <a key={figure.key} {...evidenceLink(topic.id, figure.key)}>
                {describeFigure(figure)}
              </a>
            ))}
          </span>
          {remedyFor(kind)}
        </li>
      ))}
    </ul>
  );
}
