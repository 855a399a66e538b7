import type { FileNote } from "../core/model/types.ts";
import { counted } from "../core/write/numbers.ts";
import { useSummary } from "../state/models.ts";
import { removeFiles } from "../state/opening.ts";
import { go, linkTo } from "../state/route.ts";
import { NumberField } from "../ui/controls.tsx";
import { OpenButton } from "./parts/OpenButton.tsx";
import { Table } from "./parts/Table.tsx";

const MOST_SKIPPED_SHOWN = 100;
const MODEL_KINDS = /^(state|diagnostics|document-topic table|topic-word table|topic keys|saved results)$/;

const nameOf = ({ files }: FileNote): string =>
  files.length === 1 ? files[0] : `${files[0]} and ${counted(files.length - 1, "other")}`;

function Priors() {
  const { facts } = useSummary();
  return (
    <div className="controls" role="group" aria-label="Priors">
      <NumberField
        label="Sum of the alphas"
        value={Number(facts.alpha!.sum.toPrecision(8))}
        min={1e-9}
        step="any"
        onChange={(alpha) => go({ alpha })}
      />
      <NumberField label="Beta" value={facts.beta!} min={1e-9} step="any" onChange={(beta) => go({ beta })} />
    </div>
  );
}

export default function FilesView() {
  const { files, skipped, notices, offers, has } = useSummary();
  const isLast = (note: FileNote): boolean =>
    !files.some((other) => other !== note && MODEL_KINDS.test(other.takenFor));
  const remove = (note: FileNote) =>
    !isLast(note) && (
      <button aria-label={`Remove ${nameOf(note)}`} onClick={() => removeFiles(note.files)}>
        Remove
      </button>
    );
  return (
    <div className="measure-wide">
      <h1>Files</h1>
      {notices.map((notice) => (
        <p key={notice} className="notice warning">
          {notice}
        </p>
      ))}
      {has.suppliedPriors && <Priors />}
      <Table
        label="Open files"
        rows={files}
        columns={[
          { key: "file", name: "File", value: nameOf, className: "path strong" },
          { key: "kind", name: "Taken for", value: ({ takenFor }) => takenFor },
          { key: "added", name: "It added", value: ({ added }) => added },
          { key: "remove", name: "Remove", cell: remove, className: "action" },
        ]}
      />
      <div className="controls tools">
        <OpenButton>Add files</OpenButton>
        <OpenButton isFolder>Add a folder</OpenButton>
        <a {...linkTo({ view: "start" })}>Open another model</a>
      </div>
      {offers.length > 0 && (
        <>
          <h2>What another file would add</h2>
          <ul className="bullets">
            {offers.map((offer) => (
              <li key={offer}>{offer}</li>
            ))}
          </ul>
        </>
      )}
      {skipped.length > 0 && (
        <Table
          label="Skipped files"
          rows={skipped.slice(0, MOST_SKIPPED_SHOWN)}
          columns={[
            { key: "file", name: "File", value: ({ file }) => file, className: "path" },
            { key: "reason", name: "Why", value: ({ reason }) => reason },
          ]}
        />
      )}
      {skipped.length > MOST_SKIPPED_SHOWN && (
        <p className="soft">And {counted(skipped.length - MOST_SKIPPED_SHOWN, "other")}.</p>
      )}
    </div>
  );
}
