import { useMemo, useState, type ReactNode } from "react";
import { CLEANINGS, isRemovedByRule, KEEPS, type Cleaning, type Keep, type NameRule } from "../../core/model/recipe.ts";
import type { StudyFile } from "../../core/study/study.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { addedPhrasesSentence, removalSentence } from "../../core/train/texts/recipeReport.ts";
import { phrasesInFile, replacementsInFile } from "../../state/lists.ts";
import { change, replacementLines } from "../../state/trainingForm.ts";
import { Check, NumberField, Select } from "../../ui/controls.tsx";
import { WordReview } from "../../ui/WordReview.tsx";
import type { ChoiceProps } from "./FirstChoices.tsx";
import { PathColumns } from "./PathColumns.tsx";
import { TextChoice } from "./TextChoice.tsx";
import { TypedList } from "./TypedList.tsx";

const Group = ({ title, children }: { title: string; children: ReactNode }) => (
  <fieldset>
    <legend>{title}</legend>
    <div className="stack">{children}</div>
  </fieldset>
);

function withOrWithout<Item>(list: Item[], items: Item[], isWith: boolean): Item[] {
  const changed = new Set(items);
  return [...list.filter((item) => !changed.has(item)), ...(isWith ? items : [])];
}

const CLEANING_LABELS: Record<Cleaning, string> = {
  wrapper: "Remove Project Gutenberg’s header and licence",
  markup: "Remove tags, and read entities",
  addresses: "Remove web addresses, e-mail addresses and handles",
  lines: "Remove lines that recur in many texts",
  hyphens: "Mend words that a hyphen broke",
  ligatures: "Read ligatures and the long s as plain letters",
  marks: "Ignore Arabic and Hebrew vowel marks",
};

function CleaningChoices({ preview, preparation: { cleaning } }: ChoiceProps) {
  const { removed } = preview;
  function resultOf(step: Cleaning): string | undefined {
    const removal = removed.find((each) => each.step === step);
    if (removal) return `${whole(removal.count)}, such as “${removal.example}”`;
    if (preview.preparation.cleaning.includes(step)) return "None found";
  }
  return (
    <Group title="Cleaning">
      {CLEANINGS.map((step) => (
        <Check
          key={step}
          checked={cleaning.includes(step)}
          onChange={(isOn) => change({ cleaning: withOrWithout(cleaning, [step], isOn) })}
        >
          {CLEANING_LABELS[step]} <bdi className="soft result">{resultOf(step)}</bdi>
        </Check>
      ))}
      {removed.map(
        (removal) =>
          !removal.step && (
            <p key={removal.what} className="soft">
              {removalSentence(removal)}
            </p>
          ),
      )}
    </Group>
  );
}

const KEEP_LABELS: Record<Keep, string> = {
  digits: "Keep numbers (1848)",
  hyphens: "Keep hyphens (anti-slavery)",
  underscores: "Keep underscores (new_york)",
  hashtags: "Keep hashtags (#vote)",
  capitals: "Keep capitals (Reading)",
};

const FEWEST = [
  ["leastLength", "Fewest letters in a word", 20],
  ["leastCount", "Fewest uses of a word", 10_000],
  ["leastWorks", "Fewest texts with a word", 10_000],
] as const;

function WordChoices({ preparation }: ChoiceProps) {
  const { keeps, mostShare } = preparation;
  return (
    <Group title="Words">
      {KEEPS.map((keep) => (
        <Check
          key={keep}
          checked={keeps.includes(keep)}
          onChange={(isOn) => change({ keeps: withOrWithout(keeps, [keep], isOn) })}
        >
          {KEEP_LABELS[keep]}
        </Check>
      ))}
      {FEWEST.map(([key, label, max]) => (
        <NumberField
          key={key}
          label={label}
          value={preparation[key]}
          min={1}
          max={max}
          onChange={(value) => change({ [key]: value })}
        />
      ))}
      <NumberField
        label="Most documents with a word, in %"
        value={Math.round(100 * mostShare)}
        min={1}
        max={100}
        onChange={(value) => change({ mostShare: value / 100 })}
      />
    </Group>
  );
}

