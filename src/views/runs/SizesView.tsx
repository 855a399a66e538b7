import { mainLinks } from "../../core/answers/branchings.ts";
import type { Answers } from "../../core/answers/types.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Lineage, type Generation } from "../../ui/charts/Lineage.tsx";
import { useNamesInRuns, useRunLink } from "./runLinks.tsx";
import { WhenScored } from "./WhenScored.tsx";

const COLUMN_WIDTH = 230;

function Sizes({ runs }: { runs: Answers["sizes"] }) {
  const linkOf = useRunLink();
  const namesIn = useNamesInRuns();
  const generations = runs.map(({ run, name, topics, links }): Generation => {
    const nameOf = namesIn(run);
    const parents = mainLinks(links, "b");
    return {
      title: counted(topics.length, "topic"),
      name,
      nodes: topics.map((topic) => ({
        id: topic.id,
        name: nameOf(topic),
        hint: topic.words.join(" "),
        size: topic.share,
        link: linkOf(run, { view: "topic", topic: topic.id }),
      })),
      links: links.map((link) => ({ from: link.a, to: link.b, share: link.ofA, isParent: parents.includes(link) })),
    };
  });
  return (
    <Figure
      isExact
      title="Topics across sizes"
      caption="Each column is the most typical run of one family of its size. A topic hangs from the one before it that shares most of its documents. Thicker lines carry more of the earlier topic, and larger dots are larger topics."
      minWidth={COLUMN_WIDTH * runs.length}
      table={() => [
        ["run", "topic", "next run", "next topic", "share of the topic", "share of the next topic"],
        ...runs.flatMap(({ name, links }, column) =>
          links.map(({ a, b, ofA, ofB }) => [name, a, runs[column + 1].name, b, ofA, ofB]),
        ),
      ]}
    >
      {(width) => <Lineage width={width} generations={generations} />}
    </Figure>
  );
}

export default function SizesView() {
  return (
    <>
      <h1>Which topics split as the number grows?</h1>
      <WhenScored asked={useAnswer("sizes", {})}>{(runs) => <Sizes runs={runs} />}</WhenScored>
    </>
  );
}
