import type { Sourcing } from "../../core/model/training.ts";
import { counted } from "../../core/text/counts.ts";
import { listOfWords, wordsOfList } from "../../core/text/wordLists.ts";
import type { Collection, SourceSwitch } from "../../core/train/texts/sources/sourceTypes.ts";
import { addToList, useTrainingForm } from "../../state/trainingForm.ts";
import { Check, Select } from "../../ui/controls.tsx";

interface Props extends Pick<Collection, "textColumns" | "textColumn" | "readings" | "switches" | "stoplists"> {
  onChange: (changes: Partial<Sourcing>) => void;
}

const SWITCHES: Record<SourceSwitch["key"], string> = {
  isTextPerLine: "Each line is a text of its own",
  keepsSideFiles: "Files such as a README are texts too",
};

/** It stays until all its words are in the user's own list. */
function StoplistOffer({ name, words }: Collection["stoplists"][number]) {
  const listed = new Set(wordsOfList(useTrainingForm((form) => form.ownWords)));
  if (words.every((word) => listed.has(word))) return null;
  return (
    <p>
      <bdi>{name}</bdi> is not applied.{" "}
      <button className="link" onClick={() => addToList("ownWords", listOfWords(words))}>
        Leave out its {counted(words.length, "word")}
      </button>
    </p>
  );
}

/** How the files were read, and the ways to read them otherwise. */
export function Sources({ textColumns, textColumn, readings, switches, stoplists, onChange }: Props) {
  return (
    <section className="stack tight sources" aria-label="How the files were read">
      <p className="soft">{readings.join(" ")}</p>
      {stoplists.map((stoplist, index) => (
        <StoplistOffer key={index} {...stoplist} />
      ))}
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
