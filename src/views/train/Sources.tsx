import type { Sourcing } from "../../core/model/training.ts";
import { counted } from "../../core/text/counts.ts";
import { listOfWords, wordsOfList } from "../../core/text/wordLists.ts";
import type { Collection, SourceSwitch } from "../../core/train/texts/sources/sourceTypes.ts";
import { useTrainingForm } from "../../state/trainingForm.ts";
import { Check, Select } from "../../ui/controls.tsx";

interface Props extends Pick<Collection, "textColumns" | "textColumn" | "readings" | "switches" | "stoplists"> {
  onChange: (changes: Partial<Sourcing>) => void;
}

const SWITCHES: Record<SourceSwitch["key"], string> = {
  isTextPerLine: "Each line is a text of its own",
  keepsSideFiles: "Files such as a README are texts too",
};

/** How the files were read, and the ways to read them otherwise. */
export function Sources({ textColumns, textColumn, readings, switches, stoplists, onChange }: Props) {
  const ownWords = useTrainingForm((form) => form.ownWords);
  const listed = new Set(wordsOfList(ownWords));
  const unused = stoplists.filter(({ words }) => words.some((word) => !listed.has(word)));
  const add = (words: string[]): void =>
    useTrainingForm.setState({ ownWords: `${ownWords}\n${listOfWords(words)}`.trim() });
  return (
    <section className="stack tight sources" aria-label="How the files were read">
      <p className="soft">{readings.join(" ")}</p>
      {unused.map(({ name, words }, index) => (
        <p key={index}>
          <bdi>{name}</bdi> is not applied.{" "}
          <button className="link" onClick={() => add(words)}>
            Leave out its {counted(words.length, "word")}
          </button>
        </p>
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
