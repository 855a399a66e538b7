import type { DifferenceChoice, Differences, UnitShares } from "../../core/answers/differenceTypes.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { dominanceSentence, groupName, groupsOf, scopeSentence, unitNoun } from "../../core/write/differences.ts";
import { useAnswer } from "../../state/answers.ts";
import { linkTo } from "../../state/route.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Swarms, type Swarm } from "../../ui/charts/Swarms.tsx";
import { Answered } from "../parts/Answered.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { useTitled } from "../parts/workNames.tsx";

interface Props {
  choice: DifferenceChoice;
  answer: Differences;
  topic: number;
}

function Dots({ choice, answer, shares: { topic, groups } }: Omit<Props, "topic"> & { shares: UnitShares }) {
  const name = useTopicNames()(topic);
  const where = useTitled(choice.where);
  const { one } = unitNoun(answer);
  const means = answer.topics.find(({ id }) => id === topic)?.means;
  if (!means) return null;
  const swarms = groups.map(({ dots }, side): Swarm => ({
    name: `${groupsOf(answer)[side]}, mean ${percent(means[side])}`,
    mean: 100 * means[side],
    dots: dots.map(({ share, document, about, title }) => ({
      value: 100 * share,
      hint: `${title ?? about ?? `One ${one}`}: ${percent(share)}`,
      link: linkTo({ view: "document", document, isolate: topic }),
    })),
  }));
  const thinned = answer.groups.map(
    (group, side) =>
      group.n > groups[side].dots.length &&
      `Of ${group.title ?? groupName(group.name)}, ${whole(groups[side].dots.length)} are drawn, at even steps from the lowest to the highest.`,
  );
  return (
    <Figure
      isExact
      title={`${name}, by ${choice.column}`}
      caption={[
        `Each dot is one ${one}, and each line a group’s mean.`,
        ...thinned,
        dominanceSentence(answer),
        scopeSentence(answer, where),
      ]}
      table={() => [
        [choice.column, one, "share"],
        ...groups.flatMap(({ dots }, side) => dots.map(({ about, share }) => [answer.groups[side].name, about, share])),
      ]}
    >
      {(width) => <Swarms width={width} swarms={swarms} axis="Share of the topic, in per cent" />}
    </Figure>
  );
}

/** The units behind one topic's difference. */
export function DifferenceEvidence({ choice, answer, topic }: Props) {
  return (
    <Answered isBrief asked={useAnswer("unitShares", { ...choice, topic })}>
      {(shares) => <Dots choice={choice} answer={answer} shares={shares} />}
    </Answered>
  );
}
