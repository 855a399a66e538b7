import { SHOWN_WORDS } from "../../core/answers/filter.ts";
import type { DocumentRef, TopicRow } from "../../core/answers/shapes.ts";
import { topicName, topicTitle } from "../../core/work/work.ts";
import { useSummary } from "../../state/models.ts";
import { linkTo, type Changes } from "../../state/route.ts";
import { byId } from "../../state/topics.ts";
import { useWork } from "../../state/work.ts";

export const topicLink = (topic: number, more?: Changes) => linkTo({ view: "topic", topic, ...more });
export const wordLink = (word: string, within?: number) => linkTo({ view: "word", word, within });

export const firstWords = ({ words }: TopicRow): string => words.slice(0, SHOWN_WORDS).join(" ");

export function useTopicNames(): (id: number) => string {
  const topics = byId(useSummary().topics);
  const work = useWork();
  return (id) => topicName(topics.get(id) ?? { id, words: [] }, work);
}

export function TopicLink({ id, more }: { id: number; more?: Changes }) {
  const topic = byId(useSummary().topics).get(id) ?? { id, words: [] };
  const title = topicTitle(topic, useWork());
  return (
    <a className="topic-link" {...topicLink(id, more)}>
      {!title && "Topic "}
      <span className="id">{id}</span> <bdi>{title}</bdi>
    </a>
  );
}

export const WordLink = ({ word, within }: { word: string; within?: number }) => (
  <a {...wordLink(word, within)} dir="auto">
    {word.trim() === "" ? "(blank)" : word}
  </a>
);

export const documentName = ({ number, about }: DocumentRef): string => about?.name ?? `Document ${number}`;

export function DocumentLink({ document, isolate }: { document: DocumentRef; isolate?: number }) {
  const name = documentName(document);
  return (
    <a className="document-link" {...linkTo({ view: "document", document: document.number, isolate })} title={name}>
      {name.replace(/^.{12,}[/\\](?=.)/, "…/")}
    </a>
  );
}

/** A document in a list: its name, its metadata, and how its text begins. */
export function DocumentEntry({ document, isolate }: { document: DocumentRef; isolate?: number }) {
  const { metadata = [], snippet } = document.about ?? {};
  return (
    <div className="document-entry">
      <DocumentLink document={document} isolate={isolate} />{" "}
      <span className="soft">
        {metadata
          .slice(0, 4)
          .map(([, value]) => value)
          .join(" · ")}
      </span>
      {snippet && <p dir="auto">{snippet}</p>}
    </div>
  );
}
