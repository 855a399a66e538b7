import type { Answers } from "../../core/answers/types.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { linkTo } from "../../state/route.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import { Tree, type Fork, type Leaf } from "../../ui/charts/Tree.tsx";
import { Answered } from "../parts/Answered.tsx";
import { Grouping, useChosenIds } from "../parts/groupingThemes.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { useThemeKeys, useThemes } from "../parts/showingThemes.tsx";

function TopicTree({ answer: { order, joins }, chosen }: { answer: Answers["tree"]; chosen: number[] }) {
  const nameOf = useTopicNames();
  const { keys, keyOf } = useThemeKeys();
  const choose = (ids: number[]) => linkTo({ ids: ids.toSorted((a, b) => a - b).join() || undefined });
  const leaves = order.map((id): Leaf => ({
    name: nameOf(id),
    key: keyOf(id),
    isChosen: chosen.includes(id),
    link: choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]),
  }));
  const forks = joins.map(({ likeness, ...span }): Fork => ({
    ...span,
    value: likeness,
    hint: `Choose the ${span.to - span.from} topics from ${order[span.from]} to ${order[span.to - 1]}, with a likeness of ${fixed(likeness, 2)}`,
    link: choose(order.slice(span.from, span.to)),
  }));
  return (
    <Figure
      isExact
      title="Topics joined by the likeness of their words"
      caption="The most alike are joined first. Two groups are as alike as their topics are on average."
      table={() => [
        ["likeness", "topics", "joined with"],
        ...joins.map(({ likeness, from, at, to }) => [
          likeness,
          order.slice(from, at).join(" "),
          order.slice(at, to).join(" "),
        ]),
      ]}
    >
      {(width) => <Tree width={width} leaves={leaves} forks={forks} keys={keys} axis="More alike" />}
    </Figure>
  );
}

function ThemeList() {
  const themes = useThemes();
  return (
    <aside aria-label="Themes" className="tools">
      <h2>Themes</h2>
      <p className="soft">Click a fork to choose its branch, or click names one by one. Then name them as a theme.</p>
      <ul className="stack tight">
        {themes.map(({ name, members }) => (
          <li key={name}>
            <a {...linkTo({ ids: members.join() })} dir="auto">
              {name}
            </a>{" "}
            <span className="soft">{counted(members.length, "topic")}</span>
          </li>
        ))}
      </ul>
      {themes.length > 0 && (
        <p>
          <a {...linkTo({ view: "topics", themes: 1 })}>See the table by theme</a>
        </p>
      )}
    </aside>
  );
}

export default function TreeView() {
  const chosen = useChosenIds();
  return (
    <>
      <h1>Which topics belong together?</h1>
      <div className="with-aside">
        <div>
          <Answered asked={useAnswer("tree", {})}>{(answer) => <TopicTree answer={answer} chosen={chosen} />}</Answered>
        </div>
        {chosen.length > 0 ? <Grouping ids={chosen} /> : <ThemeList />}
      </div>
    </>
  );
}
