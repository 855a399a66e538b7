import { useEffect, useState, type ReactNode } from "react";
import { messageOf } from "../../core/model/errors.ts";
import { DEFAULT_TICKS } from "../../core/study/plan.ts";
import { listed } from "../../core/text/counts.ts";
import { planFile, type Sending } from "../../session/edge/sending.ts";
import { isExample } from "../../session/example.ts";
import { runtime } from "../../state/session.ts";
import { studyFile } from "../../state/sharing.ts";
import { useAuthor } from "../../state/storage/preferences.ts";
import { placedRun, usePlacedRun, useSummary } from "../../state/study.ts";
import { Check } from "../../ui/controls.tsx";
import { fileStem, save } from "../../ui/download.ts";

const FILES = {
  html: { extension: "html", type: "text/html", button: "Download single HTML file" },
  project: { extension: "topicscope", type: "application/octet-stream", button: "Download project file" },
};
type FileKind = keyof typeof FILES;

/** Says what came of it. */
async function saveStudy(kind: FileKind, sending: Sending): Promise<string> {
  const name = `${fileStem(`${placedRun().study.name} ${sending.isBlind ? "blind" : ""}`)}.${FILES[kind].extension}`;
  try {
    const { content, left, lacking } = await studyFile(kind, sending);
    save(name, content, FILES[kind].type);
    const absent = [...left, ...lacking.slice(0, 5)];
    return `Saved ${name}.${absent.length > 0 ? ` Left out, since this browser lacks their files: ${listed(absent)}.` : ""}`;
  } catch (error) {
    return `The file could not be made${sending.ticked.includes("documents") ? " with the documents" : ""}. ${messageOf(error)}`;
  }
}

export const Contents = ({ label, list }: { label: string; list: string[] }) => (
  <div className="contents">
    <span className="soft">{label}</span>
    <ul className="bullets" aria-label={label}>
      {list.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  </div>
);

function useFileList(sending: Sending): string[] {
  const { study } = usePlacedRun();
  const author = useAuthor();
  const wanted = JSON.stringify(sending);
  const [list, setList] = useState<string[]>([]);
  useEffect(() => {
    let isCurrent = true;
    planFile(runtime, JSON.parse(wanted) as Sending).then(
      (plan) => isCurrent && setList(plan.list),
      (error: unknown) => isCurrent && setList([messageOf(error)]),
    );
    return () => void (isCurrent = false);
  }, [wanted, study, author]);
  return list;
}

function RunChoice({ without, onChange }: { without: string[]; onChange: (without: string[]) => void }) {
  const { study, run } = usePlacedRun();
  if (study.runs.length === 1) return null;
  return (
    <details>
      <summary>Choose the runs</summary>
      <div className="stack tight">
        {study.runs.map(({ id, name }) => (
          <Check
            key={id}
            checked={!without.includes(id)}
            disabled={id === run.id}
            onChange={(isOn) => onChange(isOn ? without.filter((each) => each !== id) : [...without, id])}
          >
            {name}
          </Check>
        ))}
      </div>
    </details>
  );
}

interface Props extends Omit<Sending, "without"> {
  kinds: FileKind[];
  /** Its first button is the dialog's main one. */
  leads?: boolean;
  /** Further boxes to tick. */
  boxes?: ReactNode;
  children: ReactNode;
}

function SaveFiles({ kinds, leads = true, boxes, children, ...choices }: Props) {
  const { study, run } = usePlacedRun();
  const { has } = useSummary();
  const [documents, setDocuments] = useState(choices.audience === "self" || isExample(run));
  const [unticked, setUnticked] = useState<string[]>([]);
  const [status, setStatus] = useState("");
  const without = study.runs.flatMap(({ id }) => (id !== run.id && unticked.includes(id) ? [id] : []));
  const others = choices.ticked.filter((each) => each !== "documents");
  const sending: Sending = { ...choices, ticked: documents ? [...others, "documents"] : others, without };
  const list = useFileList(sending);
  function make(kind: FileKind): void {
    setStatus("Making the file…");
    void saveStudy(kind, sending).then(setStatus);
  }
  return (
    <div className="stack">
      <p className="soft">{children}</p>
      <div className="controls">
        {kinds.map((kind, index) => (
          <button key={kind} className={leads && index === 0 ? "primary" : undefined} onClick={() => make(kind)}>
            {FILES[kind].button}
          </button>
        ))}
        <span role="status" className="soft">
          {status}
        </span>
      </div>
      <RunChoice without={without} onChange={setUnticked} />
      {(has.documents || has.texts || study.runs.length > 1) && (
        <Check checked={documents} onChange={setDocuments}>
          Put the documents in the file, with the runs’ own files
        </Check>
      )}
      {boxes}
      <Contents label="The file holds" list={list} />
    </div>
  );
}

export const SaveStudy = () => (
  <SaveFiles audience="self" ticked={DEFAULT_TICKS.self} kinds={["project"]}>
    This file is for you: drop it on topicscope to go on elsewhere, with its decisions as your own. For anyone else, use
    Share.
  </SaveFiles>
);

export const SendFiles = (props: Pick<Props, "ticked" | "isBlind" | "leads" | "boxes">) => (
  <SaveFiles {...props} audience="others" kinds={["html", "project"]}>
    The HTML file holds this explorer too, and opens by double-click with no network. The project file is dropped on
    topicscope.
  </SaveFiles>
);
