import { useState } from "react";
import type { PathColumn } from "../../core/train/texts/sources/sourceTypes.ts";
import { change, useTrainingForm } from "../../state/trainingForm.ts";

/** A name counts on Enter or on leaving the field, since the texts are then read again. */
function ColumnName({ label, name, examples, onName }: Omit<PathColumn, "key"> & { onName: (name: string) => void }) {
  const [draft, setDraft] = useState<string>();
  function commit(): void {
    if (draft !== undefined && draft.trim() !== name) onName(draft.trim());
  }
  return (
    <label className="path-column">
      <span>
        {label} <bdi className="soft">{examples.join(", ")}</bdi>
      </span>
      <input
        type="text"
        placeholder="Not used"
        value={draft ?? name}
        maxLength={60}
        spellCheck={false}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={({ key }) => key === "Enter" && commit()}
        onBlur={commit}
      />
    </label>
  );
}

export function PathColumns({ offered }: { offered: PathColumn[] }) {
  const named = useTrainingForm(({ changes }) => changes.pathColumns);
  function rename(key: string, name: string): void {
    const used = offered.filter((column) => column.name).map((column) => [column.key, column.name] as const);
    change({ pathColumns: { ...Object.fromEntries(used), ...named, [key]: name } });
  }
  return (
    <>
      <span className="soft">Give one a name, such as author, to compare the texts by it.</span>
      {offered.map(({ key, ...column }) => (
        <ColumnName key={key} {...column} onName={(name) => rename(key, name)} />
      ))}
    </>
  );
}
