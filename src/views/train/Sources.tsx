import { useState } from "react";
import type { Sourcing } from "../../core/model/training.ts";
import type { Collection, PathColumn, SourceSwitch } from "../../core/train/texts/collection.ts";
import { Check, Select } from "../../ui/controls.tsx";

interface Props extends Pick<Collection, "textColumns" | "textColumn" | "pathColumns" | "readings"> {
  switches?: SourceSwitch[];
  onChange: (changes: Partial<Sourcing>) => void;
}

const SWITCHES: Record<SourceSwitch["key"], string> = {
  isTextPerLine: "Each line is a text of its own",
  keepsSideFiles: "Files such as a README are texts too",
};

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

/** How the files were read, and the ways to read them otherwise. */
export function Sources({ textColumns, textColumn, pathColumns, readings, switches = [], onChange }: Props) {
  // The answer to one change may still be on its way when the next is made.
  const [named, setNamed] = useState<Record<string, string>>({});
  function rename(key: string, name: string): void {
    const used = pathColumns.filter((column) => column.name).map((column) => [column.key, column.name] as const);
    setNamed({ ...named, [key]: name });
    onChange({ pathColumns: { ...Object.fromEntries(used), ...named, [key]: name } });
  }
  return (
    <section className="stack tight sources" aria-label="How the files were read">
      <p className="soft">{readings.join(" ")}</p>
      {textColumns.length > 1 && (
        <Select
          label="Column with the texts"
          value={textColumn ?? ""}
          options={textColumns.map((name) => [name, name])}
          onChange={(name) => onChange({ textColumn: name })}
        />
      )}
      {switches.map(({ key, isOn }) => (
        <Check key={key} checked={isOn} onChange={(checked) => onChange({ [key]: checked })}>
          {SWITCHES[key]}
        </Check>
      ))}
      {pathColumns.length > 0 && (
        <details>
          <summary>Columns from folders and file names</summary>
          <div className="stack tight">
            <span className="soft">Give one a name, such as author, to compare the texts by it.</span>
            {pathColumns.map(({ key, ...column }) => (
              <ColumnName key={key} {...column} onName={(name) => rename(key, name)} />
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
