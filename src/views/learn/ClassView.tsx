import { groups } from "d3";
import { useContext, useState } from "react";
import { studentOf, type HandIn } from "../../core/model/handIn.ts";
import { gameTallies, topicTallies } from "../../core/study/classWork.ts";
import { gameTitle } from "../../core/study/games.ts";
import type { Cell } from "../../core/text/csv.ts";
import { counted } from "../../core/text/counts.ts";
import { addCodes, usePooled } from "../../state/pooling.ts";
import { go, useParam } from "../../state/route.ts";
import { edit, usePlacedRun } from "../../state/study.ts";
import { RemoveButton, Segments } from "../../ui/controls.tsx";
import { saveCsv } from "../../ui/download.ts";
import { IsPresenting } from "../../ui/presenting.ts";
import { OpenButton } from "../parts/OpenButton.tsx";
import { ClassDecisions, ClassGame } from "./ClassResults.tsx";

/** A row for each student and topic, and another for each further game that asked about the topic. */
const everyAnswer = (handIns: HandIn[]): Cell[][] => [
  ["student", "topic", "label", "verdict", "note", "intruder", "found", "game"],
  ...handIns.flatMap(({ name, topics, rounds }) =>
    [...new Set([...Object.keys(topics).map(Number), ...rounds.map(([topic]) => topic)])]
      .sort((a, b) => a - b)
      .flatMap((id) => {
        const { label, verdict, note } = topics[id] ?? {};
        const [first = ["", "", ""], ...further] = rounds
          .filter(([topic]) => topic === id)
          .map(([, intruder, isFound, game]): Cell[] => [intruder, Number(isFound), game]);
        return [[name, id, label, verdict, note, ...first], ...further.map((each) => [name, id, "", "", "", ...each])];
      }),
  ),
];

function scoresOf({ rounds }: HandIn): string[] {
  return groups(rounds, (round) => round[3]).map(
    ([game, asked]) =>
      `${asked.filter(([, , isFound]) => isFound).length} of ${counted(asked.length, "intruder")}${game ? ` in ${gameTitle(game)}` : ""}`,
  );
}

function AddCodes() {
  const { run } = usePlacedRun();
  const [text, setText] = useState("");
  const { added = 0, problems = [], run: pooledRun } = usePooled();
  function add(): void {
    if (addCodes([{ text }])?.problems.length === 0) setText("");
  }
  return (
    <div className="stack tools">
      <textarea
        className="code"
        aria-label="Students’ codes"
        placeholder="Paste the students’ codes here, or drop their files on the page."
        rows={3}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="controls">
        <button className="primary" disabled={text.trim() === ""} onClick={add}>
          Add the codes
        </button>
        <OpenButton>Choose files</OpenButton>
        {run.handIns.length > 0 && (
          <button onClick={() => saveCsv("Class", everyAnswer(run.handIns))}>Download every answer as CSV</button>
        )}
        <span role="status">{pooledRun === run.id && `Added the work of ${counted(added, "student")}.`}</span>
      </div>
      {pooledRun === run.id && problems.length > 0 && (
        <ul className="notice warning stack tight" role="alert">
          {problems.map((problem, index) => (
            <li key={index}>{problem}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Students() {
  const { study, run } = usePlacedRun();
  const remove = (handIn: HandIn): void =>
    edit(
      [{ type: "pool", study: study.id, run: run.id, add: [], remove: [studentOf(handIn)] }],
      `Removed the work of ${handIn.name}.`,
    );
  return (
    <details className="tools">
      <summary>Who has handed in</summary>
      <ul className="recent measure-wide" aria-label="Students">
        {run.handIns
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((handIn) => (
            <li key={studentOf(handIn)}>
              <bdi className="strong">{handIn.name}</bdi>{" "}
              <span className="soft">
                {[counted(Object.keys(handIn.topics).length, "topic"), ...scoresOf(handIn)].join(", ")}
              </span>
              <RemoveButton label={`Remove the work of ${handIn.name}`} onClick={() => remove(handIn)} />
            </li>
          ))}
      </ul>
    </details>
  );
}

function Results({ handIns }: { handIns: HandIn[] }) {
  const games = gameTallies(handIns);
  return (
    <>
      <ClassDecisions handIns={handIns} />
      {games.length > 1 && (
        <p className="notice">The class played {games.length} games with different questions. Each is counted apart.</p>
      )}
      {games.map((game) => (
        <ClassGame key={game.title} game={game} />
      ))}
    </>
  );
}

/** A projector shows one table or chart at a time. */
function PresentedResults({ handIns }: { handIns: HandIn[] }) {
  const parts = [
    ...gameTallies(handIns).flatMap((game) =>
      (["table", "chart"] as const).map((only) => ({
        name: only === "table" ? game.title : `${game.title}, chart`,
        content: <ClassGame game={game} only={only} />,
      })),
    ),
    ...(topicTallies(handIns).length > 0 ? [{ name: "verdicts", content: <ClassDecisions handIns={handIns} /> }] : []),
  ];
  const wanted = useParam("part");
  const shown = parts.find(({ name }) => name === wanted) ?? parts.at(0);
  return (
    shown && (
      <>
        <Segments
          label="Results"
          value={shown.name}
          options={parts.map(({ name }) => name)}
          onChange={(part) => go({ part })}
        />
        {shown.content}
      </>
    )
  );
}

export default function ClassView() {
  const { handIns } = usePlacedRun().run;
  const isPresenting = useContext(IsPresenting);
  const hasWork = handIns.length > 0;
  return (
    <>
      <h1>
        {hasWork ? `The work of ${counted(handIns.length, "student")}` : "What did the class make of the topics?"}
      </h1>
      {!hasWork && (
        <p className="lead">
          Give the students this model with <b>Share</b>. Each judges some topics, plays the game, and sends you the
          code from <b>Hand in</b>. Their work stays apart from your own decisions.
        </p>
      )}
      <AddCodes />
      {hasWork && <Students />}
      {isPresenting ? <PresentedResults handIns={handIns} /> : <Results handIns={handIns} />}
    </>
  );
}
