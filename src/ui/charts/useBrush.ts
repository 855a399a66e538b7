import { useState, type PointerEvent } from "react";
import type { Box } from "./labels.ts";

type Point = [x: number, y: number];

function pointOf({ clientX, clientY, currentTarget }: PointerEvent<SVGRectElement>): Point {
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

/** Dragging out a box. A mere click gives an empty one. */
export function useBrush(onEnd: (box: Box) => void) {
  const [drag, setDrag] = useState<[Point, Point]>();
  return {
    box: drag && boxOf(...drag),
    handlers: {
      onPointerDown(event: PointerEvent<SVGRectElement>) {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([pointOf(event), pointOf(event)]);
      },
      onPointerMove: (event: PointerEvent<SVGRectElement>) => drag && setDrag([drag[0], pointOf(event)]),
      onPointerCancel: () => setDrag(undefined),
      onPointerUp(event: PointerEvent<SVGRectElement>) {
        if (drag) onEnd(boxOf(drag[0], pointOf(event)));
        setDrag(undefined);
      },
    },
  };
}
