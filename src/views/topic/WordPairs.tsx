import { max, range } from "d3";
import type { Answers } from "../../core/answers/types.ts";
import { coherenceTerm } from "../../core/measures/pairMeasures.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { currentParams, go, useChoice, useParam } from "../../state/route.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Matrix, type MatrixCell } from "../../ui/charts/Matrix.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Answered, Empty } from "../parts/Answered.tsx";
import { WordLink, wordLink } from "../parts/namedLinks.tsx";
import { numberColumn, Table, withDecimals } from "../parts/Table.tsx";

const COSTLIEST = 10;

function Pairs({ topic, answer }: { topic: number; answer: Answers["wordPairs"] }) {
  const { words, documents, beta, grouped, isFromTexts } = answer;
  // Links of version 1 gave this choice as `order`, which is now the per-word table's.
  const order = useChoice(
    useParam("pairs") === undefined && currentParams().get("tab") === "pairs" ? "order" : "pairs",
    ["grouped", "rank"],
  );
  if (words.length < 2) return <Empty>This topic has fewer than two words, so there are no pairs.</Empty>;
  const ranks = order === "grouped" ? grouped : range(words.length);
  const both = (a: number, b: number): number => documents[Math.max(a, b)][Math.min(a, b)];
  const closeness = (a: number, b: number): number => both(a, b) / Math.sqrt(both(a, a) * both(b, b)) || 0;
  const pairs = words.flatMap((_, rank) =>
    range(rank).map((higher) => ({
      rank,
      higher,
      term: coherenceTerm(both(rank, higher), both(higher, higher), beta),
    })),
  );
  const costliest = pairs
    .toSorted((a, b) => a.term - b.term)
    .slice(0, Math.min(COSTLIEST, Math.ceil(pairs.length / 3)))
    .filter(({ term }) => term < 0);
  const closest = max(pairs, ({ rank, higher }) => closeness(rank, higher)) || 1;

  function cellAt(row: number, column: number): MatrixCell {
    const [a, b] = [ranks[row], ranks[column]];
    return {
      strength: a === b ? 0 : closeness(a, b) / closest,
      text: a === b ? "" : whole(both(a, b)),
      hint: `${a === b ? words[a] : `${words[a]} and ${words[b]}`}: ${counted(both(a, b), "document")}`,
      isMarked: costliest.some(({ rank, higher }) => rank === Math.max(a, b) && higher === Math.min(a, b)),
    };
  }
  type Pair = (typeof pairs)[number];
  const wordColumn = (name: string, rankOf: (pair: Pair) => number) => ({
    key: name,
    name,
    value: (pair: Pair) => words[rankOf(pair)],
    cell: (pair: Pair) => <WordLink word={words[rankOf(pair)]} within={topic} />,
  });
  return (
    <>
      <div className="controls tools">
        <Segments
          label="Order"
          value={order}
          options={[
            ["grouped", "Words that meet, together"],
            ["rank", "By rank"],
          ]}
          onChange={(chosen) => go({ pairs: chosen })}
        />
      </div>
      <div className="columns leading">
        <Figure
          title={
            isFromTexts
              ? `Texts that hold both words of topic ${topic}`
              : `Documents that hold both words, in topic ${topic}`
          }
          caption="Stronger colour means that the two meet more often for their frequency. Two separate blocks suggest two subjects in one topic. Outlined pairs meet least."
          minWidth={110 + 16 * words.length}
          table={() => [
            ["", ...ranks.map((rank) => words[rank])],
            ...ranks.map((a) => [words[a], ...ranks.map((b) => both(a, b))]),
          ]}
        >
          {(width) => (
            <Matrix
              width={width}
              names={ranks.map((rank) => words[rank])}
              cellAt={cellAt}
              linkOf={(index) => wordLink(words[ranks[index]], topic)}
              markColour="var(--warm)"
            />
          )}
        </Figure>
        <Table
          label="Pairs that meet least"
          rows={costliest}
          columns={[
            wordColumn("Word", ({ higher }) => higher),
            wordColumn("With", ({ rank }) => rank),
            numberColumn("Documents with both", ({ rank, higher }: Pair) => both(rank, higher)),
            ...(isFromTexts ? [] : [numberColumn("Adds to coherence", ({ term }) => term, withDecimals(1), costliest)]),
          ]}
        />
      </div>
    </>
  );
}

export function WordPairs({ topic, isBrief }: { topic: number; isBrief: boolean }) {
  return (
    <Answered isBrief={isBrief} asked={useAnswer("wordPairs", { topic })}>
      {(answer) => <Pairs topic={topic} answer={answer} />}
    </Answered>
  );
}