function FormChoices({ preview: { canStem, proofs, preparation: used }, preparation: { stems } }: ChoiceProps) {
  return (
    <Group title="Word forms">
      <Check checked={stems} disabled={!canStem && !stems} onChange={(isOn) => change({ stems: isOn })}>
        Count the forms of a stem as one word{" "}
        <span className="soft result">
          {canStem ? "It is shown as its commonest form" : "There is no stemmer for this language"}
        </span>
      </Check>
      <TypedList
        label="Replacements, such as lemmas or modern spellings"
        field="ownReplacements"
        placeholder={"publick -> public\nmice -> mouse"}
        button="Add a table of replacements"
        read={async (file, options) => replacementLines(await replacementsInFile(file, options))}
      >
        {used.replacements.length > 0 &&
          `Words of the texts that are replaced: ${whole(proofs.replaced)}, by ${counted(used.replacements.length, "replacement")}.`}
      </TypedList>
    </Group>
  );
}

function PhraseChoices({ preview: { phrases, proofs }, preparation: { findsPhrases, refusedPhrases } }: ChoiceProps) {
  const refused = new Set(refusedPhrases);
  return (
    <Group title="Phrases">
      <Check checked={findsPhrases} onChange={(isOn) => change({ findsPhrases: isOn })}>
        Find phrases, and count each as one word
      </Check>
      {findsPhrases && phrases.length > 0 && (
        <WordReview
          label="Phrases to join"
          words={phrases}
          isTicked={(word) => !refused.has(word)}
          onChange={(words, isTicked) => change({ refusedPhrases: withOrWithout(refusedPhrases, words, !isTicked) })}
        />
      )}
      <TypedList
        label="Phrases of your own, one to a line"
        field="ownPhrases"
        placeholder="corn laws"
        button="Add phrases from a file"
        read={async (file, options) => (await phrasesInFile(file, options)).join("\n")}
      >
        {proofs.addedPhrases.listed > 0 && addedPhrasesSentence(proofs.addedPhrases)}
      </TypedList>
    </Group>
  );
}

function NameChoices({ preview: { names }, preparation: { removesNames, keptNames, removedNames } }: ChoiceProps) {
  const words = useMemo(
    () =>
      names.map(({ word, count, isLocal, works, home }) => ({
        word,
        count,
        note: isLocal ? `most in ${home}` : `shared, in ${counted(works, "work")}`,
      })),
    [names],
  );
  const byRule = new Set(names.flatMap((name) => (isRemovedByRule(name, removesNames) ? [name.word] : [])));
  const [kept, removed] = [new Set(keptNames), new Set(removedNames)];
  const tick = (ticked: string[], isTicked: boolean): void =>
    change({
      keptNames: withOrWithout(keptNames, ticked, !isTicked).filter((word) => byRule.has(word)),
      removedNames: withOrWithout(removedNames, ticked, isTicked).filter((word) => !byRule.has(word)),
    });
  return (
    <Group title="Names">
      <Select<NameRule>
        label="Leave out"
        value={removesNames}
        options={[
          ["none", "No names"],
          ["local", "Those of a few works"],
          ["all", "All names"],
        ]}
        onChange={(rule) => change({ removesNames: rule })}
      />
      <p className="soft">
        {names.length > 0
          ? "Ticked names are left out. Those that the corpus shares are often its very subject."
          : "No word is nearly always written with a capital."}
      </p>
      {names.length > 0 && (
        <WordReview
          label="Names to leave out"
          words={words}
          isTicked={(word) => removed.has(word) || (byRule.has(word) && !kept.has(word))}
          onChange={tick}
        />
      )}
    </Group>
  );
}

export function MoreChoices({ files, ...props }: ChoiceProps & { files: StudyFile[] }) {
  const [isOpen, setIsOpen] = useState(false);
  const { all, sources } = props.preview;
  return (
    <details className="more-choices" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>More choices: cleaning, words, phrases, names, columns and texts</summary>
      {isOpen && (
        <div className="preparing">
          <CleaningChoices {...props} />
          <WordChoices {...props} />
          <div className="beneath">
            <FormChoices {...props} />
            {sources.pathColumns.length > 0 && (
              <Group title="Columns from folders and file names">
                <PathColumns offered={sources.pathColumns} />
              </Group>
            )}
          </div>
          <PhraseChoices {...props} />
          <NameChoices {...props} />
          {all.length > 1 && <TextChoice all={all} files={files} />}
        </div>
      )}
    </details>
  );
}
