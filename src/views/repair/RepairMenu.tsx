import { messageOf } from "../../core/model/errors.ts";
import { suggestRepairs, useHasState } from "../../state/repairs.ts";
import { showError } from "../../state/session.ts";
import { useSummary } from "../../state/study.ts";
import { Popover } from "../../ui/Popover.tsx";
import { ignoreSecondClick } from "../../ui/secondClick.ts";
import { OpenButton } from "../parts/OpenButton.tsx";
import { RepairButton, useOffersRepairs } from "./RepairButton.tsx";

function suggest(button: HTMLElement): void {
  ignoreSecondClick();
  button.closest<HTMLElement>("[popover]")!.hidePopover();
  suggestRepairs().then(
    () => scrollTo(0, 0),
    (error: unknown) => showError(messageOf(error)),
  );
}

/** Above the table: the repairs that are about no one topic. */
export function RepairMenu() {
  const { advice } = useSummary();
  const hasState = useHasState();
  if (!useOffersRepairs()) return null;
  return (
    <Popover button="Repair">
      {hasState ? (
        <div className="choices">
          <button onClick={({ currentTarget }) => suggest(currentTarget)}>
            Suggest repairs <span className="soft">Collects those that the notes call for.</span>
          </button>
          <RepairButton repair={{ kind: "start", words: [] }}>
            Start a topic… <span className="soft">From a few words of a subject that you expected.</span>
          </RepairButton>
          <RepairButton repair={{ kind: "thin" }}>
            Thin out… <span className="soft">The words that are peculiar to one work or author.</span>
          </RepairButton>
          <p className="soft">To split, merge or dissolve a topic, or to take a word out, open the topic.</p>
        </div>
      ) : (
        <div className="stack">
          <p>Repairs need {advice.state}.</p>
          <OpenButton>Add files</OpenButton>
        </div>
      )}
    </Popover>
  );
}
