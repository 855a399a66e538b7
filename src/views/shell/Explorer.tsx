import { useEffect, useMemo, useRef, type ReactNode } from "react";
import { ESTIMATED, estimatedMeasures } from "../../core/answers/summary.ts";
import { isHeld } from "../../session/excerpts.ts";
import { viewIn } from "../../session/route.ts";
import { canBeByTheme, screenOf, SCREENS, tabsOf } from "../../session/screens.ts";
import { shownRun } from "../../session/select.ts";
import { useIsBusy } from "../../state/answers.ts";
import { undoOrRedo } from "../../state/decisions.ts";
import { routeToView } from "../../state/learning.ts";
import { linkTo, useParams } from "../../state/route.ts";
import { keepScrollPositions } from "../../state/scrolling.ts";
import { useSession } from "../../state/session.ts";
import { usePlacedRun, useSummary } from "../../state/study.ts";
import { Tabs } from "../../ui/controls.tsx";
import { Estimates } from "../../ui/estimates.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { Empty } from "../parts/Answered.tsx";
import { Themed, ThemeNames, ThemeSwitch } from "../parts/showingThemes.tsx";
import { Banners } from "./Banners.tsx";
import { Boundary } from "./Boundary.tsx";
import { Header } from "./Header.tsx";
import { Presentation } from "./Presentation.tsx";
import { VIEW_IN_FILE } from "./viewFiles.ts";

const TourPanel = onDemand(() => import("../learn/TourPanel.tsx"));

// From the first model on, and not before: the start screen should not wait for this code.
keepScrollPositions();

function SectionTabs({ view }: { view: string }) {
  const { section, under = view } = SCREENS[view];
  const { run } = usePlacedRun();
  const views = section ? tabsOf(section) : [];
  const tabs = views.map((each) => ({
    name: SCREENS[each].name,
    isCurrent: each === under,
    link: linkTo(routeToView(each, run)),
  }));
  return tabs.length > 1 && <Tabs label="Views" tabs={tabs} />;
}

const NoSuchView = () => (
  <Empty>
    This address names a view that does not exist. <a {...linkTo({ view: "topics" })}>See the topics</a>.
  </Empty>
);

function NotInShortLink() {
  const { excerpt = [] } = useSummary().facts;
  return (
    <div className="empty">
      <p>
        This view is not part of the short link that was shared. Ask the sender for the full link or a file, or drop the
        model’s files here.
      </p>
      {excerpt
        .map((held) => held.split(" "))
        .map(
          ([view, topic]) =>
            screenOf(view) && (
              <p key={view + topic}>
                <a {...linkTo({ view, topic, themes: undefined })}>
                  Back to {SCREENS[view].name} {topic}
                </a>
              </p>
            ),
        )}
    </div>
  );
}

/** Apart from the views, so that they are not drawn again each time the worker is asked something. */
function Main({ view, children }: { view: string; children: ReactNode }) {
  const isBusy = useIsBusy();
  const ref = useRef<HTMLElement>(null);
  // A link within a view vanishes with it, and would leave the keyboard at the top of the page.
  useEffect(() => {
    if (document.activeElement === document.body) ref.current!.focus({ preventScroll: true });
  }, [view]);
  return (
    <main ref={ref} tabIndex={-1} aria-busy={isBusy}>
      {children}
    </main>
  );
}

export default function Explorer() {
  // Every link in a view is made from the route, so all of it is drawn again when that changes.
  const params = useParams();
  const view = viewIn(params);
  const screen = screenOf(view);
  const hasThemes = screen && canBeByTheme(screen);
  const isPresenting = params.has("present");
  const name = useSession((session) => shownRun(session)!.study.name);
  const { facts } = useSummary();
  const estimates = useMemo(() => ({ measures: estimatedMeasures(facts), caveat: ESTIMATED }), [facts]);
  const title = screen?.name ?? "No such view";
  const Wanted = screen ? VIEW_IN_FILE[screen.file] : NoSuchView;
  const View = screen?.needsNoResults || isHeld(facts, params) ? Wanted : NotInShortLink;
  useEffect(() => void (document.title = `${title} · ${name} · topicscope`), [title, name]);
  useKeys({ "mod+z": () => undoOrRedo("undo"), "mod+Z": () => undoOrRedo("redo"), "mod+y": () => undoOrRedo("redo") });
  const main = (
    <Main view={view}>
      <Banners />
      {params.has("step") && view !== "tour" && !facts.excerpt && <TourPanel />}
      <div className="view-bar">
        {screen && <SectionTabs view={view} />}
        {hasThemes && <ThemeSwitch />}
      </div>
      <ThemeNames />
      <Boundary key={view}>
        <Estimates value={estimates}>
          {hasThemes ? (
            <Themed>
              <View />
            </Themed>
          ) : (
            <View />
          )}
        </Estimates>
      </Boundary>
    </Main>
  );
  return isPresenting ? (
    <Presentation view={view}>{main}</Presentation>
  ) : (
    <div className="explorer">
      <Header view={view} />
      {main}
    </div>
  );
}
