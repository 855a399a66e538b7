import { useEffect, useEffectEvent, useState } from "react";
import type { Round } from "../../core/model/handIn.ts";
import { writeCode } from "../../core/stored/code.ts";
import { decisionsToHandIn } from "../../core/study/classWork.ts";
import { gameNamed, gameTitle, keptGames, picksIn } from "../../core/study/games.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { useAskOnce } from "../../state/answers.ts";
import { routeToGame } from "../../state/learning.ts";
import { linkTo } from "../../state/route.ts";
import { useAuthor } from "../../state/storage/preferences.ts";
import { usePlacedRun } from "../../state/study.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { fileStem, save } from "../../ui/download.ts";
import { AuthorField } from "../parts/AuthorField.tsx";

/** The answered questions of every game, once they are known. */
function useRounds(games: Record<string, string>): Round[] | undefined {
  const askOnce = useAskOnce();
  const wanted = JSON.stringify([usePlacedRun().run.id, games]);
  const [known, setKnown] = useState<{ for: string; rounds: Round[] }>();
  async function roundsOf([name, picks]: [string, string]): Promise<Round[]> {
    const game = gameNamed(name);
    const asked = (await ("set" in game ? askOnce("intrusionSet", game) : askOnce("intrusion", game))) ?? [];
    const chosen = picksIn({ picks });
    return asked
      .slice(0, chosen.length)
      .map(({ topic, words, intruder }, index) => [topic, intruder, words[chosen[index]] === intruder, name]);
  }
  const ask = useEffectEvent(() => Promise.all(Object.entries(games).map(roundsOf)));
  useEffect(() => {
    let isCurrent = true;
    void ask().then((all) => isCurrent && setKnown({ for: wanted, rounds: all.flat() }));
    return () => void (isCurrent = false);
  }, [wanted]);
  return known?.for === wanted ? known.rounds : undefined;
}

export default function HandInView() {
  const { study, run } = usePlacedRun();
  const name = useAuthor().trim();
  const [made] = useState(Date.now);
  const games = keptGames(run);
  const rounds = useRounds(games);
  if (!rounds) return <div aria-busy className="waiting" />;
  const answersIn = (game: string): number => rounds.filter((round) => round[3] === game).length;
  const played = Object.keys(games).filter((game) => answersIn(game) > 0);
  const unasked = Object.keys(games).filter((game) => !played.includes(game));
  const { topics, same: accepted } = decisionsToHandIn(run);
  const judged = Object.keys(topics).length;
  const hasWork = judged + rounds.length > 0;
  const { coder, formerCoders } = study;
  const code = name && hasWork ? writeCode({ coder, formerCoders, name, made, topics, rounds }, run.fingerprints) : "";
  return (
    <div className="measure-wide">
      <h1>Hand in your work</h1>
      <p className="lead">
        Send the code to your teacher as text or as a file. If you hand in again, the later code counts.
      </p>
      <ul className="bullets" aria-label="The code holds">
        <li>
          Your name, and your decisions on <a {...linkTo({ view: "topics" })}>{counted(judged, "topic")}</a>.
          {accepted > 0 && ` What you accepted from others, on ${counted(accepted, "topic")}, is left out.`}
        </li>
        {played.map((game) => (
          <li key={game}>
            Your answers to {counted(answersIn(game), "question")} of{" "}
            <a {...linkTo({ view: "game", ...gameNamed(game) })}>{gameTitle(game)}</a>.
          </li>
        ))}
        {played.length === 0 && (
          <li>
            No answers in <a {...linkTo(routeToGame(run))}>the game</a> yet.
          </li>
        )}
      </ul>
      {unasked.length > 0 && (
        <p className="notice warning">
          This copy of the model lacks the questions of {listed(unasked.map(gameTitle))}, so those answers are left out.
          Open the whole model to hand them in.
        </p>
      )}
      <div className="stack">
        <AuthorField />
        <textarea
          className="code"
          aria-label="Your code"
          readOnly
          rows={5}
          value={code}
          placeholder={hasWork ? "Type your name, and the code appears here." : "Judge a topic or play the game first."}
          onFocus={({ target }) => target.select()}
        />
        <div className="controls">
          <button
            disabled={!code}
            onClick={() => save(`topicscope-hand-in-${fileStem(name)}.txt`, `${code}\n`, "text/plain")}
          >
            Download as a file
          </button>
          <CopyButton text={code}>Copy the code</CopyButton>
        </div>
      </div>
    </div>
  );
}
