import { max, range, scaleLinear, scaleSqrt } from "d3";
import { percent, whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import type { LinkProps } from "../link.ts";
import { AxisName, ticksOf, uncrowded, XAxis, YAxis } from "./axes.tsx";
import { Legend, legendHeight } from "./Legend.tsx";
import { Canvas, Mark } from "./marks.tsx";
import { textWidth } from "./textWidth.ts";

interface Props {
  width: number;
  inside: number[];
  outside: number[];
  thresholds: number[];
  selected?: number;
  linkOf: (bin: number) => LinkProps;
}

const HEIGHT = 280;
const KEYS = [
  { name: "In the topic", fill: "var(--accent)" },
  { name: "In another topic", fill: "var(--mark)" },
];

/** Nearly all documents fall in the first bar, so the scale is a square root. */
export function Histogram({ width, inside, outside, thresholds, selected, linkOf }: Props) {
  const totals = inside.map((count, bin) => count + outside[bin]);
  const tallest = Math.max(2, max(totals)!);
  const [top, bottom, left] = [legendHeight(KEYS, width) + 36, HEIGHT - 38, textWidth(whole(tallest), 11) + 12];
  const x = scaleLinear([0, 1], [left, width - 16]);
  const y = scaleSqrt([0, tallest], [bottom, top]);
  // Even steps would leave the low bars without a tick.
  const counts = [0, ...range(10).flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power))].filter(
    (count) => count <= tallest,
  );
  const ticks = counts.map((count) => ({ at: y(count), text: whole(count) }));
  const step = x(1 / totals.length) - x(0);
  return (
    <Canvas width={width} height={HEIGHT}>
      <Legend keys={KEYS} width={width} />
      <AxisName y={top - 24} text="↑ Documents (square-root scale)" />
      <AxisName right={width} y={HEIGHT - 4} text="The topic’s share of the document, θ →" />
      <YAxis ticks={uncrowded(ticks, y)} from={left} to={width - 16} />
      <XAxis ticks={ticksOf(x, 70, "%")} from={bottom} to={bottom - 1} />
      {totals.map((total, bin) => {
        const bar = (from: number, to: number) => ({
          x: left + bin * step + 0.5,
          width: step - 1,
          y: y(to),
          height: y(from) - y(to),
        });
        const hint = `${percent(bin / totals.length)} to ${percent((bin + 1) / totals.length)}: ${counted(total, "document")}, ${whole(inside[bin])} in the topic`;
        return (
          total > 0 && (
            <Mark key={bin} {...linkOf(bin)} label={hint} isSelected={bin === selected}>
              <rect className="screen-only hit" {...bar(0, tallest)} />
              <rect {...bar(0, inside[bin])} fill={KEYS[0].fill} />
              <rect {...bar(inside[bin], total)} fill={KEYS[1].fill} />
              {bin === selected && <rect {...bar(0, total)} fill="none" stroke="var(--ink)" strokeWidth={1.5} />}
            </Mark>
          )
        );
      })}
      {[...new Set(thresholds)].map((share) => (
        <g key={share} pointerEvents="none">
          <line x1={x(share)} x2={x(share)} y1={top - 2} y2={bottom} stroke="var(--ink)" strokeDasharray="4 3" />
          <text x={x(share)} y={top - 6} textAnchor="middle" fontSize={11}>
            {share}
          </text>
        </g>
      ))}
    </Canvas>
  );
}
