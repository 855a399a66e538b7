import { percent } from "../../core/text/numbers.ts";
import { Canvas, Lines } from "./marks.tsx";
import { useLines } from "./paper.ts";
import { LINE_HEIGHT } from "./textWidth.ts";

export interface Branching {
  root: string;
  branches: { name: string; share: number }[];
}

const [STEP, GAP, TOP] = [20, 14, 24];

/** Each root fans out to its branches, with lines as thick as their shares. */
export function Branches({ width, groups, heads }: { width: number; groups: Branching[]; heads: [string, string] }) {
  const [from, to] = [0.38 * width, 0.5 * width];
  const linesOf = useLines();
  const rootLines = (root: string): string[] => linesOf(root, from - 8);
  const branchLines = (name: string): string[] => linesOf(name, width - to - 42);
  const steps = groups.map(({ root, branches }) =>
    Math.max(
      STEP,
      ...branches.map(({ name }) => branchLines(name).length * LINE_HEIGHT + 4),
      (rootLines(root).length * LINE_HEIGHT) / branches.length,
    ),
  );
  const tops = groups.reduce(
    (all, { branches }, index) => [...all, all.at(-1)! + branches.length * steps[index] + GAP],
    [TOP],
  );
  return (
    <Canvas width={width} height={tops.at(-1)!} rows={tops.map((top) => top - GAP / 2)}>
      <g fill="var(--soft)">
        <text x={from - 6} y={12} textAnchor="end">
          {heads[0]}
        </text>
        <text x={to + 6} y={12}>
          {heads[1]}
        </text>
      </g>
      {groups.map(({ root, branches }, index) => {
        const middle = (tops[index] + tops[index + 1] - GAP) / 2;
        return (
          <g key={index}>
            <Lines lines={rootLines(root)} x={from - 6} y={middle} textAnchor="end" />
            {branches.map(({ name, share }, rank) => {
              const y = tops[index] + (rank + 0.5) * steps[index];
              return (
                <g key={rank}>
                  <path
                    d={`M${from} ${middle}C${(from + to) / 2} ${middle} ${(from + to) / 2} ${y} ${to} ${y}`}
                    fill="none"
                    stroke="var(--mark)"
                    strokeWidth={18 * share}
                    strokeOpacity={0.8}
                  />
                  <text x={to + 33} y={y + 4} textAnchor="end" fill="var(--soft)">
                    {percent(share)}
                  </text>
                  <Lines lines={branchLines(name)} x={to + 40} y={y} />
                </g>
              );
            })}
          </g>
        );
      })}
    </Canvas>
  );
}
