import { extent, least, max, range, scaleLinear, scaleLog, type SymbolType } from "d3";
import { useContext, useState } from "react";
import type { LinkProps } from "../link.ts";
import { AxisName, ticksOf, XAxis, YAxis, type Scale } from "./axes.tsx";
import { Legend, legendHeight, shapePath, type Key } from "./Legend.tsx";
import { Canvas, SELECTED_TEXT } from "./marks.tsx";
import { IsOnPaper } from "./paper.ts";
import { placeLabels, type Box, type Placed, type Spot } from "./placeLabels.ts";
import { clipped, widestOf } from "./textWidth.ts";
import { useBrush } from "./useBrush.ts";

export interface Dot {
  id: number;
  /** Where one topic has several dots. */
  key?: string;
  x: number;
  y: number;
  name: string;
  hint: string;
  size?: number;
  fill?: string;
  shape?: SymbolType;
  label?: "needed" | "if room";
  isSelected?: boolean;
  isFaded?: boolean;
  link: LinkProps;
}

interface Axis {
  name: string;
  isLog?: boolean;
}

interface Props {
  width: number;
  height: number;
  dots: Dot[];
  x: Axis;
  y: Axis;
  line?: (x: number) => number;
  /** A unit is as long on both axes, as on a map. */
  isEven?: boolean;
  keys?: Key[];
  onBrush?: (ids: number[]) => void;
}

const MOST_LABELS = 250;
/** A dot's area is a value, so one that is selected or smaller than this gets a ring, and keeps its size. */
const SMALLEST_SEEN = 2;
/** A click or a finger this near a dot means that dot. */
const REACH = 14;

const titleOf = ({ name, isLog }: Axis): string => (isLog ? `${name} (log scale)` : name);

function scaleFor(dots: Dot[], side: "x" | "y", { isLog }: Axis, pixels: number[]): Scale {
  const [low = 1, high = 1] = extent(dots, (dot) => (isLog ? Math.log(dot[side]) : dot[side]));
  const margin = (high - low || 1) * 0.06;
  const domain = [low - margin, high + margin];
  return isLog ? scaleLog(domain.map(Math.exp), pixels) : scaleLinear(domain, pixels);
}

function evenOut(scales: Scale[]): void {
  const length = ([from, to]: number[]): number => Math.abs(to - from);
  const unit = Math.max(...scales.map((scale) => length(scale.domain()) / length(scale.range())));
  for (const scale of scales) {
    const [middle, half] = [(scale.domain()[0] + scale.domain()[1]) / 2, (unit * length(scale.range())) / 2];
    scale.domain([middle - half, middle + half]);
  }
}

/** The part of a straight line that lies within the frame. */
function linePath(line: (x: number) => number, x: Scale, y: Scale, { left, right, top, bottom }: Box): string {
  const points = range(left, right, 2).map((at) => [at, y(line(x.invert(at)))]);
  const inside = points.filter(([, at]) => at >= top && at <= bottom);
  return inside.length > 1 ? `M${inside[0].join()}L${inside.at(-1)!.join()}` : "";
}

/** An outline keeps it legible over lines and dots. That is drawn apart, since not every editor knows paint-order. */
function Label({ label, isSelected }: { label: Placed; isSelected?: boolean }) {
  const { text, left, right, bottom, anchor, leader } = label;
  const x = { start: left, middle: (left + right) / 2, end: right }[anchor];
  const style = { x, y: bottom - 3, textAnchor: anchor, ...(isSelected && SELECTED_TEXT) };
  const [from, to] = leader ?? [];
  return (
    <g pointerEvents="none">
      {from && to && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke="var(--soft)" strokeWidth={0.7} />}
      <text {...style} aria-hidden stroke="var(--paper)" strokeWidth={3} strokeLinejoin="round" opacity={0.85}>
        {text}
      </text>
      <text {...style}>{text}</text>
    </g>
  );
}

function layOut({ width, height, dots, x: xAxis, y: yAxis, isEven, keys = [] }: Props, isOnPaper: boolean) {
  const top = legendHeight(keys, width) + 22;
  const y = scaleFor(dots, "y", yAxis, [height - 38, top]);
  const numbers = ticksOf(y, 50).map(({ text }) => text);
  const left = Math.max(34, widestOf(numbers, 11) + 10);
  const x = scaleFor(dots, "x", xAxis, [left, width - 12]);
  if (isEven) evenOut([x, y]);
  const frame: Box = { left, right: width - 12, top, bottom: height - 38 };
  const largest = max(dots, ({ size }) => size) ?? 0;
  const fullRadius = Math.min(22, Math.max(5, Math.sqrt((width * height) / dots.length) / 5));
  const spots = dots.map((dot) => ({
    dot,
    x: x(dot.x),
    y: y(dot.y),
    radius: largest > 0 ? fullRadius * Math.sqrt((dot.size ?? 0) / largest) : dots.length > 200 ? 2.5 : 4,
  }));
  // Large dots go below small ones, and are the first to be named.
  spots.sort((a, b) => b.radius - a.radius);
  const urgency = ({ dot }: (typeof spots)[number]): number => (dot.isSelected ? 2 : dot.label === "needed" ? 1 : 0);
  const wishes = spots
    .filter(({ dot }) => dot.isSelected || dot.label)
    .sort((a, b) => urgency(b) - urgency(a))
    .slice(0, MOST_LABELS)
    .map((spot) => ({
      ...spot,
      isNeeded: urgency(spot) > 0,
      texts: [
        ...(isOnPaper
          ? [spot.dot.name]
          : [
              clipped(spot.dot.name, Math.min(190, width / 2.3)),
              clipped(spot.dot.name.split(" ").slice(0, 2).join(" "), 110),
            ]),
        String(spot.dot.id),
      ],
    }));
  const placed = placeLabels(wishes, spots, { ...frame, right: width });
  return { x, y, frame, spots, labels: placed.map((label) => ({ ...label, dot: wishes[label.wish].dot })) };
}

