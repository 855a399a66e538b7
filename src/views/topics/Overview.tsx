import type { Summary } from "../../core/answers/summary.ts";
import { hasWarning, NOTES } from "../../core/measures/notes.ts";
import { FEWEST_COMPARABLE } from "../../core/measures/standing.ts";
import { runFault } from "../../core/measures/runFault.ts";
import { hasMarkedWarning } from "../../core/measures/worst.ts";
import { NOTE_KINDS } from "../../core/model/scores.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, linkTo, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { chipClass } from "../parts/Notes.tsx";
import { ModelFacts } from "../shell/ModelFacts.tsx";

function headline(undecided: number, all: number): string {
  if (undecided === 0) return `All ${counted(all, "topic")} are decided.`;
  return undecided === all
    ? `${counted(all, "topic")} to judge.`
    : `${whole(undecided)} of ${counted(all, "topic")} ${undecided === 1 ? "is" : "are"} still undecided.`;
}

function warnings(undecided: TopicRow[], { topics, facts, available, tool, advice }: Summary): string {
  const warned = undecided.filter((topic) => hasMarkedWarning(topic, facts)).length;
  if (warned > 0) return `${whole(warned)} of them ${warned === 1 ? "deserves" : "deserve"} a closer look.`;
  if (undecided.length === 0 || topics.some(hasWarning)) return "";
  if (topics.filter(({ size }) => size === "full").length < FEWEST_COMPARABLE)
    return "There are too few to tell what is unusual among them.";
  return available.includes("tokens") || available.includes("npmi")
    ? "None stands out as faulty."
    : `Warnings need ${tool === "mallet" ? "a state file, diagnostics.xml or the texts" : advice.pairs}.`;
}

/** Said once, where most topics have a warning. */
function RunFault() {
  const fault = runFault(useSummary());
  return (
    fault && (
      <div className="notice warning stack" role="note" aria-label="What is wrong with the run">
        <p>{fault.finding}</p>
        {fault.causes.map((cause) => (
          <p key={cause}>
            <strong>{cause}</strong>
          </p>
        ))}
      </div>
    )
  );
}

/** How many topics have which notes. Each is a filter. */
export function Overview({ topics, rows }: { topics: TopicRow[]; rows: TopicRow[] }) {
  const summary = useSummary();
  const chosen = useParam("note");
  const isBlind = useParam("blind") !== undefined;
  const decisions = useDecisions();
  const undecided = summary.topics.filter(({ id }) => !decisions.topics[id]?.verdict);
  const filter = (note: string) => ({
    "aria-pressed": chosen === note,
    onClick: () => go({ note: chosen === note ? undefined : note }),
  });
  const themes = summary.topics.filter(({ theme }) => theme).length;
  const marked = topics.filter((topic) => hasMarkedWarning(topic, summary.facts)).length;
  const explained = NOTE_KINDS.find((kind) => kind === chosen);
  return (
    <section className="overview" aria-label="Notes on the topics">
      <div className="heading">
        <h1>
          {themes > 0
            ? `${counted(themes, "theme")} and ${counted(summary.topics.length - themes, "other topic")}.`
            : headline(undecided.length, summary.topics.length)}{" "}
          <span className="soft">
            {themes > 0 ? "Each theme is measured as one topic." : !isBlind && warnings(undecided, summary)}
          </span>
        </h1>
        {undecided.length > 0 && themes === 0 && (
          <a
            className="button tools"
            {...linkTo({ view: "triage", topic: rows.find((row) => undecided.includes(row))?.id })}
          >
            Judge them one by one
          </a>
        )}
      </div>
      <ModelFacts />
      {themes === 0 && <RunFault />}
      <div className="chips">
        {marked > 0 && (
          <button className="chip warning" {...filter("any")}>
            {summary.facts.worst ? "The worst" : "Any warning"} <b>{marked}</b>
          </button>
        )}
        {NOTE_KINDS.map((kind) => {
          const count = topics.filter(({ notes }) => notes.includes(kind)).length;
          return (
            count > 0 && (
              <button
                key={kind}
                className={chipClass(kind)}
                title={`${NOTES[kind].title}: ${NOTES[kind].text}`}
                {...filter(kind)}
              >
                {NOTES[kind].title} <b>{count}</b>
              </button>
            )
          );
        })}
      </div>
      {explained && (
        <p className="soft">
          {NOTES[explained].title}: {NOTES[explained].text} Notes are hints, not verdicts.
        </p>
      )}
    </section>
  );
}
