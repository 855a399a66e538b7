import { useState } from "react";
import { counted, whole } from "../../core/text/numbers.ts";
import { folded } from "../../core/text/search.ts";
import { useTrainingForm } from "../../state/trainingForm.ts";
import { Check, Search } from "../../ui/controls.tsx";

const MOST_LISTED = 200;

/** Which of the texts are trained on. */
export function TextChoice({ names }: { names: string[] }) {
  const leftOut = useTrainingForm((form) => form.leftOut);
  const [search, setSearch] = useState<string>();
  const found = names.filter((name) => folded(name).includes(folded(search ?? "")));
  const absent = names.filter((name) => leftOut.includes(name)).length;
  const keep = (name: string, isKept: boolean): void =>
    useTrainingForm.setState({ leftOut: isKept ? leftOut.filter((each) => each !== name) : [...leftOut, name] });
  return (
    <details>
      <summary>{absent > 0 ? `${counted(absent, "text")} left out` : "Leave out some texts"}</summary>
      <div className="stack tight">
        <Search label="Find a text" value={search} onChange={setSearch} />
        <div className="stack tight text-choice">
          {found.slice(0, MOST_LISTED).map((name) => (
            <Check key={name} checked={!leftOut.includes(name)} onChange={(isKept) => keep(name, isKept)}>
              <bdi>{name}</bdi>
            </Check>
          ))}
        </div>
        {found.length > MOST_LISTED && (
          <span className="soft">A search finds the other {whole(found.length - MOST_LISTED)}.</span>
        )}
      </div>
    </details>
  );
}
