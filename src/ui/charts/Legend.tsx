import {
  symbol,
  symbolCircle,
  type SymbolType,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
  symbolWye,
} from "d3";
import { LINE_HEIGHT, textWidth, wrapped } from "./textWidth.ts";

export interface Key {
  name: string;
  fill: string;
  shape?: SymbolType;
}

/** Okabe and Ito's colours, which stay apart for readers with any common colour blindness. */
export const CATEGORY_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#c9bc1f"];

const SHAPES = [symbolSquare, symbolTriangle, symbolDiamond, symbolCross, symbolWye, symbolCircle];

/** Shapes as well as colours, for print in grey. The pairs repeat only after 42. */
export const categoryStyle = (index: number): { fill: string; shape: SymbolType } => ({
  fill: CATEGORY_COLOURS[index % CATEGORY_COLOURS.length],
  shape: SHAPES[index % SHAPES.length],
});

export const shapePath = (shape: SymbolType | undefined, radius: number): string =>
  symbol(shape ?? symbolCircle, Math.PI * radius ** 2)()!;

const INDENT = 16;

/** A name that is wider than the chart takes several lines, and a row of its own. */
function layOut(keys: Key[], width: number): (Key & { x: number; y: number; lines: string[] })[] {
  let [x, y, rowHeight] = [0, 8, 0];
  return keys.map((key) => {
    const length = textWidth(key.name) + 30;
    if (x > 0 && x + length - 14 > width) [x, y] = [0, y + rowHeight];
    const lines = wrapped(key.name, width - INDENT);
    rowHeight = 18 + heightBelow(lines);
    x += length;
    return { ...key, x: x - length, y, lines };
  });
}

const heightBelow = (lines: string[]): number => Math.max(0, lines.length - 1) * LINE_HEIGHT;

export function legendHeight(keys: Key[], width: number): number {
  const last = layOut(keys, width).at(-1);
  return last ? last.y + heightBelow(last.lines) + 16 : 0;
}

/** Drawn inside the chart, so that a saved figure keeps it. */
export const Legend = ({ keys, width }: { keys: Key[]; width: number }) =>
  layOut(keys, width).map(({ lines, fill, shape, x, y }, index) => (
    <g key={index} transform={`translate(${x + 6} ${y})`}>
      <path d={shapePath(shape, 5)} fill={fill} />
      {lines.map((line, row) => (
        <text key={row} x={INDENT - 6} y={4 + row * LINE_HEIGHT} fill="var(--soft)">
          {line}
        </text>
      ))}
    </g>
  ));
