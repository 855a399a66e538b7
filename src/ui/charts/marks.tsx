// What the charts have in common, besides their axes.
import { cumsum } from "d3";
import type { ReactNode, SVGProps } from "react";
import type { LinkProps } from "../link.ts";
import { FONT_SIZE, LINE_HEIGHT, widestOf } from "./textWidth.ts";

export const SELECTED_TEXT = { fill: "var(--accent)", fontWeight: 600 };

interface MarkProps extends LinkProps {
  /** What a screen reader says, and what hovering shows unless there is a `hint`. */
  label: string;
  hint?: string;
  isSelected?: boolean;
  className?: string;
  tabIndex?: number;
  children: ReactNode;
}

/** A bar, a dot or a row, as a link. */
export const Mark = ({ label, hint = label, isSelected, children, ...rest }: MarkProps) => (
  <a {...rest} aria-label={label} aria-current={isSelected || undefined}>
    <title>{hint}</title>
    {children}
  </a>
);

/** Where a plot lies between its rows' names, which get at most `share` of the width, and their figures. */
export function plotBetween(rows: { name: string; text: string }[], width: number, share: number): [number, number] {
  const names = rows.map(({ name }) => name);
  const figures = rows.map(({ text }) => text);
  return [Math.min(share * width, widestOf(names) * 1.04 + 12), width - widestOf(figures, 11) - 12];
}

/** Lines of text whose middle is at `y`. */
export const Lines = ({ lines, x, y, ...style }: { lines: string[]; x: number; y: number } & SVGProps<SVGGElement>) => (
  <g {...style}>
    {lines.map((line, index) => (
      <text key={index} x={x} y={y + 4 + (index - (lines.length - 1) / 2) * LINE_HEIGHT}>
        {line}
      </text>
    ))}
  </g>
);

/** Where each row begins, and then where the last ends. A name of several lines makes its row taller. */
export const rowEdges = (names: string[][], top: number, step: number): number[] => [
  ...cumsum([top, ...names.map(({ length }) => step + Math.max(0, length - 1) * LINE_HEIGHT)]),
];

interface CanvasProps extends SVGProps<SVGSVGElement> {
  width: number;
  height: number;
  /** Where each row begins, and then where the last ends. A chart that is too tall for its page is parted there. */
  rows?: number[];
}

export const Canvas = ({ width, height, rows, ...rest }: CanvasProps) => (
  <svg
    data-rows={rows?.join()}
    width={width}
    height={height}
    viewBox={`0 0 ${width} ${height}`}
    fontSize={FONT_SIZE}
    fill="var(--ink)"
    {...rest}
  />
);
