import type { Sourcing } from "../../core/model/training.ts";
import type { Collection, SourceSwitch } from "../../core/train/texts/sources/sourceTypes.ts";
import { Check, Select } from "../../ui/controls.tsx";

interface Props extends Pick<Collection, "textColumns" | "textColumn" | "readings" | "switches"> {
  onChange: (changes: Partial<Sourcing>) => void;
}

const SWITCHES: Record<SourceSwitch["key"], string> = {
  isTextPerLine: "Each line is a text of its own",
  keepsSideFiles: "Files such as a README are texts too",
};

/** How the files were read, and the ways to read them otherwise. */
export function Sources({ textColumns, textColumn, readings, switches, onChange }: Props) {
  return (
    <section className="stack tight sources" aria-label="How the files were read">
      <p className="soft">{readings.join(" ")}</p>
      {textColumns.length > 1 && (
        <Select
          label="Column with the texts"
          value={textColumn ?? ""}
          options={textColumns}
          onChange={(name) => onChange({ textColumn: name })}
        />
      )}
      {switches.map(({ key, isOn }) => (
        <Check key={key} checked={isOn} onChange={(checked) => onChange({ [key]: checked })}>
          {SWITCHES[key]}
        </Check>
      ))}
    </section>
  );
}
