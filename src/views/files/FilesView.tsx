import type { FileNote, SkippedFile } from "../../core/model/contents.ts";
import type { Run } from "../../core/study/study.ts";
import { withoutCorpusFiles } from "../../core/study/versions.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { linkTo } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { edit, switchRun, useOpenRun, usePlacedRun, useSummary } from "../../state/study.ts";
import { RemoveButton } from "../../ui/controls.tsx";
import { onFirstClick } from "../../ui/secondClick.ts";
import { ExportLines } from "../parts/ExportLines.tsx";
import { NameField } from "../parts/NameField.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { Table } from "../parts/Table.tsx";
import { TrainedFiles } from "../train/TrainedFiles.tsx";
import { ReviseTexts } from "../train/trainingButtons.tsx";
import { AllReadings, Offers } from "./Readings.tsx";

const MOST_SKIPPED_SHOWN = 100;

const nameOf = ({ files }: FileNote): string =>
  files.length <= 3 ? listed(files) : `${files[0]} and ${counted(files.length - 1, "other")}`;

function Runs() {
  const { study, run: open } = usePlacedRun();
  const rename = (run: Run, name: string): void =>
    edit([{ type: "set-run", study: study.id, run: run.id, fields: { name } }]);
  const remove = (run: Run): void =>
    edit([{ type: "remove-run", study: study.id, run: run.id }], `Removed the run “${run.name}”, with its labels.`);
  return (
    <ul className="recent" aria-label="Runs">
      {study.runs.map((run) => (
        <li key={run.id}>
          <NameField label={`Name of the run ${run.name}`} name={run.name} onChange={(name) => rename(run, name)} />
          {study.corpora.length > 1 && run.corpus && (
            <span className="soft">corpus {study.corpora.findIndex(({ id }) => id === run.corpus) + 1}</span>
          )}
          {run === open ? <span className="soft">open</span> : <button onClick={() => switchRun(run)}>Open</button>}
          {study.runs.length > 1 && (
            <RemoveButton label={`Remove the run ${run.name}`} onClick={onFirstClick(() => remove(run))} />
          )}
        </li>
      ))}
    </ul>
  );
}

/** A run cannot lose the last of its own files. */
function RemoveFiles({ name, ids }: { name: string; ids: string[] }) {
  const placed = usePlacedRun();
  const { study, run } = placed;
  const isOfRun = run.files.some(({ id }) => ids.includes(id));
  if (ids.length === 0 || run.files.every(({ id }) => ids.includes(id))) return null;
  const remove = (): void =>
    edit(
      [isOfRun ? { type: "remove-files", study: study.id, run: run.id, ids } : withoutCorpusFiles(placed, ids)],
      `Removed ${name} from “${run.name}”.`,
    );
  return (
    <button aria-label={`Remove ${name}`} onClick={onFirstClick(remove)}>
      Remove
    </button>
  );
}

export default function FilesView() {
  const { study, run } = usePlacedRun();
  const { files, notices, offers, skipped: unused } = useSummary();
  const { missing } = useOpenRun();
  const skipped = [
    ...missing.map(({ id, name }): SkippedFile => ({
      id,
      file: name,
      reason: "This browser does not hold it. Drop it again.",
    })),
    ...unused,
    ...useSession((session) => session.skipped).map(({ file, reason }): SkippedFile => ({ file, reason })),
  ];
  const rename = (name: string): void => edit([{ type: "set-study", study: study.id, fields: { name } }]);
  return (
    <div className="measure-wide">
      <h1>The study and its files</h1>
      <div className="controls">
        <label className="field grow">
          Study <NameField label="Name of the study" name={study.name} onChange={rename} />
        </label>
      </div>
      <h2>Runs</h2>
      <Runs />
      <TrainedFiles />
      <Offers showsDeclined />
      {notices.map((notice) => (
        <p key={notice} className="notice warning">
          {notice}
        </p>
      ))}

      <Table
        label="Open files"
        heading={<h2>{study.runs.length > 1 ? `The files of “${run.name}”` : "Open files"}</h2>}
        rows={files}
        columns={[
          { key: "file", name: "File", value: nameOf, className: "path strong" },
          { key: "kind", name: "Taken for", value: ({ takenFor }) => takenFor },
          { key: "added", name: "It added", value: ({ added }) => added, className: "wide-only" },
          {
            key: "remove",
            name: "Remove",
            cell: (note) => <RemoveFiles name={nameOf(note)} ids={note.ids} />,
            className: "action",
          },
        ]}
      />
      <div className="controls tools">
        <OpenButton>Add files</OpenButton>
        <OpenButton isFolder>Add a folder</OpenButton>
        <ReviseTexts />
        <a {...linkTo({ view: "start" })}>Open another study</a>
      </div>
      <AllReadings />
      {offers.length > 0 && (
        <>
          <h2>What another file would add</h2>
          <ul className="bullets">
            {offers.map((offer) => (
              <li key={offer}>{offer}</li>
            ))}
          </ul>
          <ExportLines />
        </>
      )}
      {skipped.length > 0 && (
        <Table
          label="Skipped files"
          rows={skipped.slice(0, MOST_SKIPPED_SHOWN)}
          allRows={() => Promise.resolve(skipped)}
          columns={[
            { key: "file", name: "File", value: ({ file }) => file, className: "path" },
            { key: "reason", name: "Why", value: ({ reason }) => reason },
            {
              key: "remove",
              name: "Remove",
              cell: ({ file, id }) => <RemoveFiles name={file} ids={id ? [id] : []} />,
              className: "action",
            },
          ]}
        />
      )}
      {skipped.length > MOST_SKIPPED_SHOWN && (
        <p className="soft">And {counted(skipped.length - MOST_SKIPPED_SHOWN, "other")}.</p>
      )}
    </div>
  );
}
