import { agreementIn } from "../../core/study/coders.ts";
import { ownDecisions } from "../../core/study/codings.ts";
import { counted } from "../../core/text/counts.ts";
import { methodsOf, methodsText } from "../../core/write/methods.ts";
import { bibtex } from "../../core/write/references.ts";
import { useAnswer } from "../../state/answers.ts";
import { useDecisions } from "../../state/decisions.ts";
import { linkTo, useParam } from "../../state/route.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { CopyButton } from "../../ui/controls.tsx";
import { save } from "../../ui/download.ts";
import { useClaim } from "./useClaim.ts";

export function MethodsSection() {
  const summary = useSummary();
  const worded = summary.topics.find(({ values }) => typeof values.stability === "number");
  const otherRuns = useAnswer("counterparts", worded && { topic: worded.id }).answer?.length;
  const claim = useClaim();
  const placed = usePlacedRun();
  const [own, shown] = [ownDecisions(placed), useDecisions()];
  const received = summary.topics.filter(({ id }) => shown.topics[id]?.verdict && !own.topics[id]?.verdict).length;
  const methods = methodsOf(summary, own, {
    otherRuns,
    claim,
    agreement: agreementIn(placed),
    sizes: useAnswer("runSizes", {}).answer,
    gathering: useAnswer("works", summary.facts.works ? {} : undefined).answer,
    isBlind: useParam("blind") !== undefined,
  });
  const text = methodsText(methods);
  return (
    <section aria-label="Methods">
      <div className="heading">
        <h2>Methods</h2>
        <span className="controls tools">
          <span className="saves" role="group" aria-label="Download the methods">
            <button onClick={() => save("methods.txt", `${text}\n`)}>Text</button>
            <button onClick={() => save("references.bib", methods.references.map(bibtex).join("\n"))}>BibTeX</button>
          </span>
          <CopyButton text={text}>Copy</CopyButton>
        </span>
      </div>
      <p className="text methods">
        {text
          .split(/(\[FILL IN: [^\]]*\])/)
          .map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
      </p>
      {received > 0 && (
        <p className="soft tools">
          The text counts only the verdicts that you gave or accepted. The appendix also shows{" "}
          {counted(received, "verdict")} that you received and have not accepted.
        </p>
      )}
      {summary.available.includes("w") && (
        <p className="soft tools">
          The text can describe one comparison or trend at a time. Make it under{" "}
          <a {...linkTo({ view: "differences" })}>Differences</a> or <a {...linkTo({ view: "trends" })}>Trends</a>, and
          choose “Describe this in the methods text”.
        </p>
      )}
    </section>
  );
}
