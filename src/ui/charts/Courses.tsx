import { line, max, range, scaleLinear } from "d3";
import { useContext, useMemo, useState, type KeyboardEvent, type PointerEvent } from "react";
import { grainOf, stretchesOf, type Stretch } from "../../core/model/course.ts";
import { percent, whole } from "../../core/text/numbers.ts";
import type { LinkProps } from "../link.ts";
import { ticksOf, XAxis, XAxisName, type Scale } from "./axes.tsx";
import { CATEGORY_COLOURS } from "./Legend.tsx";
import { Canvas, Lines, Mark, SELECTED_TEXT } from "./marks.tsx";
import { IsOnPaper, useLines } from "./paper.ts";
import { LINE_HEIGHT } from "./textWidth.ts";
import { pointOf } from "./useBrush.ts";

interface Course {
  name: string;
  /** Of the whole work, and of each passage. */
  share: number;
  shares: number[];
  isSelected: boolean;
  link: LinkProps;
}

interface Props {
  width: number;
  courses: Course[];
  passages: number;
  linkOf: (passage: number) => LinkProps;
}

const [LEFT, NAME, PLOT, GAP, FOOT] = [34, 18, 46, 6, 38];
/** The room for a share beside a name. */
const FIGURE = 44;
/** Three passages are three bars, and not three slabs. */
const WIDEST_BAR = 72;

function barsPath(stretches: Stretch[], x: Scale, y: Scale): string {
  const bars = stretches.map(({ from, to, share }) => {
    const room = x(to) - x(from);
    const width = room < 5 ? room : Math.min(0.84 * room, WIDEST_BAR);
    const left = x(from + 0.5) + (room - width) / 2;
    return `M${left.toFixed(2)} ${PLOT}V${y(share).toFixed(1)}H${(left + width).toFixed(2)}V${PLOT}z`;
  });
  return bars.join("");
}

function passageAfter(key: string, passage: number, passages: number): number | undefined {
  const leap = Math.ceil(passages / 20);
  const moves: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    PageUp: -leap,
    PageDown: leap,
    Home: -passages,
    End: passages,
  };
  return moves[key] === undefined ? undefined : passage + moves[key];
}

/** A row for each topic, over one work's passages. A cursor that follows the pointer or the keys is a link to its passage. */
export function Courses({ width, courses, passages, linkOf }: Props) {
  const [pointed, setPointed] = useState(0);
  const [isActive, setIsActive] = useState(false);
  const isOnPaper = useContext(IsOnPaper);
  const linesOf = useLines();
  const cursor = Math.min(pointed, passages - 1);
  const drawn = useMemo(() => courses.map(({ shares }) => stretchesOf(shares)), [courses]);
  const hasLine = grainOf(passages).reach > 0;
  const x = scaleLinear([0.5, passages + 0.5], [LEFT, width - 8]);
  const y = scaleLinear([0, max(drawn.flat(), ({ share }) => share) || 1], [PLOT, 0]).nice(5);
  const level = line<Stretch>(
    ({ from, to }) => x((from + to + 1) / 2),
    (stretch) => y(stretch.level),
  ).digits(1);
  const names = courses.map(({ name }) => linesOf(name, width - LEFT - FIGURE - 8));
  const head = NAME + ((max(names, ({ length }) => length) ?? 1) - 1) * LINE_HEIGHT;
  const row = head + PLOT + GAP;
  const bottom = courses.length * row - GAP;
  const ticks = ticksOf(x, 70, ",d");
  const place = `Passage ${whole(cursor + 1)} of ${whole(passages)}`;

  const moveTo = (passage: number): void => setPointed(Math.max(0, Math.min(passages - 1, passage)));
  function point(event: PointerEvent<SVGElement>): void {
    moveTo(Math.round(x.invert(pointOf(event)[0])) - 1);
    setIsActive(true);
  }
  function step(event: KeyboardEvent): void {
    const passage = event.altKey || event.metaKey ? undefined : passageAfter(event.key, cursor, passages);
    if (passage === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo(passage);
    setIsActive(true);
  }

  return (
    <>
      <Canvas
        width={width}
        height={bottom + FOOT}
        rows={[...range(courses.length).map((index) => index * row), bottom]}
      >
        <XAxis ticks={ticks} from={bottom + 3} to={bottom} />
        <XAxisName lines={["Passage →"]} right={width - 8} bottom={bottom + 2} />
        {!isOnPaper && (
          <a
            {...linkOf(cursor)}
            aria-label={`${place}. The arrow keys choose another.`}
            onKeyDown={step}
            onFocus={() => setIsActive(true)}
            onBlur={() => setIsActive(false)}
          >
            <g onPointerMove={point} onPointerDown={point} onPointerLeave={() => setIsActive(false)}>
              <rect x={LEFT} width={width - 8 - LEFT} height={bottom} fill="transparent" />
              {isActive && <path d={`M${x(cursor + 1)} ${head}V${bottom}`} stroke="var(--accent)" strokeWidth={1.5} />}
            </g>
          </a>
        )}
        {courses.map(({ name, share, shares, isSelected, link }, index) => {
          const colour = CATEGORY_COLOURS[index % CATEGORY_COLOURS.length];
          return (
            <g key={index} transform={`translate(0 ${index * row})`} pointerEvents="none">
              <Mark {...link} label={name} isSelected={isSelected}>
                <Lines
                  lines={names[index]}
                  x={LEFT}
                  y={head / 2}
                  pointerEvents="auto"
                  {...(isSelected && SELECTED_TEXT)}
                />
              </Mark>
              <text x={width - 8} y={head / 2 + 4} textAnchor="end" fill={isActive ? "var(--accent)" : "var(--soft)"}>
                {percent(isActive ? shares[cursor] : share)}
              </text>
              <g transform={`translate(0 ${head})`}>
                <path d={`M${LEFT} 0H${width - 8}`} stroke="var(--rule)" strokeDasharray="2 3" />
                <path d={`M${LEFT} ${PLOT}H${width - 8}`} stroke="var(--mark)" strokeWidth={0.6} />
                <g fontSize={10} fill="var(--soft)" textAnchor="end">
                  <text x={LEFT - 5} y={7}>
                    {y.tickFormat(5, "~%")(y.domain()[1])}
                  </text>
                  <text x={LEFT - 5} y={PLOT}>
                    0
                  </text>
                </g>
                <path d={barsPath(drawn[index], x, y)} fill={colour} fillOpacity={hasLine ? 0.6 : 0.9} />
                {hasLine && <path d={level(drawn[index])!} fill="none" stroke="var(--ink)" strokeWidth={1.3} />}
              </g>
            </g>
          );
        })}
      </Canvas>
      {!isOnPaper && (
        <p className="soft tools" aria-live="polite">
          {isActive
            ? `${place}, with its shares at the right. A click or Enter opens it.`
            : "Click a passage to read it, or tab to the chart and use the arrow keys."}
        </p>
      )}
    </>
  );
}
