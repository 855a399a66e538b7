import { branchings } from "../../core/answers/branchings.ts";
import { counted } from "../../core/text/counts.ts";
import { Branches, type Branching } from "../../ui/charts/Branches.tsx";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Empty } from "../parts/Answered.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { useOtherNames, type TabProps } from "./comparison.ts";

function Side({ title, runs: [own, other], found }: { title: string; runs: [string, string]; found: Branching[] }) {
  if (found.length === 0) return <Empty>{title}: none.</Empty>;
  const heads: [string, string] = [`In ${own}`, `In ${other}`];
  return (
    <Figure
      title={title}
      caption={`Each is the main counterpart, by shared documents, of two or more topics of ${other}. The figures say how much of its weight lies with each.`}
      minWidth={460}
      table={() => [
        [...heads, "share"],
        ...found.flatMap(({ root, branches }) => branches.map(({ name, share }) => [root, name, share])),
      ]}
    >
      {(width) => <Branches width={width} groups={found} heads={heads} />}
    </Figure>
  );
}

export function Flow({ answer }: TabProps) {
  const nameIn = { a: useTopicNames(), b: useOtherNames(answer) };
  if (!answer.flow) {
    return <Empty>Splits and merges need the same documents in both runs, and each document’s topics.</Empty>;
  }
  const { links, documents, isByName } = answer.flow;
  const named = (side: "a" | "b"): Branching[] =>
    branchings(links, side).map(({ root, branches }) => ({
      root: nameIn[side](root),
      branches: branches.map(({ id, share }) => ({ name: nameIn[side === "a" ? "b" : "a"](id), share })),
    }));
  return (
    <>
      <p className="soft">
        From {counted(documents, "document")} that both runs have, paired by {isByName ? "name" : "their numbers"}.
      </p>
      <div className="columns">
        <Side title="Topics of A that split in B" runs={["A", "B"]} found={named("a")} />
        <Side title="Topics of B that merge several of A" runs={["B", "A"]} found={named("b")} />
      </div>
    </>
  );
}
