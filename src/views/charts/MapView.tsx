import {
  extent,
  interpolateCividis,
  scaleSequential,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
  symbolWye,
} from "d3";
import { useContext } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { formatValue, isMeasureKey, MEASURE, shortName, valueOf } from "../../core/measures/list.ts";
import type { Verdict } from "../../core/model/decisions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import { percent } from "../../core/text/numbers.ts";
import { useAnswer, useShownMeasures } from "../../state/answers.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, linkTo, useChoice, useParam, useWhole } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { byId, listIn, useVisibleTopics } from "../../state/topics.ts";
import { Figure } from "../../ui/charts/Figure.tsx";
import type { Key } from "../../ui/charts/Legend.tsx";
import { CATEGORY_COLOURS } from "../../ui/charts/Legend.tsx";
import { Scatter, type Dot } from "../../ui/charts/Scatter.tsx";
import { Select } from "../../ui/controls.tsx";
import { SlideRoom } from "../../ui/presenting.ts";
import { Answered } from "../parts/Answered.tsx";
import { GroupForm, Grouping, useChosenIds } from "../parts/groupingThemes.tsx";
import { valueText } from "../parts/measureParts.tsx";
import { firstWords, TopicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { useThemeKeys } from "../parts/showingThemes.tsx";
import { WordBars } from "../parts/WordBars.tsx";

/** Shapes as well as colours, for print in grey. */
const VERDICT_KEYS: Record<Verdict | "undecided", Key> = {
  keep: { name: "keep", fill: CATEGORY_COLOURS[0], shape: symbolSquare },
  background: { name: "background", fill: CATEGORY_COLOURS[1], shape: symbolDiamond },
  mixed: { name: "mixed", fill: CATEGORY_COLOURS[2], shape: symbolWye },
  junk: { name: "junk", fill: CATEGORY_COLOURS[5], shape: symbolCross },
  unsure: { name: "unsure", fill: CATEGORY_COLOURS[3], shape: symbolTriangle },
  undecided: { name: "undecided", fill: "var(--mark)" },
};

interface Colouring {
  keys: Key[];
  styleOf: (topic: TopicRow) => Partial<Key>;
}

function byMeasure(topics: TopicRow[], key: MeasureKey): Colouring {
  // As displayed, so that a link's rounded numbers give the same legend.
  const [low = 0, high = 0] = extent(topics, (topic) => Number(valueOf(topic, key)?.toFixed(MEASURE[key].decimals)));
  // The darkest end would vanish on a dark page.
  const colour = scaleSequential([low, high], (share) => interpolateCividis(0.15 + 0.82 * share));
  const steps = low === high ? [low] : [0, 0.25, 0.5, 0.75, 1].map((share) => low + share * (high - low));
  return {
    keys: steps.map((value) => ({ name: formatValue(key, value), fill: colour(value) })),
    styleOf: (topic) =>
      valueOf(topic, key) === undefined ? { fill: "var(--rule)" } : { fill: colour(valueOf(topic, key)!) },
  };
}

function TopicMap({ answer: { points, kept, usesTopWords }, colour }: { answer: Answers["map"]; colour: string }) {
  const { topics, available } = useSummary();
  const visible = byId(useVisibleTopics());
  const [decisions, nameOf, selected] = [useDecisions(), useTopicNames(), useWhole("topic")];
  useShownMeasures([colour, available.includes("tokens") ? "tokens" : "w"]);
  const byVerdict: Colouring = {
    keys: Object.values(VERDICT_KEYS),
    styleOf: ({ id }) => VERDICT_KEYS[decisions.topics[id]?.verdict || "undecided"],
  };
  const themes = useThemeKeys(colour === "theme");
  const byThemes: Colouring = { keys: themes.keys, styleOf: ({ id }) => themes.keyOf(id) ?? {} };
  const byDecision = colour === "verdict" ? byVerdict : byThemes;
  const { keys, styleOf } = isMeasureKey(colour) ? byMeasure(topics, colour) : byDecision;
  const room = useContext(SlideRoom);
  const brushed = listIn(useParam("ids")).map(Number);
  const dots = points.flatMap((point): Dot[] => {
    const topic = visible.get(point.id);
    if (!topic) return [];
    const hint = firstWords(topic) + (isMeasureKey(colour) ? `\n${shortName(colour)} ${valueText(topic, colour)}` : "");
    const size = topic.values.tokens ?? topic.values.w ?? undefined;
    return [
      {
        ...styleOf(topic),
        ...point,
        name: nameOf(topic.id),
        hint,
        size,
        label: "if room",
        isSelected: topic.id === selected,
        isFaded: brushed.length > 0 && !brushed.includes(topic.id),
        link: linkTo({ topic: topic.id, ids: undefined }),
      },
    ];
  });
  const caption = [
    `The two axes keep ${percent(kept[0] + kept[1])} of the variance in the distances${kept[0] + kept[1] < 0.5 ? ", so topics that look close may not be" : ""}.`,
    `Distance is ${usesTopWords ? "one less the overlap of the top words" : "the Jensen-Shannon divergence of the word distributions"}, placed by classical scaling.`,
    available.includes("tokens") ? "Area shows tokens." : available.includes("w") && "Area shows w.",
    colour !== "none" && `Colour shows ${isMeasureKey(colour) ? MEASURE[colour].name : `the ${colour}`}.`,
  ];
  return (
    <Figure
      title="Topics by the distance between their words"
      caption={caption}
      table={() => [["topic", "name", "x", "y"], ...dots.map(({ id, name, x, y }) => [id, name, x, y])]}
    >
      {(width) => (
        <Scatter
          width={width}
          height={room ?? Math.round(Math.min(dots.length > 12 ? 640 : 440, 1.35 * width))}
          dots={dots}
          keys={keys}
          isEven
          onBrush={(ids) => go({ ids: ids.join() || undefined })}
          x={{ name: `Axis 1 (${percent(kept[0])})` }}
          y={{ name: `Axis 2 (${percent(kept[1])})` }}
        />
      )}
    </Figure>
  );
}

function Chosen() {
  const topic = byId(useSummary().topics).get(useWhole("topic") ?? -1);
  return (
    <aside aria-label="The chosen topic" className={topic ? undefined : "tools"}>
      {topic ? (
        <>
          <h2>
            <TopicLink id={topic.id} />
          </h2>
          <WordBars topic={topic} />
          {!topic.members && <GroupForm key={topic.id} ids={[topic.id]} />}
        </>
      ) : (
        <p className="soft">Choose a dot to see its words here. Drag across several to group them as a theme.</p>
      )}
    </aside>
  );
}

export default function MapView() {
  const { available } = useSummary();
  const chosen = useChosenIds();
  const options = [
    ["none", "Nothing"],
    ["verdict", "Verdict"],
    ["theme", "Theme"],
    ...available.map((key) => [key, MEASURE[key].name] as const),
  ] as const;
  const keys = options.map(([key]) => key);
  const colour = useChoice("colour", keys);
  return (
    <>
      <h1>Which topics are alike?</h1>
      <div className="controls tools">
        <Select<string> label="Colour by" value={colour} options={options} onChange={(key) => go({ colour: key })} />
      </div>
      <div className="with-aside">
        <div>
          <Answered asked={useAnswer("map", {})}>{(answer) => <TopicMap answer={answer} colour={colour} />}</Answered>
        </div>
        {chosen.length > 0 ? <Grouping ids={chosen} /> : <Chosen />}
      </div>
    </>
  );
}
