import { doubtful } from "../../core/answers/toldReadings.ts";
import { kindOf, READING_KINDS, sentenceOf, type JoinWork, type ToldReading } from "../../core/model/readingKinds.ts";
import { filesNamed } from "../../core/study/arrivalReport.ts";
import { askFor, choose, confirm, readingKey, useOffers } from "../../state/readings.ts";
import { linkTo, useParam } from "../../state/route.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { Select } from "../../ui/controls.tsx";

function Pairs({ work: { findings, pairs }, label }: { work: JoinWork; label: string }) {
  return (
    <>
      <p className="soft">{findings.join(" ")}</p>
      {pairs.length > 0 && (
        <dl className="pairs" aria-label={label}>
          {pairs.map(({ name, words, row }, index) => (
            <div key={index}>
              <dt>
                <b>{name}</b> {words}
              </dt>
              <dd>{row}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function Choice({ reading }: { reading: ToldReading }) {
  const { choice, footing, alternatives } = reading;
  const kind = kindOf(reading);
  if (alternatives.length === 0) return null;
  const isOpen = footing === "open";
  const options = [
    isOpen ? (["", "Choose…"] as const) : ([choice, kind.wording(choice)] as const),
    ...alternatives.map((each) => [each, kind.wording(each)] as const),
  ];
  return (
    <Select
      label={isOpen ? "Answer" : "Change"}
      value={isOpen ? "" : choice}
      options={options}
      onChange={(next) => choose(reading, next)}
    />
  );
}

/** An open join with few answers shows what each would give. */
function Answers({ reading }: { reading: ToldReading }) {
  return (
    <div className="columns">
      {Object.entries(reading.joins!).map(([key, work]) => (
        <div key={key}>
          <button onClick={() => choose(reading, key)}>Join {READING_KINDS.key.wording(key)}</button>
          <Pairs work={work} label={`Joined ${READING_KINDS.key.wording(key)}`} />
        </div>
      ))}
    </div>
  );
}

export function ReadingEntry({ reading }: { reading: ToldReading }) {
  const { footing, evidence, choice, joins = {} } = reading;
  const isPreviewed = footing === "open" && Object.keys(joins).length > 0;
  return (
    <li aria-label={sentenceOf(reading)}>
      <div className="heading">
        <p>
          {sentenceOf(reading)}{" "}
          <span className={footing === "open" || footing === "likely" ? "chip warning" : "chip"}>{footing}</span>
          <br />
          <span className="soft">{evidence}</span>
        </p>
        {!isPreviewed && <Choice reading={reading} />}
      </div>
      {isPreviewed ? (
        <Answers reading={reading} />
      ) : (
        choice in joins && <Pairs work={joins[choice]} label="Documents and their rows" />
      )}
    </li>
  );
}

const URGENCY = ["open", "likely", "chosen", "proved"];

export function AllReadings() {
  const { readings } = useSummary();
  if (readings.length === 0) return null;
  const sorted = readings.toSorted(
    (a, b) => URGENCY.indexOf(a.footing) - URGENCY.indexOf(b.footing) || Number(!a.joins) - Number(!b.joins),
  );
  return (
    <>
      <h2>How they are read</h2>
      <ul className="readings" aria-label="Readings">
        {sorted.map((reading) => (
          <ReadingEntry key={`${reading.about} ${reading.id} ${reading.subject}`} reading={reading} />
        ))}
      </ul>
    </>
  );
}

const MOST_LINES = 3;

/** What is only likely, in a line each, and what is open. Trends asks its own questions, beside its chart. */
export function DoubtfulReadings() {
  const isOnTrends = useParam("view") === "trends";
  const { confirmed = [] } = usePlacedRun().run;
  const lines = doubtful(useSummary().readings, false).filter(
    (reading) => !(isOnTrends && reading.footing === "open") && !confirmed.includes(readingKey(reading)),
  );
  return lines.slice(0, MOST_LINES).map((reading) => (
    <p key={readingKey(reading)} className={reading.footing === "open" ? "notice warning tools" : "notice tools"}>
      <span>
        {sentenceOf(reading)} {reading.footing === "likely" && <span className="soft">{reading.evidence}</span>}
      </span>
      <a {...linkTo({ view: "files" })}>{reading.footing === "open" ? "Answer" : "Change"}</a>
      <button className="quiet" onClick={() => confirm(readingKey(reading))}>
        {reading.footing === "open" ? "Not now" : "That is right"}
      </button>
    </p>
  ));
}

/** On Files, an offer that was declined is made again. */
export function Offers({ showsDeclined }: { showsDeclined?: boolean }) {
  const { confirmed = [] } = usePlacedRun().run;
  const keyOf = ([{ id }]: { id: string }[]): string => `offer ${id}`;
  return useOffers()
    .filter((files) => showsDeclined || !confirmed.includes(keyOf(files)))
    .map((files) => (
      <p key={keyOf(files)} className="notice tools">
        <span>
          Another run has {filesNamed(files)}, which {files.length === 1 ? "fits" : "fit"} this run’s documents too.
        </span>
        <button onClick={() => askFor(files)}>Use {files.length === 1 ? "it" : "them"} for this run</button>
        {!showsDeclined && (
          <button className="quiet" onClick={() => confirm(keyOf(files))}>
            Not now
          </button>
        )}
      </p>
    ));
}
