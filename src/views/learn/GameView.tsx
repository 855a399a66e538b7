import { useEffect, useMemo } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { formatValue, valueOf } from "../../core/measures/list.ts";
import { sortedBy } from "../../core/model/sorting.ts";
import {
  gameName,
  gameNamed,
  gameTitle,
  keptGames,
  keptPicks,
  picksIn,
  withAnswer,
  type Game,
} from "../../core/study/games.ts";
import { fixed } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { without } from "../../session/route.ts";
import { useAnswer, useShownMeasures } from "../../state/answers.ts";
import { remember } from "../../state/learning.ts";
import { go, linkTo, useParams, useWhole } from "../../state/route.ts";
import { edit, placedRun, usePlacedRun, useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { NumberField } from "../../ui/controls.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { Answered } from "../parts/Answered.tsx";
import { TopicLink, useTopicNames } from "../parts/namedLinks.tsx";
import { numberColumn, Table, topicColumn } from "../parts/Table.tsx";

type Rounds = Answers["intrusion"];
const CHANCE = 1 / 6;
const GAME_KEYS = ["set", "seed", "picks", "round"];

const FROM_GAME = { from: "game" };

const playSet = (set: number): void => go({ ...without(GAME_KEYS), set });

function useRounds(game: Game) {
  const named = gameNamed(gameName(game));
  const ofSet = useAnswer("intrusionSet", "set" in named ? named : undefined);
  const ofSeed = useAnswer("intrusion", "seed" in named ? named : undefined);
  return "set" in named ? ofSet : ofSeed;
}

function Results({ rounds, picks }: { rounds: Rounds; picks: number[] }) {
  const { topics, available } = useSummary();
  const nameOf = useTopicNames();
  const set = useWhole("set") ?? 0;
  const played = rounds.map((round, index) => {
    const topic = byId(topics).get(round.topic);
    const pick = round.words[picks[index]];
    return { ...round, pick, isRight: pick === round.intruder, coherence: topic && valueOf(topic, "coherence") };
  });
  const rows = sortedBy(played, ({ coherence }) => coherence, true);
  type Row = (typeof rows)[number];
  const right = rows.filter(({ isRight }) => isRight).length;
  return (
    <>
      <p className="lead" role="status">
        You found {right} of {rounds.length} intruders. Guessing would find about {fixed(rounds.length * CHANCE, 1)}.{" "}
        {available.includes("coherence")
          ? "The most coherent topics come first below: did you miss more toward the bottom?"
          : "This run’s files give no coherence to set beside your answers."}
      </p>
      <Table
        label="Your results"
        className="game-results"
        rows={rows}
        columns={[
          {
            ...topicColumn("Topic", ({ topic }: Row) => topic, nameOf),
            cell: ({ topic }) => <TopicLink id={topic} more={FROM_GAME} />,
          },
          { key: "intruder", name: "Intruder", value: ({ intruder }) => intruder },
          { key: "result", name: "You", value: ({ isRight, pick }) => (isRight ? "✓ found it" : `✗ chose ${pick}`) },
          numberColumn(
            "Coherence",
            ({ coherence }: Row) => coherence,
            (value) => formatValue("coherence", value),
            rows,
          ),
        ]}
      />
      <div className="controls tools">
        <a className="button" {...linkTo({ view: "handin" })}>
          Hand in
        </a>
        <button onClick={() => go({ picks: "", round: undefined })}>Play these again</button>
        <button onClick={() => playSet(set + 1)}>New questions</button>
      </div>
    </>
  );
}

function Round({ game, rounds, index }: { game: Game; rounds: Rounds; index: number }) {
  const picks = picksIn(game);
  const { words, intruder, topic, from } = rounds[index];
  const pick = picks.at(index);
  const choose = (position: number) => (): void => {
    if (pick !== undefined) return;
    go({ picks: [...picks, position].join("") }, "replace");
    remember({ games: withAnswer(placedRun().run, game, index, position) });
  };
  const onward = pick === undefined ? undefined : () => go({ round: index + 1 });
  useKeys({ ...Object.fromEntries(words.map((_, position) => [position + 1, choose(position)])), ArrowRight: onward });
  return (
    <>
      <p className="lead">
        Question {index + 1} of {rounds.length}. Five of these words lead one topic. Which does not belong?
      </p>
      <div className="intruders" role="group" aria-label="Words">
        {words.map((word, position) => (
          <button
            key={position}
            className={pick !== undefined && word === intruder ? "intruder" : undefined}
            aria-pressed={position === pick}
            onClick={choose(position)}
          >
            <kbd aria-hidden>{position + 1}</kbd> <bdi>{word}</bdi>
          </button>
        ))}
      </div>
      <p role="status">
        {pick !== undefined && (
          <>
            <strong>{words[pick] === intruder ? "Right." : "No."}</strong> The intruder is “{intruder}”, from{" "}
            <TopicLink id={from} more={FROM_GAME} />. The others are <TopicLink id={topic} more={FROM_GAME} />.
          </>
        )}
      </p>
      {onward && (
        <button className="primary" autoFocus onClick={onward}>
          {index + 1 < rounds.length ? "Next question" : "See your results"}
        </button>
      )}
    </>
  );
}

/** The answers on the screen are a second try, or came with a link. */
function OtherAnswers({ game }: { game: Game }) {
  const { study, run } = usePlacedRun();
  const [kept, shown] = [keptPicks(run, game), picksIn(game).join("")];
  if (kept.startsWith(shown) && !(kept && game.picks === "")) return null;
  function adopt(): void {
    const fields = { games: { ...keptGames(run), [gameName(game)]: shown } };
    edit([{ type: "set-run", study: study.id, run: run.id, fields }], "These answers now count as yours.");
  }
  return (
    <p className="notice tools">
      <span>
        {kept
          ? "Your first answers are kept, and they are the ones that you hand in."
          : "These answers came with the address, so they are not handed in as yours."}
      </span>
      <a {...linkTo(without(["picks", "round"]))}>{kept ? "Back to your first answers" : "Start the set yourself"}</a>
      {shown.length >= kept.length && <button onClick={adopt}>Count these instead</button>}
    </p>
  );
}

function OtherSets({ game }: { game: Game }) {
  const others = Object.entries(keptGames(usePlacedRun().run)).filter(([name]) => name !== gameName(game));
  return others.map(([name, picks]) => (
    <a key={name} {...linkTo({ view: "game", ...gameNamed(name) })}>
      Your {counted(picks.length, "answer")} in {gameTitle(name)}
    </a>
  ));
}

export default function GameView() {
  const params = useParams();
  const game = useMemo(() => Object.fromEntries([...params].filter(([key]) => GAME_KEYS.includes(key))), [params]);
  const set = useWhole("set");
  const picks = picksIn(game);
  const index = Math.min(useWhole("round") ?? 0, picks.length);
  useShownMeasures(["coherence"]);
  useEffect(() => {
    const { run } = placedRun();
    const kept = keptPicks(run, game);
    // A link that names only the set, as a teacher's does, leads to where the student left off.
    if (kept && game.picks === undefined) go({ picks: kept, round: kept.length }, "replace");
    else remember({ game, games: keptGames(run) });
  }, [game]);
  return (
    <div className="measure-wide">
      <h1>Find the intruder{set !== undefined && <span className="soft">: set {set}</span>}</h1>
      <OtherAnswers game={game} />
      <Answered asked={useRounds(game)}>
        {(rounds) =>
          index < rounds.length ? (
            <Round game={game} rounds={rounds} index={index} />
          ) : (
            <Results rounds={rounds} picks={picks} />
          )
        }
      </Answered>
      <p className="soft tools">
        If a topic makes sense, its intruder is easy to spot (Chang et al. 2009).{" "}
        {set === undefined
          ? "These questions belong to this link, and to no numbered set."
          : "Everyone who has this model gets the same questions for the same set."}
      </p>
      <div className="controls tools">
        {set === undefined ? (
          <button onClick={() => playSet(1)}>Play set 1</button>
        ) : (
          <NumberField label="Set" value={set} min={1} max={999_999} onChange={playSet} />
        )}
        <OtherSets game={game} />
      </div>
    </div>
  );
}
