import { useMemo, useState } from "react";
import { coderName, isEmpty } from "../../core/model/decisions.ts";
import { agreementIn, comparedTopics, copiesIn, namedCodings, type NamedCoding } from "../../core/study/coders.ts";
import { currentCodings, openDifferences, sealedCodings, unaccepted } from "../../core/study/codings.ts";
import { ownVerdicts } from "../../core/study/freezing.ts";
import { extentOfDecisions } from "../../core/study/arrivalReport.ts";
import type { PlacedRun } from "../../core/study/study.ts";
import { unseal } from "../../core/study/unseal.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { alphaText } from "../../core/write/agreementText.ts";
import { FRESH_ROUTE, routeToRun, sourceChanges } from "../../session/route.ts";
import { awaitCoder } from "../../state/coders.ts";
import { go, linkTo } from "../../state/route.ts";
import { dispatch, showError } from "../../state/session.ts";
import { edit, placedRun, usePlacedRun } from "../../state/study.ts";
import { Form, TextInput, RemoveButton } from "../../ui/controls.tsx";
import { AcceptButton } from "../parts/AcceptButton.tsx";
import { SideBySide } from "./SideBySide.tsx";

function Senders() {
  const placed = usePlacedRun();
  const { study, run } = placed;
  const shown = unaccepted(placed);
  function remove(coding: NamedCoding): void {
    const versions = run.received.filter(({ id, coder }) => id === coding.id || (coder && coder === coding.coder));
    edit(
      versions.map(({ id }) => ({ type: "remove-coding", study: study.id, run: run.id, id })),
      `Removed the decisions from ${coding.name}.`,
    );
  }
  return (
    <>
      <h2>What you have received</h2>
      <ul className="recent" aria-label="Received decisions">
        {namedCodings(placed)
          .toReversed()
          .map((coding) => (
            <li key={coding.id}>
              <bdi className="strong">{coding.name}</bdi> <span className="soft">{extentOfDecisions(coding)}</span>
              <RemoveButton label={`Remove the decisions from ${coding.name}`} onClick={() => remove(coding)} />
            </li>
          ))}
      </ul>
      {!isEmpty(shown) && (
        <div className="controls">
          <span>Where you have decided nothing, these show: {extentOfDecisions(shown)}.</span>
          <AcceptButton />
        </div>
      )}
    </>
  );
}

function Agreement() {
  const placed = usePlacedRun();
  const agreement = useMemo(() => agreementIn(placed), [placed]);
  const copies = copiesIn(placed).map(coderName);
  const judged = Object.keys(ownVerdicts(placed.run)).length;
  return (
    <>
      <p className="lead" role="status">
        {agreement
          ? `${agreement.coders} coders agree on ${percent(agreement.share!)} of the ${counted(agreement.topics, "topic")} that two or more have judged. Krippendorff’s α is ${alphaText(agreement)}.`
          : "There is no agreement to report, since no topic has independent verdicts from two people."}
      </p>
      {copies.length > 0 && (
        <p>
          Recognised as a copy, and not counted as another coder: <bdi>{listed(copies)}</bdi>.
        </p>
      )}
      {agreement?.isFrozenLate && (
        <p className="notice warning">
          Some of these verdicts are from an earlier release, which did not record whether they were changed after the
          coders had seen each other’s.
        </p>
      )}
      <p className="soft">
        {agreement && "α is 1 for full agreement and 0 for that of chance. "}
        {placed.run.frozen &&
          (judged > 0
            ? `Your ${counted(judged, "verdict")} ${judged === 1 ? "was" : "were"} frozen when another person’s were shown, so nothing that you change or settle now moves the agreement.`
            : "You had given no verdict of your own when another person’s were shown, so you do not count as a coder.")}
      </p>
    </>
  );
}

function Sealed() {
  const placed = usePlacedRun();
  const { run } = placed;
  const sealed = sealedCodings(run);
  if (sealed.length === 0) return null;
  const show = (): void => dispatch({ type: "changed", changes: unseal(placed) });
  return (
    <>
      <p className="lead">
        The decisions from <bdi>{listed(sealed.map(coderName))}</bdi> are hidden. You have judged{" "}
        {whole(Object.keys(ownVerdicts(run)).length)} of the {counted(run.topics, "topic")} on your own.
        {!run.frozen &&
          " Showing theirs freezes yours: verdicts that you give or change afterwards do not count towards the agreement."}
      </p>
      <div className="controls">
        <a {...linkTo({ view: "topics" })}>Judge the topics</a>
        <button onClick={show}>Show their decisions</button>
      </div>
    </>
  );
}

const WAITING = "Judge first, and then compare";

function headingOf(placed: PlacedRun): string {
  const open = new Set(openDifferences(placed.run).map(({ topic }) => topic)).size;
  if (open > 0) return `Decisions differ on ${counted(open, "topic")}`;
  if (sealedCodings(placed.run).length > 0) return WAITING;
  const isCompared = comparedTopics(placed).some(({ fields }) => fields.some(({ isShared }) => isShared));
  return isCompared ? "No difference is left to settle" : "There is nothing to compare yet";
}

/** A link may point to another copy of the page, whose browser storage lacks this study. */
function AddCoder() {
  const [text, setText] = useState("");
  function add(): void {
    const params = new URLSearchParams(text.replace(/^[^#]*#|\s/g, ""));
    if (!params.has("labels"))
      return showError("That link holds no decisions. Ask for one that is made with Share, and copy all of it.");
    const named = params.get("run") ?? undefined;
    const own = placedRun().study.runs.find(({ fingerprints }) => named && fingerprints.includes(named));
    awaitCoder();
    go({
      ...FRESH_ROUTE,
      ...(own ? routeToRun(own) : { ...sourceChanges(params.toString()), run: named }),
      labels: params.get("labels")!,
      view: "decisions",
    });
    setText("");
  }
  return (
    <Form className="controls tools" onSubmit={add}>
      <TextInput label="A coder’s link" className="field grow" required value={text} onChange={setText} />
      <button>Add</button>
      <span className="soft">or drop their project, HTML file or file of labels on the page.</span>
    </Form>
  );
}

export default function DecisionsView() {
  const placed = usePlacedRun();
  if (currentCodings(placed.run).length === 0) {
    const isWaiting = placed.run.received.length > 0;
    return (
      <div className="measure-wide">
        <h1>{isWaiting ? WAITING : "Do other people judge as you do?"}</h1>
        {isWaiting ? (
          <Sealed />
        ) : (
          <p className="lead">
            Choose <b>Share</b>, and send a blind copy to a second coder. What they send back is shown here beside your
            own decisions, with how well you agree.
          </p>
        )}
        <AddCoder />
      </div>
    );
  }
  return (
    <>
      <h1>{headingOf(placed)}</h1>
      <Sealed />
      <Agreement />
      <div className="with-aside">
        <div>
          <SideBySide />
        </div>
        <aside className="coders" aria-label="Coders">
          <Senders />
          <AddCoder />
        </aside>
      </div>
    </>
  );
}
