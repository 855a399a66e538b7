import { sum } from "d3";
import { useMemo } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { SHOWN_WORDS } from "../../core/text/search.ts";
import { useAnswer } from "../../state/answers.ts";
import { setStopped, useDecisions } from "../../state/decisions.ts";
import { useSummary } from "../../state/study.ts";
import type { ReviewedWord } from "../../ui/WordReview.tsx";
import { Answered } from "../parts/Answered.tsx";
import { stopColumn } from "../parts/decisionFields.tsx";
import { numberColumn, Table, withDecimals, wordColumn } from "../parts/Table.tsx";
import { ReviewButton } from "./ReviewButton.tsx";

type Group = Answers["stoplistGroups"][number];

const GROUPS: Record<Group["kind"] | NonNullable<Group["reach"]>, { title: string; why: string }> = {
  names: {
    title: "Names",
    why: "The texts nearly always capitalise these. Some make mixed topics, and others may be subjects of your study.",
  },
  few: {
    title: "Names of a few works",
    why: "A few works have most uses of each, as a novel has of its characters. Such names cause most mixed topics.",
  },
  shared: {
    title: "Names that the corpus shares",
    why: "These are likely subjects of your study, so take only those that you are sure of.",
  },
  confined: { title: "Words confined to a few documents", why: "They make topics of single documents." },
  rare: { title: "Rare words", why: "Each has fewer than five tokens, too few to find its topic." },
};

function TakeAll({ words, what }: { words: string[]; what: string }) {
  const stopped = new Set(useDecisions().stoplist);
  const isTaken = words.every((word) => stopped.has(word));
  const action = `${isTaken ? "Remove" : "Add"} all ${whole(words.length)}`;
  return (
    <button className="tools" aria-label={`${action}: ${what}`} onClick={() => setStopped(words, !isTaken)}>
      {action}
    </button>
  );
}

function reviewed({ words, counts, spread }: Group): ReviewedWord[] | undefined {
  return words?.map((word, index) => ({
    word,
    count: counts![index],
    note: spread && `in ${whole(spread.counts[index])} of ${counted(spread.of, spread.unit)}`,
  }));
}

function GroupOfWords({ group }: { group: Group }) {
  const { kind, reach, size, tokens, topics, examples, words } = group;
  const { facts, has } = useSummary();
  const rows = useMemo(() => reviewed(group), [group]);
  const { title, why } = GROUPS[reach ?? kind];
  // Names that could not be told apart may be the subject too.
  const mayBeSubjects = kind === "names" && reach !== "few";
  const lacksTexts = kind === "names" && !reach && !has.texts && words !== undefined;
  if (size === 0 && !lacksTexts) return null;
  const share = tokens / facts.tokens!;
  return (
    <section className="stack tight suggestion" aria-label={title}>
      <div className="heading">
        <h2>{title}</h2>
        {words && rows && size > 0 && (
          <span className="controls tools">
            <ReviewButton title={title} words={rows} startsTicked={!mayBeSubjects} />
            {!mayBeSubjects && <TakeAll words={words} what={title} />}
          </span>
        )}
      </div>
      {size === 0 ? (
        <p className="soft">
          Names cause most mixed topics. Add the texts under Files, and their capitals will show which words are names.
        </p>
      ) : (
        <>
          <p dir="auto">
            {examples.join(", ")}
            {size > examples.length && ", …"}
          </p>
          <p className="soft">
            {why} They are {percent(share)} of the tokens, and among the top words of {counted(topics, "topic")}.
            {kind === "names" &&
              share > 0.3 &&
              " That is too many for names alone: the language may capitalise all its nouns."}
          </p>
        </>
      )}
    </section>
  );
}

function SpreadWords({ rows }: { rows: Answers["stopwordCandidates"] }) {
  type Row = (typeof rows)[number];
  const { facts, topics } = useSummary();
  const words = rows.map(({ word }) => word);
  const touched = topics.filter((topic) =>
    topic.words.slice(0, SHOWN_WORDS).some((word) => words.includes(word)),
  ).length;
  return (
    <section className="stack tight suggestion" aria-label="Evenly spread words">
      <div className="heading">
        <h2>Evenly spread words</h2>
        {rows.length > 0 && <TakeAll words={words} what="Evenly spread words" />}
      </div>
      <p className="soft">
        They are frequent in many topics, and lead no good one. They are{" "}
        {percent(sum(rows, ({ count }) => count) / facts.tokens!)} of the tokens, and among the first ten words of{" "}
        {counted(touched, "topic")}.
      </p>
      <Table
        label="Suggestions"
        className="capped"
        rows={rows}
        columns={[
          wordColumn(),
          numberColumn("Tokens", ({ count }: Row) => count, whole, rows),
          {
            ...numberColumn("Spread", (row: Row) => row.topics, withDecimals(1), rows),
            help: <p>The effective number of topics that the word’s tokens are spread over.</p>,
          },
          stopColumn(),
        ]}
      />
    </section>
  );
}

export function StopSuggestions() {
  const groups = useAnswer("stoplistGroups", {});
  return (
    <div>
      {groups.answer?.map((group) => (
        <GroupOfWords key={group.reach ?? group.kind} group={group} />
      ))}
      <Answered asked={useAnswer("stopwordCandidates", {})}>{(rows) => <SpreadWords rows={rows} />}</Answered>
    </div>
  );
}
