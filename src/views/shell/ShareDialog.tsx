import { useState } from "react";
import { shortName } from "../../core/measures/list.ts";
import { isEmpty } from "../../core/model/decisions.ts";
import type { Excerpt } from "../../core/stored/excerpt.ts";
import { othersCodings, ownDecisions } from "../../core/study/codings.ts";
import { DEFAULT_TICKS } from "../../core/study/plan.ts";
import type { Disclosure } from "../../core/study/fields.ts";
import type { PlacedRun } from "../../core/study/study.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { canBeShort, SHORT_LINK } from "../../session/excerpts.ts";
import { USABLE_LINK } from "../../session/reach.ts";
import { viewIn } from "../../session/route.ts";
import { screenOf } from "../../session/screens.ts";
import { awaitCoder } from "../../state/coders.ts";
import { useParams } from "../../state/route.ts";
import { hostedSource, isLocalPage, isPrivatePage } from "../../state/sharing.ts";
import { useAddress } from "../../state/storage/preferences.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { useDependsOnDecisions } from "../../state/topics.ts";
import { useLink, usePublishedAddress } from "../../state/useLink.ts";
import { Check, CopyButton, TextInput } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ManualLink } from "../manual/ManualLink.tsx";
import { MANUAL_FOR } from "../manual/places.ts";
import { AuthorField } from "../parts/AuthorField.tsx";
import { Contents, SendFiles } from "../parts/SaveFiles.tsx";

function lengthWarning(length: number, hasShorter: boolean): string {
  if (length > SHORT_LINK && hasShorter) return "Mail and chat programs may cut a link this long. Try the short link.";
  if (length > 2_000_000) return "No browser opens a link this long. Send the single file instead.";
  if (length > USABLE_LINK) return "Mail and chat programs often cut a link this long. The single file is safer.";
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

/** Those that there is anything to disclose of, with the words of their boxes. */
function useDisclosures(isHosted: boolean, isBlind: boolean): [Disclosure, string][] {
  const placed = usePlacedRun();
  const { study } = placed;
  const params = useParams();
  const { has } = useSummary();
  const anyRun = (test: (placed: PlacedRun) => unknown): boolean => study.runs.some((run) => test({ study, run }));
  const hasGroups = (has.documents || has.recording) && screenOf(viewIn(params))?.namesGroups;
  const all: [unknown, Disclosure, string][] = [
    [
      !isBlind && anyRun((each) => !isEmpty(ownDecisions(each))),
      "decisions",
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

const PLACE = isLocalPage ? "on your own computer" : "at a private address";
const OTHERS = isLocalPage ? "others" : "anyone outside your network";

function PublishedAddress() {
  const typed = useAddress();
  const address = usePublishedAddress();
  return (
    <div className="notice stack">
      <p>
        Since this page runs {PLACE}, a link to it is of no use to {OTHERS}. Make it point to a published copy of
        topicscope.
      </p>
      <TextInput
        label="Published address"
        className="field grow"
        type="url"
        placeholder="https://example.org/topicscope/"
        value={typed}
        onChange={(text) => useAddress.setState(text)}
      />
      {typed.trim() !== "" && !address && <p role="alert">The address must start with https:// or http://.</p>}
    </div>
  );
}

interface Lead {
  by: "link" | "file";
  why?: string;
}

/** What will work for the recipient. It is not known until a link that others could open has been made. */
function leadOf(isReachable: boolean, link: string, error?: string): Lead | undefined {
  if (!isReachable) return { by: "file", why: `This page runs ${PLACE}, so send a file.` };
  if (error) return { by: "file", why: "No link could be made, so send a file." };
  if (link.length > USABLE_LINK)
    return { by: "file", why: "The whole link is too long for mail or chat, so send a file." };
  return link ? { by: "link" } : undefined;
}

export default function ShareDialog({ onClose, onSave }: { onClose: () => void; onSave: () => void }) {
  const { has, facts } = useSummary();
  const params = useParams();
  const dependsOnDecisions = useDependsOnDecisions();
  const usesThemes = params.has("themes") || params.get("colour") === "theme";
  const [ticked, setTicked] = useState(DEFAULT_TICKS.others);
  const [ticks, setTicks] = useState({ allWords: false, isShort: false, isBlind: false });
  const address = usePublishedAddress();
  const { link = "", list = [], excerpt, error } = useLink({ ...ticks, ticked, address });
  // It is chosen once, so that nothing moves while boxes are ticked.
  const [lead, setLead] = useState<Lead>();
  const firstLead = lead ?? leadOf(!isPrivatePage || address !== undefined, link, error);
  if (firstLead !== lead) setLead(firstLead);
  const isHosted = hostedSource(address) !== undefined;
  const hasShorter = canBeShort(params) && !isHosted && !facts.excerpt;
  const isWhole = !isHosted && !ticks.isShort && !facts.excerpt;
  const disclosures = useDisclosures(isHosted, ticks.isBlind);
  const isWithheld = (disclosure: Disclosure): boolean =>
    disclosures.some(([each]) => each === disclosure && !ticked.includes(each));
  const sendsWork = disclosures.some(([each]) => each === "decisions") && ticked.includes("decisions");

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
  // These hold for the link and the file alike, and stand with the one that leads.
  const boxes = (
    <>
      <Check {...tick("isBlind")}>Send it blind, without my decisions or the notes on topics</Check>
      {disclosures.map(([disclosure, name]) => (
        <Check key={disclosure} {...disclose(disclosure)}>
          {name}
        </Check>
      ))}
      {(isWithheld("decisions") || isWithheld("received")) && (usesThemes || dependsOnDecisions) && (
        <p className="notice warning" role="status">
          {usesThemes
            ? "This view shows themes. Without the decisions that make them it will look different."
            : "This view is sorted or filtered by labels or verdicts. Where those do not go along, it still shows the same topics in the same order, which may hint at them."}
        </p>
      )}
      {sendsWork && (
        <div className="controls">
          <AuthorField />
          <span className="soft">It tells co-authors whose decisions these are.</span>
        </div>
      )}
    </>
  );
  const linkLeads = lead?.by === "link";
  const byLink = (
    <div className="stack">
      {isPrivatePage && !linkLeads && <PublishedAddress />}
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
      {hasShorter && <Check {...tick("isShort")}>Short link, with only what this view shows</Check>}
      {isWhole && <Check {...tick("allWords")}>Include every topic’s per-word measures</Check>}
      {isWhole && has.documents && (
        <Check {...disclose("documents")}>Include document names and text from this view</Check>
      )}
      {linkLeads && boxes}
      <Contents
        label="The link holds"
        list={excerpt ? [...list, `Of the results, only ${contentsOf(excerpt)}.`] : list}
      />
      {isPrivatePage && linkLeads && <PublishedAddress />}
    </div>
  );
  const byFile = <SendFiles ticked={ticked} isBlind={ticks.isBlind} leads={!linkLeads} boxes={!linkLeads && boxes} />;
  return (
    <Dialog title="Share this view" help={<ManualLink place={MANUAL_FOR.share} />} onClose={onClose}>
      {lead ? (
        <div className="share">
          {lead.why && <p>{lead.why}</p>}
          {linkLeads ? byLink : byFile}
          <details>
            <summary>Or send {linkLeads ? "a file" : "a link"}</summary>
            {linkLeads ? byFile : byLink}
          </details>
        </div>
      ) : (
        <p role="status" aria-busy>
          Making the link…
        </p>
      )}
      <p className="soft">
        Is it a copy for yourself?{" "}
        <button className="link" onClick={onSave}>
          Save the whole study
        </button>
      </p>
    </Dialog>
  );
}
