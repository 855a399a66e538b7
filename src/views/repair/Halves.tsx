import { useEffect, useRef } from "react";
import type { Split } from "../../core/repair/halves.ts";
import { useHalves } from "../../state/repairs.ts";

const SIDES = ["first", "second"] as const;

/** The two word lists that a split starts from. A word's button moves it to the other. */
export function Halves({ repair, onChange }: { repair: Split; onChange: (repair: Split) => void }) {
  const { reply: halves, failure } = useHalves(repair);
  const frame = useRef<HTMLDivElement>(null);
  const moved = useRef<string>(undefined);
  // The keyboard follows a word to its new list.
  useEffect(() => {
    const buttons = [...(frame.current?.querySelectorAll("button") ?? [])];
    if (document.activeElement === document.body) buttons.find(({ value }) => value === moved.current)?.focus();
  });
  if (failure) return <p role="alert">{failure}</p>;
  if (!halves) return <div className="halves" aria-busy />;

  const placed = SIDES.map((side) => repair[side] ?? []);
  const lists = halves.map((words, side) => [
    ...new Set([...words.filter((word) => !placed[1 - side].includes(word)), ...placed[side]]),
  ]);
  function move(word: string, to: number): void {
    moved.current = word;
    const [first, second] = placed.map((words, side) => [
      ...words.filter((each) => each !== word),
      ...(side === to ? [word] : []),
    ]);
    onChange({ ...repair, first, second });
  }
  return (
    <div ref={frame} className="halves">
      {lists.map((words, side) => (
        <section key={side} aria-label={side === 0 ? "First topic" : "Second topic"}>
          <h3>{side === 0 ? "First topic" : "Second topic"}</h3>
          <ul>
            {words.map((word) => (
              <li key={word}>
                <button
                  value={word}
                  className={placed[side].includes(word) ? "moved" : undefined}
                  aria-label={`Move ${word} to the ${SIDES[1 - side]} topic`}
                  onClick={({ detail }) => detail < 2 && move(word, 1 - side)}
                >
                  <bdi>{word}</bdi>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
