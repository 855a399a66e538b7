import { useState } from "react";
import type { StudyFile } from "../../core/study/study.ts";
import { whole } from "../../core/text/numbers.ts";
import { holding } from "../../core/text/search.ts";
import type { Preview } from "../../core/train/texts/preview.ts";
import { leaveOut, useLeftOut } from "../../state/trainingForm.ts";
import { Check, Search } from "../../ui/controls.tsx";

const MOST_LISTED = 200;

/** Which of the texts are trained on. */
export function TextChoice({ all, files }: Pick<Preview, "all"> & { files: StudyFile[] }) {
  const leftOut = useLeftOut(files);
  const [search, setSearch] = useState("");
  const found = search ? all.filter(({ name, hint }) => holding(search)(`${name} ${hint}`)) : all;
  const keep = (name: string, isKept: boolean): void =>
    leaveOut(isKept ? leftOut.filter((each) => each !== name) : [...leftOut, name], files);
  return (
    <fieldset>
      <legend>Texts{leftOut.length > 0 && ` (${whole(leftOut.length)} left out)`}</legend>
      <div className="stack tight">
        <Search label="Find a text" value={search} onChange={setSearch} />
        <div className="stack tight text-choice">
          {found.slice(0, MOST_LISTED).map(({ name, hint }) => (
            <Check key={name} checked={!leftOut.includes(name)} onChange={(isKept) => keep(name, isKept)}>
              <bdi>{name}</bdi> <bdi className="soft">{hint}</bdi>
            </Check>
          ))}
        </div>
        {found.length > MOST_LISTED && (
          <span className="soft">A search finds the other {whole(found.length - MOST_LISTED)}.</span>
        )}
      </div>
    </fieldset>
  );
}
