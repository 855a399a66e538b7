import { useState, type PointerEvent } from "react";
import { type Box } from "./placeLabels.ts";

type Point = [x: number, y: number];

/** In the chart’s own pixels, which a slide magnifies. */
export function pointOf({ clientX, clientY, currentTarget }: PointerEvent<SVGElement>): Point {
  const svg = currentTarget.ownerSVGElement!;
  const { left, top, width } = svg.getBoundingClientRect();
  const zoom = width / svg.width.baseVal.value;
  return [(clientX - left) / zoom, (clientY - top) / zoom];
}

const boxOf = ([x1, y1]: Point, [x2, y2]: Point): Box => ({
  left: Math.min(x1, x2),
  right: Math.max(x1, x2),
  top: Math.min(y1, y2),
  bottom: Math.max(y1, y2),
});

/** A hand moves up to this far during a click. */
const SLIP = 6;

const isClick = ([x1, y1]: Point, [x2, y2]: Point): boolean => Math.hypot(x2 - x1, y2 - y1) <= SLIP;

/** Dragging out a box, or else clicking. */
export function useBrush(onEnd: (box: Box) => void, onClick: (point: Point, event: PointerEvent) => void) {
  const [drag, setDrag] = useState<[Point, Point]>();
  return {
    box: drag && !isClick(...drag) && boxOf(...drag),
    handlers: {
      onPointerDown(event: PointerEvent<SVGRectElement>) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([pointOf(event), pointOf(event)]);
      },
      onPointerMove: (event: PointerEvent<SVGRectElement>) => drag && setDrag([drag[0], pointOf(event)]),
      onPointerCancel: () => setDrag(undefined),
      onPointerUp(event: PointerEvent<SVGRectElement>) {
        if (drag && isClick(drag[0], pointOf(event))) onClick(drag[0], event);
        else if (drag) onEnd(boxOf(drag[0], pointOf(event)));
        setDrag(undefined);
      },
    },
  };
}
