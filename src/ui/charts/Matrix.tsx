import { range } from "d3";
import { useContext } from "react";
import type { LinkProps } from "../link.ts";
import { SlideRoom } from "../presenting.ts";
import { Canvas } from "./marks.tsx";
import { IsOnPaper } from "./paper.ts";
import { clipped, textWidth, widestOf } from "./textWidth.ts";

export interface MatrixCell {
  /** From −1 to 1: how strongly it is shaded, and in which of two colours. */
  strength: number;
  text: string;
  hint: string;
  isMarked?: boolean;
  link?: LinkProps;
}

interface Props {
  width: number;
  names: string[];
  cellAt: (row: number, column: number) => MatrixCell | undefined;
  linkOf?: (index: number) => LinkProps;
  markColour: string;
}

interface SquareProps extends Pick<Props, "markColour"> {
  cell: MatrixCell;
  x: number;
  y: number;
  size: number;
}

function Square({ cell, x, y, size, markColour }: SquareProps) {
  const { strength, text, hint, isMarked, link } = cell;
  const shade = Math.abs(strength);
  const content = (
    <>
      <title>{hint}</title>
      <rect
        x={x + 0.5}
        y={y + 0.5}
        width={size - 1}
        height={size - 1}
        fill={strength < 0 ? "var(--warm)" : "var(--accent)"}
        fillOpacity={0.04 + 0.96 * shade}
      />
      {isMarked && (
        <rect x={x + 1} y={y + 1} width={size - 2} height={size - 2} fill="none" stroke={markColour} strokeWidth={2} />
      )}
      {textWidth(text, 9.5) < size && (
        <text
          x={x + size / 2}
          y={y + size / 2 + 3.5}
          textAnchor="middle"
          fontSize={9.5}
          fill={shade > 0.6 ? "var(--paper)" : "var(--ink)"}
        >
          {text}
        </text>
      )}
    </>
  );
  return link ? (
    <a {...link} aria-label={hint}>
      {content}
    </a>
  ) : (
    <g>{content}</g>
  );
}

/** A square grid with the same names down its side and along its foot. */
export function Matrix({ width, names, cellAt, linkOf, markColour }: Props) {
  const left = Math.min(useContext(IsOnPaper) ? width / 2 : 124, widestOf(names) + 10);
  // On a slide, the cells shrink no further than their numbers allow.
  const largest = Math.max(15, Math.floor(((useContext(SlideRoom) ?? Infinity) - 0.8 * left) / names.length));
  const size = Math.min(34, largest, Math.floor((width - left) / names.length));
  const bottom = names.length * size;
  return (
    <Canvas width={width} height={bottom + 0.8 * left + 14} rows={range(names.length + 1).map((row) => row * size)}>
      {names.map((name, index) => {
        const middle = (index + 0.5) * size;
        const side = (
          <text x={left - 6} y={middle + 4} textAnchor="end">
            {clipped(name, left - 6)}
          </text>
        );
        return (
          <g key={index}>
            {linkOf ? <a {...linkOf(index)}>{side}</a> : side}
            <text transform={`translate(${left + middle + 3} ${bottom + 10}) rotate(-50)`} textAnchor="end">
              {clipped(name, left - 6)}
            </text>
            {range(names.length).map((column) => {
              const cell = cellAt(index, column);
              const place = { x: left + column * size, y: index * size, size };
              return cell && <Square key={column} cell={cell} {...place} markColour={markColour} />;
            })}
          </g>
        );
      })}
    </Canvas>
  );
}
