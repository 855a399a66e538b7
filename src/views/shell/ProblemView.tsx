import { useState } from "react";
import type { Remedy } from "../../core/model/errors.ts";
import type { ReadOptions } from "../../core/read/input.ts";
import { decodeWhole } from "../../core/read/text.ts";
import { useModels, type Problem } from "../../state/models.ts";
import { useRoute } from "../../state/route.ts";
import { Dialog } from "../../ui/Dialog.tsx";

const ENCODINGS = [
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["macintosh", "Older Macs"],
  ["shift_jis", "Japanese"],
  ["gb18030", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["euc-kr", "Korean"],
  ["utf-16le", "Unicode text, as Excel saves it"],
  ["utf-16be", "Unicode text, big-endian"],
];

interface RemedyProps<Kind> {
  remedy: Remedy & { kind: Kind };
  retry: (options: ReadOptions) => void;
}

function EncodingChoice({ remedy: { samples }, retry }: RemedyProps<"encoding">) {
  const hasWideMark = samples[0]?.[0] >= 0xfe && samples[0][1] >= 0xfe;
  const offered = ENCODINGS.filter(([name]) => name.startsWith("utf-16") === hasWideMark);
  return (
    <>
      <p>Choose the one in which the words look right.</p>
      <ul className="choices">
        {offered.map(([encoding, region]) => (
          <li key={encoding}>
            <button onClick={() => retry({ encoding })}>
              <strong>{samples.map((bytes) => decodeWhole(new TextDecoder(encoding), bytes)).join("  ")}</strong>
              <span className="soft">
                {region} ({encoding})
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function ColumnChoice({ remedy: { header, rows, suggested }, retry }: RemedyProps<"columns">) {
  const [chosen, setChosen] = useState(suggested);
  const toggle = (column: number): void =>
    setChosen(chosen.includes(column) ? chosen.filter((each) => each !== column) : [...chosen, column]);
  const topicColumns = chosen.toSorted((a, b) => a - b).map((column) => `${column + 1}-${column + 1}`);
  return (
    <>
      <div className="table scrolls" tabIndex={0}>
        <table aria-label="The first rows">
          <thead>
            <tr>
              {header.map((name, column) => (
                <th key={column}>
                  <label className="check">
                    <input type="checkbox" checked={chosen.includes(column)} onChange={() => toggle(column)} />
                    {name || `Column ${column + 1}`}
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="controls">
        <button className="primary" disabled={chosen.length < 2} onClick={() => retry({ topicColumns })}>
          Open with these {chosen.length} topics
        </button>
      </div>
    </>
  );
}

function Question({ problem, onClose }: { problem: Problem; onClose: () => void }) {
  if (problem.kind === "runs") {
    return (
      <Dialog title="Which run should be opened?" onClose={onClose}>
        <p role="alert">
          These files come from {problem.runs.length} different runs. {problem.difference}
        </p>
        <ul className="choices">
          {problem.runs.map((run) => (
            <li key={run.files[0]}>
              <button onClick={() => problem.choose(run)}>
                <strong>{run.files.join(", ")}</strong>
                <span className="soft">{run.topics} topics</span>
              </button>
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  if (problem.kind === "conflict") {
    return (
      <Dialog title="This is from another run" onClose={onClose}>
        <p role="alert">{problem.difference}</p>
        <p>Files of different runs are not joined. Your work on the open model stays saved.</p>
        <div className="controls">
          <button className="primary" onClick={() => problem.openIn("main")}>
            Open it on its own
          </button>
          <button onClick={() => problem.openIn("other")}>Compare the two</button>
        </div>
      </Dialog>
    );
  }
  const {
    failure: { message, remedy },
    retry,
  } = problem;
  return (
    <Dialog
      title={remedy?.kind === "columns" ? "Which columns are topics?" : "Which encoding is it in?"}
      onClose={onClose}
    >
      <p role="alert">{message.replace(/ Choose [^.]*\(on the command line.*/, "")}</p>
      {remedy?.kind === "encoding" && <EncodingChoice remedy={remedy} retry={retry!} />}
      {remedy?.kind === "columns" && <ColumnChoice remedy={remedy} retry={retry!} />}
    </Dialog>
  );
}

// A message belongs to the view in which it arose.
useRoute.subscribe(({ params }, before) => {
  const isMessage = useModels.getState().problem?.kind === "failure";
  if (isMessage && params.get("view") !== before.params.get("view")) useModels.setState({ problem: undefined });
});

export function ProblemView() {
  const problem = useModels((models) => models.problem);
  if (!problem) return null;
  const close = (): void => {
    problem.dismiss?.();
    useModels.setState({ problem: undefined });
  };
  if (problem.kind !== "failure" || problem.failure.remedy) return <Question problem={problem} onClose={close} />;
  return (
    <div className="problem" role="alert">
      <p>{problem.failure.message}</p>
      <button onClick={close}>Dismiss</button>
    </div>
  );
}
