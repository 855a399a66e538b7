import { useEffect, useState } from "react";
import { isUndecided } from "../../core/study/repaired.ts";
import { screenOf, SCREENS, SECTIONS, tabsOf } from "../../session/screens.ts";
import { routeToView } from "../../state/learning.ts";
import { singleFilePage } from "../../state/offline.ts";
import { linkTo } from "../../state/route.ts";
import { switchRun, usePlacedRun } from "../../state/study.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { Popover } from "../../ui/Popover.tsx";
import { ManualLink } from "../manual/ManualLink.tsx";
import { MANUAL_FOR } from "../manual/places.ts";
import { Boundary } from "./Boundary.tsx";
import { Brand } from "./Brand.tsx";
import { StudyMenu } from "./StudyMenu.tsx";

const ShareDialog = onDemand(() => import("./ShareDialog.tsx"));
const SaveDialog = onDemand(() => import("./SaveDialog.tsx"));

function RunChoice() {
  const { study, run } = usePlacedRun();
  if (study.runs.length === 1) return null;
  return (
    <select
      className="run-choice"
      aria-label="Run"
      value={run.id}
      onChange={({ target }) => switchRun(study.runs.find(({ id }) => id === target.value)!)}
    >
      {study.runs.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Header({ view }: { view: string }) {
  const { study, run } = usePlacedRun();
  const [dialog, setDialog] = useState<"share" | "save">();
  const close = (): void => setDialog(undefined);
  const { section: current, manual = MANUAL_FOR.start } = screenOf(view) ?? {};

  // Saving must not depend on the server still being there.
  useEffect(() => void singleFilePage(), []);

  return (
    <header className="masthead">
      <Brand />
      <StudyMenu />
      <RunChoice />
      <nav className="menu" aria-label="Sections">
        {SECTIONS.map((section) => (
          <a
            key={section}
            {...linkTo({ view: tabsOf(section)[0] })}
            aria-current={section === current ? "page" : undefined}
          >
            {section}
          </a>
        ))}
        <Popover isMenu className={current === "Learn" ? "quiet opens current" : "quiet opens"} button="Learn">
          <div className="stack menu-list">
            {tabsOf("Learn").map((each) => (
              <a key={each} {...linkTo(routeToView(each, run))}>
                {SCREENS[each].name}
              </a>
            ))}
            <hr />
            <a {...linkTo({ present: "join" })}>Present this view</a>
          </div>
        </Popover>
      </nav>
      {study.hasNewWork && (
        <button className="quiet unsaved" onClick={() => setDialog("save")}>
          <span>Not saved to a file</span>
        </button>
      )}
      <button className="primary" onClick={() => setDialog("share")}>
        Share
      </button>
      <ManualLink place={isUndecided(run) ? MANUAL_FOR.repair : manual} />
      <Boundary key={dialog}>
        {dialog === "share" && <ShareDialog onClose={close} onSave={() => setDialog("save")} />}
        {dialog === "save" && <SaveDialog onClose={close} />}
      </Boundary>
    </header>
  );
}
