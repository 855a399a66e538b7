import { useState } from "react";
import { shortName } from "../../core/measures/list.ts";
import { isEmpty, withoutBlanks } from "../../core/model/decisions.ts";
import type { Excerpt } from "../../core/stored/excerpt.ts";
import { othersCodings, ownDecisions } from "../../core/study/codings.ts";
import { DEFAULT_TICKS, type Disclosure } from "../../core/study/plan.ts";
import type { PlacedRun } from "../../core/study/types.ts";
import { counted, listed, whole } from "../../core/text/numbers.ts";
import { canBeShort, SHORT_LINK } from "../../session/excerpts.ts";
import { awaitCoder } from "../../state/coders.ts";
import { useParams } from "../../state/route.ts";
import { hostedSource, isLocalPage } from "../../state/sharing.ts";

import { useAddress } from "../../state/storage/preferences.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { useDependsOnDecisions } from "../../state/topics.ts";
import { useLink, usePublishedAddress } from "../../state/useLink.ts";
import { Check, CopyButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { AuthorField } from "../parts/AuthorField.tsx";
import { Contents, SendFiles } from "../parts/SaveFiles.tsx";

function lengthWarning(length: number, hasShorter: boolean): string {
  if (length > SHORT_LINK && hasShorter) return "Mail and chat programs may cut a link this long. Try the short link.";
  if (length > 2_000_000) return "No browser opens a link this long. Send the single file instead.";
  if (length > 8_000) return "Mail and chat programs often cut a link this long. The single file is safer.";
  return length > SHORT_LINK
    ? "Some chat programs cut links over 2,000 characters. The page notices, and says so."
    : "";
}

function contentsOf({ view, topic, words, measures }: Excerpt): string {
  if (topic !== undefined) return `topic ${topic} with its measures and ${counted(words, "word")}, and no other topic`;
  const names = `each topic’s ${words === 1 ? "first word" : `first ${words} words`}`;
  const held = listed([...measures.map(shortName), names]);
  return `this ${view === "topics" ? "table" : "view"} (${held}), and no other view or measure`;
}

/** The views that may name groups of documents. */
const WITH_GROUPS = ["trends", "differences", "documents", "document", "topic", "triage"];

/** Those that there is anything to disclose of, with the words of their boxes. */
function useDisclosures(isHosted: boolean, isBlind: boolean): [Disclosure, string][] {
  const placed = usePlacedRun();
  const { study } = placed;
  const params = useParams();
  const { has } = useSummary();
  const anyRun = (test: (placed: PlacedRun) => unknown): boolean => study.runs.some((run) => test({ study, run }));
  const hasGroups = (has.documents || has.recording) && WITH_GROUPS.includes(params.get("view") ?? "");
  const all: [unknown, Disclosure, string][] = [
    [
      !isBlind && anyRun((each) => !isEmpty(withoutBlanks(ownDecisions(each)))),
      "labels",
      "Include my labels, verdicts, notes and stoplist",
    ],
    [
      !isBlind && anyRun((each) => othersCodings(each).length),
      "received",
      "Include the decisions that I received from others",
    ],
    [
      !isHosted && (hasGroups || params.has("where")),
      "values",
      "Include the names of groups, such as authors or files",
    ],
    [params.has("picks"), "answers", "Include my answers in the game"],
    [!isBlind && anyRun(({ run }) => run.handIns.length), "handIns", "Put the students’ names and work in a file"],
  ];
  return all.flatMap(([isOffered, disclosure, name]) => (isOffered ? [[disclosure, name]] : []));
}

export default function ShareDialog({ onClose, onSave }: { onClose: () => void; onSave: () => void }) {
  const { has, facts } = useSummary();
  const dependsOnDecisions = useDependsOnDecisions();
  const [ticked, setTicked] = useState(DEFAULT_TICKS.others);
  const [ticks, setTicks] = useState({ allWords: false, isShort: false, isBlind: false });
  const typed = useAddress();
  const address = usePublishedAddress();
  const { link = "", list = [], excerpt, error } = useLink({ ...ticks, ticked, address });
  const isHosted = hostedSource(address) !== undefined;
  const hasShorter = canBeShort(useParams()) && !isHosted && !facts.excerpt;
  const isWhole = !isHosted && !ticks.isShort && !facts.excerpt;
  const disclosures = useDisclosures(isHosted, ticks.isBlind);
  const isWithheld = (disclosure: Disclosure): boolean =>
    disclosures.some(([each]) => each === disclosure && !ticked.includes(each));
  const sendsWork = disclosures.some(([each]) => each === "labels") && ticked.includes("labels");

  const tick = (name: keyof typeof ticks) => ({
    checked: ticks[name],
    onChange: (isOn: boolean) => {
      if (name === "isBlind") awaitCoder();
      setTicks({ ...ticks, [name]: isOn });
    },
  });
  const disclose = (disclosure: Disclosure) => ({
    checked: ticked.includes(disclosure),
    onChange: (isOn: boolean) =>
      setTicked(isOn ? [...ticked, disclosure] : ticked.filter((each) => each !== disclosure)),
  });
  return (
    <Dialog title="Share this view" onClose={onClose}>
      <div className="controls" aria-busy={!link && !error}>
        <label className="field grow">
          Link
          <input readOnly value={link} onFocus={({ target }) => target.select()} />
        </label>
        <CopyButton text={link}>Copy</CopyButton>
      </div>
      <p className="soft" role="status">
        {error ??
          (link
            ? `${whole(link.length)} characters. ${lengthWarning(link.length, hasShorter && !ticks.isShort)}`
            : "Making the link…")}
      </p>
      <Contents
        label="The link holds"
        list={excerpt ? [...list, `Of the results, only ${contentsOf(excerpt)}.`] : list}
      />
      <div className="stack">
        {hasShorter && <Check {...tick("isShort")}>Short link, with only what this view shows</Check>}
        {isWhole && <Check {...tick("allWords")}>Include every topic’s per-word measures</Check>}
        {isWhole && has.documents && (
          <Check {...disclose("documents")}>Include document names and text from this view</Check>
        )}
        <Check {...tick("isBlind")}>Send it blind, without my decisions or the notes on topics</Check>
        {disclosures.map(([disclosure, name]) => (
          <Check key={disclosure} {...disclose(disclosure)}>
            {name}
          </Check>
        ))}
        {(isWithheld("labels") || isWithheld("received")) && dependsOnDecisions && (
          <p className="notice warning" role="status">
            This view is sorted or filtered by labels or verdicts that do not go along. Without them it will look
            different.
          </p>
        )}
        {sendsWork && (
          <div className="controls">
            <AuthorField />
            <span className="soft">It tells co-authors whose decisions these are.</span>
          </div>
        )}
      </div>
      {isLocalPage && (
        <div className="notice stack">
          <p>
            This page runs on your own computer ({location.hostname === "" ? "from a file" : "localhost"}), so a link to
            it is of no use to others. Send the single file below, or make the link point to a published copy of
            topicscope.
          </p>
          <label className="field grow">
            Published address
            <input
              type="url"
              placeholder="https://example.org/topicscope/"
              value={typed}
              onChange={({ target }) => useAddress.setState(target.value)}
            />
          </label>
          {typed.trim() !== "" && !address && <p role="alert">The address must start with https:// or http://.</p>}
        </div>
      )}
      <h3>Or send a file</h3>
      <SendFiles ticked={ticked} isBlind={ticks.isBlind} />
      <p className="soft">
        Is it a copy for yourself?{" "}
        <button className="link" onClick={onSave}>
          Save the whole study
        </button>
      </p>
    </Dialog>
  );
}
