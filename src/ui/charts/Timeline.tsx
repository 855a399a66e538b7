import { area, line, max, scaleLinear, scaleUtc, utcDay } from "d3";
import type { LinkProps } from "../link.ts";
import { AxisName, readableTicks, ticksOf, XAxis, YAxis, type Scale } from "./axes.tsx";
import { categoryStyle, shapePath } from "./Legend.tsx";
import { Canvas, Lines, Mark, rowEdges } from "./marks.tsx";
import { clipped, wrapped, widestOf } from "./textWidth.ts";

interface TimeDot {
  at: number;
  value: number;
  hint: string;
  link: LinkProps;
}

export interface TimePoint extends TimeDot {
  low?: number;
  high?: number;
  /** It rests on too little: it is hollow, and stands apart from the line. */
  isThin: boolean;
}

export interface TimeLine {
  name: string;
  /** One for each bin, and nothing where the bin is empty. */
  points: (TimePoint | undefined)[];
  /** What the points are the means of. */
  dots: TimeDot[];
}

interface Props {
  width: number;
  lines: TimeLine[];
  domain: [number, number];
  isDate: boolean;
  /** The axis has only whole numbers, such as years. */
  isWhole: boolean;
  names: { x: string; y: string };
}

const DASHES = [undefined, "7 3", "2 2.5", "9 3 2 3"];
const LEFT = 40;
const KEY_WIDTH = 30;

const styleOf = (index: number) => ({ ...categoryStyle(index), dashes: DASHES[index % DASHES.length] });

/** As many columns as the longest name allows. A name that is wider than the chart takes several lines. */
function layOutKeys(series: TimeLine[], width: number) {
  const names = series.map(({ name }) => name);
  const across = Math.max(1, Math.floor(width / (widestOf(names) + KEY_WIDTH + 24)));
  const down = Math.ceil(names.length / across);
  const texts = names.map((name) => wrapped(name, width - KEY_WIDTH - 8));
  const edges = rowEdges(texts.slice(0, down), 0, 17);
  const keys = texts.map((lines, index) => ({
    lines,
    x: (Math.floor(index / down) * width) / across,
    y: (edges[index % down] + edges[(index % down) + 1]) / 2,
  }));
  return { keys, height: edges.at(-1)! };
}

const Keys = ({ keys }: Pick<ReturnType<typeof layOutKeys>, "keys">) =>
  keys.map(({ lines, x, y }, index) => {
    const { fill, shape, dashes } = styleOf(index);
    return (
      <g key={index} transform={`translate(${x} ${y})`}>
        <line x2={KEY_WIDTH} stroke={fill} strokeWidth={2} strokeDasharray={dashes} />
        <path transform={`translate(${KEY_WIDTH / 2})`} d={shapePath(shape, 3.4)} fill={fill} />
        <Lines lines={lines} x={KEY_WIDTH + 6} y={0} />
      </g>
    );
  });

const hasBand = (point?: TimePoint): boolean => point?.low !== undefined;

/** A band between neighbours that have none would have no width, so it is drawn as a whisker. */
function Band({ points, x, y, fill }: Pick<TimeLine, "points"> & { x: Scale; y: Scale; fill: string }) {
  const band = area<TimePoint | undefined>(
    (point) => x(point!.at),
    (point) => y(point!.low!),
    (point) => y(point!.high!),
  ).defined(hasBand);
  const lone = points.filter((point, bin) => hasBand(point) && !hasBand(points[bin - 1]) && !hasBand(points[bin + 1]));
  return (
    <g pointerEvents="none">
      <path className="band" d={band(points) ?? ""} fill={fill} fillOpacity={0.13} />
      <path
        d={lone.map((point) => `M${x(point!.at) - 3} ${y(point!.low!)}h6m-3 0V${y(point!.high!)}m-3 0h6`).join("")}
        stroke={fill}
        strokeOpacity={0.6}
        fill="none"
      />
    </g>
  );
}

/** The keyboard passes these by, and reaches the same texts through the points. */
const Dots = ({ dots, x, y, index }: Pick<TimeLine, "dots"> & { x: Scale; y: Scale; index: number }) => {
  const { fill, shape } = styleOf(index);
  const outline = shapePath(shape, 1.9);
  return dots.map(({ at, value, hint, link }, dot) => (
    <Mark key={dot} {...link} className="dot" tabIndex={-1} label={hint}>
      <g transform={`translate(${x(at).toFixed(1)} ${y(value).toFixed(1)})`}>
        <circle className="screen-only hit" r={4} />
        <path d={outline} fill={fill} fillOpacity={0.5} />
      </g>
    </Mark>
  ));
};

/** Several series over time, each with its band. Dashes and shapes tell them apart in grey. */
export function Timeline({ width, lines, domain, isDate, isWhole, names }: Props) {
  const { keys, height } = layOutKeys(lines, width);
  const top = height + 30;
  const bottom = top + Math.round(Math.min(330, Math.max(170, 0.42 * width)));
  const highest = max(lines, ({ points, dots }) =>
    max([...points.map((point) => point?.high ?? point?.value), ...dots.map(({ value }) => value)], (value) => value),
  );
  const y = scaleLinear([0, highest || 1], [bottom, top]).nice(5);
  const x = scaleLinear(domain, [LEFT, width - 14]);
  const dates = scaleUtc(domain, x.range());
  const ticks = isDate
    ? readableTicks(x, 110, (count) =>
        dates
          .ticks(count)
          .filter((date) => Number(utcDay(date)) === Number(date))
          .map((date) => ({ at: dates(date), text: dates.tickFormat()(date) })),
      )
    : ticksOf(x, 70, isWhole ? "d" : "~r");
  const isDrawn = (point?: TimePoint): boolean => point !== undefined && !point.isThin;
  const path = line<TimePoint | undefined>(
    (point) => x(point!.at),
    (point) => y(point!.value),
  ).defined(isDrawn);
  return (
    <Canvas width={width} height={bottom + 38}>
      <Keys keys={keys} />
      <AxisName y={top - 12} text={`↑ ${names.y}`} />
      <AxisName right={width} y={bottom + 34} text={`${clipped(names.x, width - 20)} →`} />
      <YAxis ticks={ticksOf(y, 45, "~%")} from={LEFT} to={width - 14} />
      <XAxis ticks={ticks} from={bottom} to={bottom - 4} />
      {lines.map(({ points }, index) => (
        <Band key={index} points={points} x={x} y={y} fill={styleOf(index).fill} />
      ))}
      {lines.map(({ dots }, index) => (
        <Dots key={index} dots={dots} x={x} y={y} index={index} />
      ))}
      {lines.map(({ points }, index) => {
        const { fill, shape, dashes } = styleOf(index);
        return (
          <g key={index}>
            <path
              d={path(points) ?? ""}
              fill="none"
              stroke={fill}
              strokeWidth={2}
              strokeDasharray={dashes}
              pointerEvents="none"
            />
            {points.map(
              (point, bin) =>
                point && (
                  <Mark key={bin} {...point.link} label={point.hint}>
                    <g transform={`translate(${x(point.at).toFixed(1)} ${y(point.value).toFixed(1)})`}>
                      <circle className="screen-only hit" r={6} />
                      <path
                        d={shapePath(shape, points.length > 80 ? 2.6 : 3.6)}
                        fill={point.isThin ? "var(--paper)" : fill}
                        stroke={fill}
                      />
                    </g>
                  </Mark>
                ),
            )}
          </g>
        );
      })}
    </Canvas>
  );
}
