import { runFault } from "../../core/measures/runFault.ts";
import { useSummary } from "../../state/study.ts";

/** Said once, where most topics have a warning. */
export function RunFault() {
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
