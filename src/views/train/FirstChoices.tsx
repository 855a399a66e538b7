import { useState } from "react";
import type { Preparation } from "../../core/model/training.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted, listed } from "../../core/text/counts.ts";
import { listOfWords } from "../../core/text/wordLists.ts";
import type { Preview } from "../../core/train/texts/preview.ts";
import { namesSentence, some, stoplistSentence, UNUSED_SHOWN } from "../../core/train/texts/recipeReport.ts";
import { stoplistInFile } from "../../state/lists.ts";
import { change } from "../../state/trainingForm.ts";
import { Select } from "../../ui/controls.tsx";
import { Sources } from "./Sources.tsx";
import { TypedList } from "./TypedList.tsx";

export interface ChoiceProps {
  preview: Preview;
  /** With the user's latest changes, which the preview may not have yet. */
  preparation: Preparation;
}

const PASSAGE_LENGTHS = [100, 200, 300, 500, 1000, 2000];

/** What the choices behind the disclosure do, so that none acts unseen. */
function Done({ preview: { removed, phrases, names, preparation } }: Pick<ChoiceProps, "preview">) {
  const refused = new Set(preparation.refusedPhrases);
  const joined = phrases.flatMap(({ word }) => (refused.has(word) ? [] : [word]));
  const removedNames = names.flatMap(({ word, isRemoved }) => (isRemoved ? [word] : []));
  const sentences = [
    removed.length > 0 && `Cleaned of ${listed(removed.map(({ what, count }) => `${what} (${whole(count)})`))}.`,
    joined.length > 0 && `${counted(joined.length, "phrase")} found: ${some(joined)}.`,
    removedNames.length > 0 && namesSentence(removedNames),
    preparation.stems && "The forms of a stem count as one word.",
  ].filter((sentence) => sentence !== false);
  return (
    sentences.length > 0 && (
      <ul className="done soft" aria-label="What is done to the texts">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    )
  );
}

export function FirstChoices({ preview, preparation: { passageWords, language } }: ChoiceProps) {
  const { sources, languages, proofs } = preview;
  const [showsAll, setShowsAll] = useState(false);
  const lengths = [...new Set([...PASSAGE_LENGTHS, passageWords])].filter(Boolean).sort((a, b) => a - b);
  return (
    <div className="stack preparing">
      <Sources {...sources} onChange={change} />
      <Select
        label="Long texts"
        value={String(passageWords)}
        options={[
          ["0", "Keep them whole"],
          ...lengths.map((length) => [String(length), `Cut into passages of ${whole(length)} words`] as const),
        ]}
        onChange={(length) => change({ passageWords: Number(length) })}
      />
      <Select
        label="Stoplist"
        value={language}
        options={[["", "None"], ...languages.map(({ code, name }) => [code, name] as const)]}
        onChange={(code) => change({ language: code })}
      />
      <TypedList
        label="More words to leave out"
        field="ownWords"
        button="Add words from a file"
        read={async (file, options) => listOfWords(await stoplistInFile(file, options))}
      >
        {proofs.stoplist.listed > 0 && (
          <>
            {stoplistSentence(proofs.stoplist, showsAll ? Infinity : UNUSED_SHOWN)}{" "}
            {proofs.stoplist.unused.length > UNUSED_SHOWN && (
              <button className="link" onClick={() => setShowsAll(!showsAll)}>
                {showsAll ? "Show fewer" : "Show all"}
              </button>
            )}
          </>
        )}
      </TypedList>
      <Done preview={preview} />
    </div>
  );
}
