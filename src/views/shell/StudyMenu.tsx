import { LIMITS } from "../../core/model/limits.ts";
import { brief } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { go, linkTo } from "../../state/route.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { NumberField } from "../../ui/controls.tsx";
import { Popover } from "../../ui/Popover.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";

function Priors() {
  const { facts, has } = useSummary();
  const { alpha, beta, assumed } = facts;
  const marked = (prior: "alpha" | "beta"): string => (assumed.includes(prior) ? " (assumed)" : "");
  if (!has.suppliedPriors) {
    const given = [
      alpha && `Σα ${brief(alpha.sum)}${marked("alpha")}`,
      beta !== undefined && `β ${brief(beta)}${marked("beta")}`,
    ];
    return given.some(Boolean) && <p className="soft">Priors: {given.filter(Boolean).join(", ")}</p>;
  }
  return (
    <div className="stack" role="group" aria-label="Priors">
      <NumberField
        label={`Sum of the alphas${marked("alpha")}`}
        value={Number(alpha!.sum.toPrecision(8))}
        min={1e-9}
        step="any"
        onChange={(sum) => go({ alpha: sum })}
      />
      <NumberField
        label={`Beta${marked("beta")}`}
        value={beta!}
        min={1e-9}
        step="any"
        onChange={(value) => go({ beta: value })}
      />
    </div>
  );
}

/** Under the study's name: its files and its settings. */
export function StudyMenu() {
  const { study } = usePlacedRun();
  const { facts, has, topics } = useSummary();
  return (
    <Popover isMenu className="quiet study-name opens" label={`Study: ${study.name}`} button={<bdi>{study.name}</bdi>}>
      <div className="stack menu-list">
        <a {...linkTo({ view: "files" })}>Files and names</a>
        <a {...linkTo({ view: "start", present: undefined })}>Open another study</a>
        <div className="controls">
          <OpenButton>Add files</OpenButton>
          <OpenButton isFolder>Add a folder</OpenButton>
        </div>
        <hr />
        {has.freeTopWords ? (
          <NumberField
            label="Top words"
            value={facts.topWords}
            min={1}
            max={LIMITS.topWords.most}
            onChange={(words) => go({ words })}
          />
        ) : (
          topics.some(({ words }) => words.length > 0) && (
            <p className="soft">Scored on {counted(facts.topWords, "top word")}</p>
          )
        )}
        <Priors />
      </div>
    </Popover>
  );
}
