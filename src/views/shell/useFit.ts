import { useEffect, useRef, useState, type RefObject } from "react";
import { flushSync } from "react-dom";

/** Type is sized for this projector, and grows with a larger one. */
const [WIDTH, HEIGHT] = [1024, 768];
/** Below this it is a phone, where a slide scrolls as any view does. */
const NARROWEST = 900;
const USUAL_ZOOM = 1.4;
const LEAST_ZOOM = 1.15;
const LEAST_ROOM = 240;

interface Fit {
  zoom: number;
  room?: number;
}

/** A slide that is too tall first gives up spare magnification, then rows, and only then some size of type. */
function tighter({ zoom, room = 0 }: Fit, excess: number, isTooWide: boolean, scale: number): Fit | undefined {
  if (excess <= 1 && !isTooWide) return;
  if (excess > 1 && zoom <= USUAL_ZOOM * scale && room > LEAST_ROOM)
    return { zoom, room: Math.max(LEAST_ROOM, room - Math.max(8, Math.ceil(excess / zoom))) };
  return zoom > LEAST_ZOOM * scale ? { zoom: Math.max(LEAST_ZOOM * scale, zoom - 0.05 * scale), room } : undefined;
}

/** Fits a slide to the stage a step at a time, since its layout follows its width. It starts anew for each `route`. */
export function useFit(stage: RefObject<HTMLElement | null>, route: unknown, largest = USUAL_ZOOM): Fit {
  const [fit, setFit] = useState<Fit>({ zoom: 1 });
  const zoomed = useRef(1);
  useEffect(() => {
    const [frame, slide] = [stage.current!, stage.current!.firstElementChild!];
    let current: Fit | undefined;
    let pending = 0;
    // A window that is wide and low still has room for large type.
    const scale = (): number => Math.min(innerWidth / WIDTH, Math.max(0.9, innerHeight / HEIGHT));
    function next(): Fit | undefined {
      const zoom = innerWidth < NARROWEST ? 1 : largest * scale();
      if (!current) return { zoom, room: Math.floor(frame.clientHeight / zoom) };
      if (innerWidth < NARROWEST) return;
      const isTooWide = [...slide.querySelectorAll(".scrolls")].some((each) => each.scrollWidth > each.clientWidth + 1);
      return tighter(current, frame.scrollHeight - frame.clientHeight, isTooWide, scale());
    }
    function step(): void {
      const tried = next();
      if (!tried) return;
      const isRezoomed = tried.zoom !== zoomed.current;
      zoomed.current = tried.zoom;
      current = tried;
      flushSync(() => setFit(tried));
      // A new room shows at once, but the charts learn of a new width only in the next frame.
      if (isRezoomed) soon();
      else step();
    }
    function soon(): void {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(() => (pending = requestAnimationFrame(step)));
    }
    function start(): void {
      current = undefined;
      soon();
    }
    const observer = new ResizeObserver(soon);
    observer.observe(slide);
    addEventListener("resize", start);
    start();
    return () => {
      observer.disconnect();
      removeEventListener("resize", start);
      cancelAnimationFrame(pending);
    };
  }, [stage, route, largest]);
  return fit;
}
