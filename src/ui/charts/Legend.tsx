import { symbol, symbolCircle, type SymbolType } from "d3";
import { textWidth } from "./text.ts";

export interface Key {
  name: string;
  fill: string;
  shape?: SymbolType;
}

export const shapePath = (shape: SymbolType | undefined, radius: number): string =>
  symbol(shape ?? symbolCircle, Math.PI * radius ** 2)()!;

function layOut(keys: Key[], width: number): (Key & { x: number; y: number })[] {
  let [x, y] = [0, 8];
  return keys.map((key) => {
    const length = textWidth(key.name) + 30;
    if (x > 0 && x + length - 14 > width) [x, y] = [0, y + 18];
    x += length;
    return { ...key, x: x - length, y };
  });
}

export const legendHeight = (keys: Key[], width: number): number => (layOut(keys, width).at(-1)?.y ?? -16) + 16;

/** Drawn inside the chart, so that a saved figure keeps it. */
export const Legend = ({ keys, width }: { keys: Key[]; width: number }) =>
  layOut(keys, width).map(({ name, fill, shape, x, y }, index) => (
    <g key={index} transform={`translate(${x + 6} ${y})`}>
      <path d={shapePath(shape, 5)} fill={fill} />
      <text x={10} y={4} fill="var(--soft)">
        {name}
      </text>
    </g>
  ));
