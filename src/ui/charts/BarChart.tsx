import { extent, scaleLinear } from "d3";
import type { LinkProps } from "../link.ts";
import { ticksOf, XAxis } from "./axes.tsx";
import { Canvas } from "./Figure.tsx";
import { clipped, widestOf } from "./text.ts";

export interface BarItem {
  name: string;
  value: number;
  text: string;
  hint?: string;
  isSelected?: boolean;
  link: LinkProps;
}

interface Props {
  width: number;
  items: BarItem[];
  axis: string;
  specifier?: string;
  reference?: number;
  /** For values far from zero, whose bars would all look alike. */
  asDots?: boolean;
}

const TOP = 40;

export function BarChart({ width, items, axis, specifier, reference, asDots }: Props) {
  const step = items.length <= 20 ? 24 : 17;
  const left = Math.min(0.46 * width, widestOf(items.map(({ name }) => name)) * 1.04 + 12);
  const right =
    width -
    widestOf(
      items.map(({ text }) => text),
      11,
    ) -
    12;
  const [low = 0, high = 1] = extent([...items.map(({ value }) => value), ...(asDots ? [] : [0, reference ?? 0])]);
  const margin = asDots ? (high - low) / 30 : 0;
  const x = scaleLinear([low - margin, high > low ? high : low + 1], [left + 4, right]);
  const bottom = TOP + items.length * step;
  const ticks = ticksOf(x, 80, specifier);
  return (
    <Canvas width={width} height={bottom + 22}>
      <text x={width} y={11} textAnchor="end" fill="var(--soft)">
        {clipped(axis, width - 16)} →
      </text>
      <XAxis ticks={ticks} from={TOP - 2} to={bottom} />
      {items.length > 20 && <XAxis ticks={ticks} from={bottom} to={bottom - 1} />}
      {items.map(({ name, value, text, hint, isSelected, link }, index) => {
        const y = TOP + (index + 0.5) * step;
        const fill = isSelected ? "var(--accent)" : "var(--mark)";
        return (
          <a key={index} {...link} aria-label={`${name}: ${text}`} aria-current={isSelected || undefined}>
            <title>{hint ?? name}</title>
            <rect className="screen-only hit" y={y - step / 2} width={width} height={step} />
            <text x={left - 4} y={y + 4} textAnchor="end" {...(isSelected && { fill, fontWeight: 600 })}>
              {clipped(name, left - 8)}
            </text>
            {asDots ? (
              <>
                <line x1={left + 4} x2={x(value)} y1={y} y2={y} stroke="var(--rule)" strokeDasharray="1 3" />
                <circle cx={x(value)} cy={y} r={4.5} fill={fill} />
              </>
            ) : (
              <rect
                x={x(Math.min(0, value))}
                y={y - 0.34 * step}
                width={Math.abs(x(value) - x(0))}
                height={0.68 * step}
                fill={fill}
              />
            )}
            <text x={width - 2} y={y + 4} textAnchor="end" fontSize={11} fill={isSelected ? fill : "var(--soft)"}>
              {text}
            </text>
          </a>
        );
      })}
      {reference !== undefined && (
        <line
          x1={x(reference)}
          x2={x(reference)}
          y1={TOP - 2}
          y2={bottom}
          stroke="var(--ink)"
          strokeDasharray="4 3"
          pointerEvents="none"
        />
      )}
    </Canvas>
  );
}