type Layout = ReturnType<typeof layOut>;

const rect = ({ left, right, top, bottom }: Box) => ({ x: left, y: top, width: right - left, height: bottom - top });

function Brush({ frame, spots, onBrush }: Layout & Required<Pick<Props, "onBrush">>) {
  const { box, handlers } = useBrush(
    ({ left, right, top, bottom }) =>
      onBrush(spots.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom).map(({ dot }) => dot.id)),
    ([left, top], event) => {
      const gapTo = ({ x, y, radius }: Spot): number => Math.hypot(x - left, y - top) - radius;
      const nearest = least(spots, gapTo);
      if (nearest && gapTo(nearest) <= REACH) nearest.dot.link.onClick?.(event);
      else onBrush([]);
    },
  );

  return (
    <g className="screen-only">
      {box && <rect {...rect(box)} fill="var(--accent)" fillOpacity={0.12} stroke="var(--accent)" />}
      <rect className="brush" {...rect(frame)} {...handlers} />
    </g>
  );
}

function Plot({ layout, ...props }: Props & { layout: Layout }) {
  const { width, height, line, keys = [], onBrush } = props;
  const { x, y, frame, spots, labels } = layout;
  const [hoveredId, setHoveredId] = useState<number>();
  const hovered = spots.find(({ dot }) => dot.id === hoveredId);

  const leave = (): void => setHoveredId(undefined);
  return (
    <>
      <Canvas width={width} height={height}>
        <Legend keys={keys} width={width} />
        <XAxis ticks={ticksOf(x, 80)} from={frame.bottom} to={frame.top} />
        <YAxis ticks={ticksOf(y, 50)} from={frame.left} to={frame.right} />
        <AxisName y={frame.top - 10} text={`↑ ${titleOf(props.y)}`} />
        <AxisName right={width} y={height - 4} text={`${titleOf(props.x)} →`} />
        {line && <path d={linePath(line, x, y, frame)} stroke="var(--soft)" strokeDasharray="5 4" fill="none" />}
        {onBrush && <Brush {...layout} onBrush={onBrush} />}
        {spots.map(({ dot, x: left, y: top, radius }) => (
          <a
            key={dot.key ?? dot.id}
            {...dot.link}
            aria-label={dot.name}
            aria-current={dot.isSelected || undefined}
            onPointerEnter={() => setHoveredId(dot.id)}
            onFocus={() => setHoveredId(dot.id)}
            onPointerLeave={leave}
            onBlur={leave}
          >
            {(dot.isSelected || radius < SMALLEST_SEEN) && (
              <circle
                cx={left}
                cy={top}
                r={radius + 3}
                fill="none"
                pointerEvents="all"
                stroke={dot.isSelected ? "var(--ink)" : "var(--mark)"}
                strokeWidth={dot.isSelected ? 1.5 : 0.5}
              />
            )}
            <path
              transform={`translate(${left.toFixed(1)} ${top.toFixed(1)})`}
              d={shapePath(dot.shape, radius)}
              fill={dot.fill ?? `var(--${dot.isSelected ? "accent" : dot.label === "needed" ? "ink" : "mark"})`}
              fillOpacity={dot.isFaded ? 0.18 : dot.isSelected ? 1 : 0.85}
              stroke="var(--paper)"
              strokeWidth={radius < SMALLEST_SEEN ? 0 : 0.75}
            />
          </a>
        ))}
        {labels.map((label) => (
          <a
            key={label.dot.key ?? label.dot.id}
            {...label.dot.link}
            tabIndex={-1}
            aria-hidden
            className="dot-label"
            onPointerEnter={() => setHoveredId(label.dot.id)}
            onPointerLeave={leave}
          >
            <rect className="screen-only" fill="transparent" {...rect(label)} />
            <Label label={label} isSelected={label.dot.isSelected} />
          </a>
        ))}
      </Canvas>
      {hovered && (
        <div
          role="tooltip"
          style={{
            left: Math.max(0, Math.min(hovered.x - 120, width - 240)),
            bottom: height - hovered.y + hovered.radius + 6,
          }}
        >
          <strong>{hovered.dot.name}</strong>
          {hovered.dot.hint}
        </div>
      )}
    </>
  );
}

/** Laid out here, so that hovering does not place the labels again. */
export const Scatter = (props: Props) => <Plot {...props} layout={layOut(props, useContext(IsOnPaper))} />;
