import { useRef, type ReactNode } from "react";
import { screenOf, SCREENS } from "../../session/screens.ts";
import { routeToGame } from "../../state/learning.ts";
import { go, useParams } from "../../state/route.ts";
import { placedRun } from "../../state/study.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { IsPresenting, SlideRoom } from "../../ui/presenting.ts";
import { useKeys } from "../../ui/useKeys.ts";
import { useFit } from "./useFit.ts";

const JoinSlide = onDemand(() => import("./JoinSlide.tsx"));

/** The views that the arrow keys lead through, after the slide that lets the class join. */
const SLIDES = Object.keys(SCREENS)
  .filter((view) => SCREENS[view].slide)
  .sort((a, b) => SCREENS[a].slide! - SCREENS[b].slide!);
const SPARSE_ZOOM = 1.7;

function showSlide(index: number): void {
  const view = SLIDES[index] as string | undefined;
  if (!view) go({ view: SLIDES[0], present: "join" });
  // The teacher's own results would give the intruders away.
  else if (view === "game") go({ ...routeToGame(placedRun().run), picks: "", round: undefined, present: 1 });
  else go({ view, present: 1 });
}

/** Where the class finds the view on their own screens. */
function placeOf(view: string): string {
  const { section, name } = SCREENS[view];
  return section && section !== name ? `${section} › ${name}` : name;
}

/** Large type and no menu. A view may use the arrow keys itself, and where it has no further use for one, it leads on. */
export function Presentation({ view, children }: { view: string; children: ReactNode }) {
  const stage = useRef<HTMLDivElement>(null);
  const params = useParams();
  const isJoining = params.get("present") === "join";
  const tab = screenOf(view)?.under ?? view;
  const at = Math.max(0, SLIDES.indexOf(tab));
  const leave = (): void => go({ present: undefined });
  const back = (): void => showSlide(isJoining ? SLIDES.length - 1 : at - 1);
  const onward = (): void => (isJoining ? go({ present: 1 }) : showSlide(at + 1));
  useKeys({ Escape: leave, ArrowLeft: back, ArrowRight: onward }, true);
  const { zoom, room } = useFit(stage, params, !isJoining && screenOf(view)?.isSparse ? SPARSE_ZOOM : undefined);
  return (
    <div className="presenting">
      <div ref={stage} className="stage" tabIndex={0}>
        <div className="slide" style={{ zoom }}>
          {isJoining ? (
            <JoinSlide onStart={onward} />
          ) : (
            <IsPresenting value>
              <SlideRoom value={room}>{children}</SlideRoom>
            </IsPresenting>
          )}
        </div>
      </div>
      <div className="presenting-bar">
        {!isJoining && screenOf(tab) && <strong>{placeOf(tab)}</strong>}
        <span className="soft">← → to move, Esc to leave</span>
        {!isJoining && (
          <button className="quiet" onClick={() => go({ present: "join" })}>
            How to join
          </button>
        )}
        <button className="quiet" onClick={leave}>
          Leave presentation
        </button>
      </div>
    </div>
  );
}
