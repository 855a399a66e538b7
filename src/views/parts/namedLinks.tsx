import type { DocumentRef } from "../../core/answers/types.ts";
import { topicName, topicTitle } from "../../core/model/decisions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { SHOWN_WORDS } from "../../core/text/search.ts";
import type { Changes } from "../../session/route.ts";
import { useDecisions } from "../../state/decisions.ts";
import { linkTo } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { Found, Marked } from "../../ui/Marked.tsx";

export const topicLink = (topic: number, more?: Changes) => linkTo({ view: "topic", topic, ...more });
export const wordLink = (word: string, within?: number) => linkTo({ view: "word", word, within });
/** The page of the work that holds a document, or else most of a topic. */
export const workLink = (document: number | undefined, topic?: number) =>
  linkTo({ view: "work", document, isolate: topic });

export const firstWords = ({ words }: TopicRow): string => words.slice(0, SHOWN_WORDS).join(" ");

export function useTopicNames(): (id: number) => string {
  const topics = byId(useSummary().topics);
  const decisions = useDecisions();
  return (id) => topicName(topics.get(id) ?? { id, words: [] }, decisions);
}

export function TopicLink({ id, more }: { id: number; more?: Changes }) {
  const topic = byId(useSummary().topics).get(id) ?? { id, words: [] };
  const title = topicTitle(topic, useDecisions());
  return (
    <a className="topic-link" {...topicLink(id, more)}>
      {!title && "Topic "}
      <span className="id">{"theme" in topic ? "Theme" : id}</span> <bdi>{title}</bdi>
    </a>
  );
}

export const WordLink = ({ word, within }: { word: string; within?: number }) => (
  <a {...wordLink(word, within)} dir="auto">
    {word.trim() === "" ? "(blank)" : word}
  </a>
);

/** As the files give it, for tables that are saved. */
export const documentName = ({ number, about }: DocumentRef): string => about?.name ?? `Document ${number}`;
export const documentTitle = (document: DocumentRef): string => document.shown?.title ?? documentName(document);

interface DocumentProps {
  document: DocumentRef;
  /** The keys of the list that it stands in, which its own page then steps through. */
  list?: Changes;
}

export function DocumentLink({ document, list }: DocumentProps) {
  const name = documentName(document);
  const title = documentTitle(document);
  const text = name.includes(title) ? title.replace(/^.{12,}[/\\](?=.)/, "…/") : title;
  return (
    <a className="document-link" {...linkTo({ view: "document", document: document.number, ...list })} title={name}>
      <Found text={text} search={list?.find as string | undefined} />
    </a>
  );
}

export function WholeWork({ document, topic }: { document: number; topic?: number }) {
  const { facts, has } = useSummary();
  if (facts.works === undefined || !has.documents) return null;
  return (
    <a className="whole-work tools" {...workLink(document, topic)}>
      Whole work
    </a>
  );
}

/** A document in a list: its name, its metadata, and a passage of its text. */
export function DocumentEntry({ document, list }: DocumentProps) {
  const { metadata = [], snippet, excerpt } = document.about ?? {};
  return (
    <div className="document-entry">
      <DocumentLink document={document} list={list} />{" "}
      <span className="soft">
        <Found
          text={metadata
            .filter(([column]) => !document.shown?.columns.includes(column))
            .slice(0, 4)
            .map(([, value]) => value)
            .join(" · ")}
          search={list?.find as string | undefined}
        />
      </span>{" "}
      {list?.work === undefined && <WholeWork document={document.number} topic={list?.isolate as number | undefined} />}
      {(excerpt ?? snippet) && <p dir="auto">{excerpt ? <Marked stretches={excerpt} /> : snippet}</p>}
    </div>
  );
}
