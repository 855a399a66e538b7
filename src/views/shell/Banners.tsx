import { ESTIMATED } from "../../core/answers/summary.ts";
import { coderName, type Coding, isEmpty, VERDICTS } from "../../core/model/decisions.ts";
import { shareOf } from "../../core/model/results.ts";
import { currentCodings, openDifferences, sealedCodings, unaccepted } from "../../core/study/codings.ts";
import { extentOfDecisions } from "../../core/study/arrivalReport.ts";
import { senderName } from "../../core/study/study.ts";
import { percent } from "../../core/text/numbers.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { screenOf } from "../../session/screens.ts";
import { routeToGame } from "../../state/learning.ts";
import { go, linkTo, useParam, useView } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { useOpenRun, usePlacedRun, useSummary } from "../../state/study.ts";
import { listIn, useVisibleTopics } from "../../state/topics.ts";
import { DoubtfulReadings, Offers } from "../files/Readings.tsx";
import { AcceptButton } from "../parts/AcceptButton.tsx";
import { RepairBanners } from "../repair/RepairBanners.tsx";

function Hidden() {
  const { topics } = useSummary();
  const visible = new Set(useVisibleTopics());
  const chosen = listIn(useParam("hide"));
  const verdicts = VERDICTS.filter((verdict) => chosen.includes(verdict));
  const hidden = topics.filter((topic) => !visible.has(topic));
  if (verdicts.length + hidden.length === 0) return null;
  const reasons = [
    verdicts.length > 0 && `judged ${listed(verdicts, "or")}`,
    verdicts.length < chosen.length && "left out by the link",
  ];
  const size = shareOf(hidden, topics);
  return (
    <p className="notice">
      Hiding {counted(hidden.length, "topic")} {reasons.filter(Boolean).join(", or ")}
      {size && `: ${percent(size.share)} of ${size.of}`}. No measure changes.
      <button onClick={() => go({ hide: undefined })}>Show all</button>
    </p>
  );
}

function Received() {
  const placed = usePlacedRun();
  const differences = openDifferences(placed.run);
  const differing = new Set(differences.map(({ topic }) => topic)).size;
  const shown = unaccepted(placed);
  const namesOf = (codings: Coding[]): string =>
    listed([...new Set(codings.map((coding) => senderName(placed.study, coding)))].slice(-3));
  const senders = namesOf(currentCodings(placed.run));
  const dissenters = namesOf(differences.flatMap(({ others }) => others.map(({ coding }) => coding)));
  if (useParam("view") === "decisions") return null;
  const sealed = sealedCodings(placed.run);
  if (sealed.length > 0) {
    return (
      <p className="notice tools">
        <span>Decisions from {listed(sealed.map(coderName).slice(-3))} are hidden, so that you can judge first.</span>
        <a {...linkTo({ view: "decisions" })}>Go to Coders</a>
      </p>
    );
  }
  if (differing > 0) {
    return (
      <p className="notice warning tools">
        <span>
          Decisions from {dissenters} differ on {counted(differing, "topic")}. Yours are unchanged.
        </span>
        <a {...linkTo({ view: "decisions" })}>Review the differences</a>
      </p>
    );
  }
  return (
    !isEmpty(shown) && (
      <p className="notice tools">
        <span>
          Decisions on {extentOfDecisions(shown)} from {senders} are shown, apart from your own.
        </span>
        <AcceptButton />
        <a {...linkTo({ view: "decisions" })}>Review</a>
      </p>
    )
  );
}

function Estimate() {
  const { facts, canEstimate, found } = useSummary();
  const isOnTable = useView() === "topics";
  const share = found && `The texts hold ${percent(found.share)} of the model’s ${found.of}.`;
  if (facts.isEstimated) {
    return (
      <p className="notice">
        <span>≈ {ESTIMATED}</span>
        {canEstimate && (
          <button className="tools" onClick={() => go({ estimate: undefined })}>
            Stop estimating
          </button>
        )}
      </p>
    );
  }
  return (
    isOnTable &&
    share && (
      <p className="notice tools">
        {share}
        {canEstimate && (
          <button className="primary" onClick={() => go({ estimate: 1 })}>
            Estimate all twelve diagnostics
          </button>
        )}
      </p>
    )
  );
}

function Blind() {
  return (
    useParam("blind") !== undefined && (
      <p className="notice tools">
        <span>
          This copy is blind: the notes on topics are hidden, so that you judge for yourself. Send your decisions back
          with Share.
        </span>
        <button onClick={() => go({ blind: undefined })}>Show the notes</button>
      </p>
    )
  );
}

function BackToGame() {
  const { run } = usePlacedRun();
  return (
    useParam("from") === "game" && (
      <p className="notice">
        Your answers are kept. <a {...linkTo(routeToGame(run))}>Back to the game</a>
      </p>
    )
  );
}

function Missing() {
  const names = new Set(
    useOpenRun().missing.flatMap(({ source }) => (source.kind === "embedded" ? [] : [source.name])),
  );
  if (names.size === 0) return null;
  return (
    <p className="notice warning">
      This browser does not hold {names.size > 3 ? counted(names.size, "file") : listed([...names])}, so the run is
      shown without. Drop {names.size === 1 ? "it" : "them"} again to see everything.
    </p>
  );
}

export function Banners() {
  const { notices } = useSummary();
  const cannotSave = useSession(({ storage }) => storage.hasFailed);
  const view = useView();
  const isOnTable = view === "topics";
  const isOnDocuments = screenOf(view)?.section === "Corpus" && view !== "words";
  return (
    <div className="banners">
      {cannotSave && (
        <p className="notice warning" role="status">
          This browser cannot save your work: its storage is full or forbidden. Everything else works. Before you close
          the tab, download a project file under Share.
        </p>
      )}
      <RepairBanners />
      <Missing />
      <Estimate />
      <Blind />
      <BackToGame />
      {notices.length > 0 && isOnTable && (
        <p className="notice warning">
          <span>
            {notices[0].length > 240 ? `${notices[0].slice(0, 200).replace(/ \S*$/, "")}…` : notices[0]}{" "}
            <a {...linkTo({ view: "files" })}>
              {notices.length > 1 ? `${notices.length - 1} more under Files` : "See Files"}
            </a>
          </span>
        </p>
      )}
      {(isOnTable || isOnDocuments) && <DoubtfulReadings />}
      {isOnDocuments && <Offers />}
      <Received />
      <Hidden />
    </div>
  );
}
