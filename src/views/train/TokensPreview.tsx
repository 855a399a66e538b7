import { useId, useState } from "react";
import { whole } from "../../core/text/numbers.ts";
import { holding } from "../../core/text/search.ts";
import { listOfWords } from "../../core/text/wordLists.ts";
import type { Preview, Sampled } from "../../core/train/texts/preview.ts";
import { useTrainingForm } from "../../state/trainingForm.ts";

const MOST_OFFERED = 200;

const sample = (sampled: Sampled): void => useTrainingForm.setState({ sampled });

function leaveOut(word: string): void {
  // The list may end in a comment, which would swallow a word on its line.
  const after = (typed: string): string => (/[#|/][^\n]*$/.test(typed) ? "\n" : " ");
  useTrainingForm.setState(({ ownWords }) => ({ ownWords: (ownWords + after(ownWords) + listOfWords([word])).trim() }));
}

function TextPicker({ all, name }: Pick<Preview, "all"> & { name: string }) {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const offered = draft ? all.filter((text) => holding(draft)(`${text.name} ${text.hint}`)) : all;
  function type(typed: string): void {
    setDraft(typed);
    if (all.some((text) => text.name === typed)) sample({ text: typed, passage: 0 });
  }
  return (
    <label className="field text-picker">
      <strong>What the model sees of</strong>
      <input
        type="text"
        list={id}
        value={draft ?? name}
        placeholder={name}
        onFocus={() => setDraft("")}
        onBlur={() => setDraft(undefined)}
        onChange={({ target }) => type(target.value)}
      />
      <datalist id={id}>
        {offered.slice(0, MOST_OFFERED).map((text) => (
          <option key={text.name} value={text.name}>
            {text.hint}
          </option>
        ))}
      </datalist>
    </label>
  );
}

export function TokensPreview({ preview: { sample: shown, all, commonest } }: { preview: Preview }) {
  const { text, passage, passages, pieces, isCutShort, next } = shown;
  return (
    <section className="stack" aria-label="Preview">
      <div className="controls">
        <TextPicker all={all} name={text} />
        {passages > 1 && (
          <button className="quiet" onClick={() => sample({ text, passage: (passage + 1) % passages })}>
            Next passage ({whole(passage + 1)} of {whole(passages)})
          </button>
        )}
        {next !== text && (
          <button className="quiet" onClick={() => sample({ text: next, passage: 0 })}>
            Another text
          </button>
        )}
      </div>
      <p key={`${text} ${passage}`} className="tokens" tabIndex={0} dir="auto">
        {pieces.map((piece, index) =>
          piece.word === undefined ? (
            piece.text
          ) : (
            <mark key={index} title={piece.word}>
              {piece.text}
            </mark>
          ),
        )}
        {isCutShort && " …"}
      </p>
      <p className="soft">These are the commonest words that remain. Click one to leave it out.</p>
      <div className="chips">
        {commonest.map((word) => (
          <button key={word} className="chip" aria-label={`Leave out ${word}`} onClick={() => leaveOut(word)}>
            {word}
          </button>
        ))}
      </div>
    </section>
  );
}
