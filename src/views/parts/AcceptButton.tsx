import { accept, unaccepted } from "../../core/study/codings.ts";
import { extentOfDecisions } from "../../core/study/arrivalReport.ts";
import { edit, usePlacedRun } from "../../state/study.ts";

/** Makes the received decisions that show the user's own. */
export function AcceptButton() {
  const placed = usePlacedRun();
  const shown = unaccepted(placed);
  return (
    <button onClick={() => edit(accept(placed, shown), `Accepted the decisions on ${extentOfDecisions(shown)}.`)}>
      Accept them
    </button>
  );
}
