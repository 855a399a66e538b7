import { groups } from "d3";
import { counted, percent } from "../../core/write/numbers.ts";
import { Branches, type Branching } from "../../ui/charts/Branches.tsx";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Empty } from "../parts/Answered.tsx";
import { useTopicNames } from "../parts/names.tsx";
import { useOtherNames, type TabProps } from "./pairs.ts";

/** Documents mix topics, so even a perfect match passes a little of its weight to many others. */
const LEAST_BRANCH = 0.1;

function Side({
  title,
  heads,
  links,
}: {
  title: string;
  heads: [string, string];
  links: { root: string; name: string; share: number }[];
}) {
  const found = groups(
    links.filter(({ share }) => share >= LEAST_BRANCH),
    ({ root }) => root,
  )
    .filter(([, branches]) => branches.length > 1)
    .map(([root, branches]): Branching => ({ root, branches: branches.sort((x, y) => y.share - x.share) }));
  if (found.length === 0) return <Empty>{title}: none.</Empty>;
  return (
    <Figure
      title={title}
      caption={`Topics with two or more counterparts that each take ${percent(LEAST_BRANCH)} or more of their weight in the documents.`}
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
  const [nameOf, otherNameOf] = [useTopicNames(), useOtherNames(answer)];
  if (!answer.flow)
    return (
      <Empty>
        Splits and merges need the same documents in both runs: a state file or a document-topic table of each.
      </Empty>
    );
  const { links, documents, isByName } = answer.flow;
  return (
    <>
      <p className="soft">
        From {counted(documents, "document")} that both runs have, paired by {isByName ? "name" : "their numbers"}.
      </p>
      <div className="columns">
        <Side
          title="Topics of A that split in B"
          heads={["In A", "In B"]}
          links={links.map(({ a, b, ofA }) => ({ root: nameOf(a), name: otherNameOf(b), share: ofA }))}
        />
        <Side
          title="Topics of B that merge several of A"
          heads={["In B", "In A"]}
          links={links.map(({ a, b, ofB }) => ({ root: otherNameOf(b), name: nameOf(a), share: ofB }))}
        />
      </div>
    </>
  );
}
