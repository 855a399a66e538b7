import { useId, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { folded } from "../core/text/folding.ts";
import { whole } from "../core/text/numbers.ts";
import { Search } from "./controls.tsx";

export interface ReviewedWord {
  word: string;
  count: number;
  note?: string;
}

interface Props {
  label: string;
  words: ReviewedWord[];
  isTicked: (word: string) => boolean;
  onChange: (words: string[], isTicked: boolean) => void;
}

const ROW_HEIGHT = 30;
const [SHOWN_ROWS, SPARE_ROWS] = [10, 8];

/** One stop for the Tab key, however long it is: the arrows move within it, and the space bar ticks. */
function TickList({ label, words, isTicked, onChange }: Props) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [wanted, setActive] = useState(0);
  const active = Math.min(wanted, words.length - 1);

  function toggle(index: number): void {
    setActive(index);
    onChange([words[index].word], !isTicked(words[index].word));
  }
  function moveTo(index: number): void {
    const row = Math.max(0, Math.min(index, words.length - 1));
    const { scrollTop, clientHeight } = box.current!;
    box.current!.scrollTop = Math.min(row * ROW_HEIGHT, Math.max(scrollTop, (row + 1) * ROW_HEIGHT - clientHeight));
    setActive(row);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const targets: Record<string, number | undefined> = {
      ArrowDown: active + 1,
      ArrowUp: active - 1,
      PageDown: active + SHOWN_ROWS,
      PageUp: active - SHOWN_ROWS,
      Home: 0,
      End: words.length,
      " ": active,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    moveTo(target);
    if (event.key === " ") toggle(active);
  }

  const first = Math.max(0, top - SPARE_ROWS);
  const near = words.slice(first, top + SHOWN_ROWS + SPARE_ROWS).map((_, index) => first + index);
  // A screen reader must still find the active row when it is scrolled away.
  const drawn = near.includes(active) ? near : [...near, active];
  return (
    <div
      ref={box}
      role="listbox"
      aria-label={label}
      aria-multiselectable
      aria-activedescendant={`${id}-${active}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <div style={{ height: words.length * ROW_HEIGHT }}>
        {drawn.map((index) => {
          const { word, count, note } = words[index];
          return (
            <div
              key={word}
              id={`${id}-${index}`}
              role="option"
              aria-selected={isTicked(word)}
              aria-posinset={index + 1}
              aria-setsize={words.length}
              className={index === active ? "active" : undefined}
              style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
              onClick={() => toggle(index)}
            >
              <bdi title={word}>{word}</bdi> <span className="soft">{note}</span> <span>{whole(count)}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** A list of any length to search, and to tick or untick. */
export function WordReview({ label, words, isTicked, onChange }: Props) {
  const [search, setSearch] = useState("");
  const keys = useMemo(() => words.map(({ word }) => folded(word)), [words]);
  const sought = folded(search).trim();
  const found = words.filter((_, index) => keys[index].includes(sought));
  const ticked = words.filter(({ word }) => isTicked(word)).length;
  const foundWords = found.map(({ word }) => word);
  return (
    <div className="word-review" role="group" aria-label={`Review: ${label}`}>
      <div className="controls">
        <Search
          label={`Search: ${label}`}
          placeholder="Search"
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <button type="button" disabled={found.length === 0} onClick={() => onChange(foundWords, true)}>
          Tick {sought ? "these" : "all"}
        </button>
        <button type="button" disabled={found.length === 0} onClick={() => onChange(foundWords, false)}>
          Untick {sought ? "these" : "all"}
        </button>
      </div>
      <p className="soft">
        <span role="status">
          {sought && `${whole(found.length)} found. `}
          {whole(ticked)} of {whole(words.length)} ticked.
        </span>
        {found.length > 0 && <span aria-hidden>Uses</span>}
      </p>
      {found.length > 0 && (
        <TickList key={sought} label={label} words={found} isTicked={isTicked} onChange={onChange} />
      )}
    </div>
  );
}
