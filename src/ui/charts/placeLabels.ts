import { interpolateObject, range } from "d3";
import { FONT_SIZE, textWidth } from "./textWidth.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  radius: number;
}

interface Wish extends Spot {
  /** The label, then shorter ones that would do. */
  texts: string[];
  /** Worth a leader line, and worth covering dots for. */
  isNeeded: boolean;
}

export interface Placed extends Box {
  text: string;
  /** Which of the wishes it meets. */
  wish: number;
  /** The side that faces its dot. The text keeps to it, since its width is only estimated. */
  anchor: "start" | "middle" | "end";
  /** From its dot, if it stands further off. */
  leader?: [from: Point, to: Point];
}

const HEIGHT = FONT_SIZE + 2;
const CLEARANCE = 3;
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [0.75, -0.75],
  [0.75, 0.75],
  [-0.75, -0.75],
  [-0.75, 0.75],
];

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right + 3 && b.left < a.right + 3 && a.top < b.bottom && b.top < a.bottom;
const covers = (box: Box, { x, y, radius }: Spot): boolean =>
  x + 0.7 * radius > box.left &&
  x - 0.7 * radius < box.right &&
  y + 0.7 * radius > box.top &&
  y - 0.7 * radius < box.bottom;

/** A crowded map takes millions of these, and `Math.hypot` is slow. */
const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

const nearestIn = ({ left, right, top, bottom }: Box, { x, y }: Point): Point => ({
  x: Math.min(right, Math.max(left, x)),
  y: Math.min(bottom, Math.max(top, y)),
});

/** A reader may go by the rims of the dots or by their centres, and by the label's end or by its middle. */
const distancesOf = (label: Box, dot: Spot): number[] => [
  distance(nearestIn(label, dot), dot) - dot.radius,
  distance(nearestIn(label, dot), dot),
  distance({ x: (label.left + label.right) / 2, y: (label.top + label.bottom) / 2 }, dot),
];

/** A label with no line to its dot must lie plainly nearer to that one than to any other. */
function isPlain(label: Placed, own: Spot, others: Spot[]): boolean {
  if (label.leader) return true;
  const least = distancesOf(label, own);
  return others.every((dot) => distancesOf(label, dot).every((each, way) => each > least[way] + CLEARANCE));
}

/** Points along a label's line, close enough together to tell what it crosses. */
function pathOf({ leader }: Placed): Spot[] {
  if (!leader) return [];
  const [from, to] = leader;
  const steps = Math.ceil(distance(from, to) / 3);
  const at = interpolateObject(from, to);
  return range(1, steps).map((step) => ({ ...at(step / steps), radius: 1 }));
}

function* candidates(wish: Wish, index: number): Iterable<Placed> {
  for (const text of wish.texts) {
    const width = textWidth(text);
    for (const gap of wish.isNeeded ? [3, 14, 28, 46, 68] : [3, 12, 26]) {
      for (const [dx, dy] of DIRECTIONS) {
        const left = wish.x + dx * (wish.radius + gap) + ((Math.sign(dx) - 1) * width) / 2;
        const top = wish.y + dy * (wish.radius + gap) + ((Math.sign(dy) - 1) * HEIGHT) / 2;
        const box = { left, top, right: left + width, bottom: top + HEIGHT };
        const anchor = dx > 0 ? "start" : dx < 0 ? "end" : "middle";
        const leader: Placed["leader"] = gap > 3 ? [{ x: wish.x, y: wish.y }, nearestIn(box, wish)] : undefined;
        yield { ...box, text, wish: index, anchor, leader };
      }
    }
  }
}

/** Greedily, in the order given. A label that finds no free place is left out: none overlaps another, or another's line. */
export function placeLabels(wishes: Wish[], dots: Spot[], frame: Box): Placed[] {
  const placed: Placed[] = [];
  const lines: Spot[] = [];
  const isFree = (label: Placed): boolean =>
    label.left >= frame.left &&
    label.right <= frame.right &&
    label.top >= frame.top &&
    label.bottom <= frame.bottom &&
    !placed.some((other) => overlaps(label, other)) &&
    !lines.some((point) => covers(label, point)) &&
    !pathOf(label).some((point) => placed.some((other) => covers(other, point)));
  for (const [index, wish] of wishes.entries()) {
    const own = dots.find(({ x, y, radius }) => x === wish.x && y === wish.y && radius === wish.radius);
    const others = dots.filter((dot) => dot !== own);
    // A line cannot but cross the dots that its own lies in.
    const avoided = others.filter((dot) => distance(dot, wish) > dot.radius + wish.radius);
    const isClear = (label: Placed): boolean =>
      !dots.some((dot) => covers(label, dot)) &&
      !pathOf(label).some((point) => avoided.some((dot) => distance(point, dot) < dot.radius));
    const all = [...candidates(wish, index)];
    const suits = (label: Placed): boolean => isFree(label) && isPlain(label, wish, others);
    // A label that is needed would rather cover dots than be cut short.
    const fallback = wish.isNeeded ? all.find(suits) : undefined;
    const label =
      all.find((each) => (!fallback || each.text === fallback.text) && isClear(each) && suits(each)) ?? fallback;
    if (!label) continue;
    placed.push(label);
    lines.push(...pathOf(label));
  }
  return placed;
}
