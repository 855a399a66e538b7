import { useState, type MouseEvent } from "react";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { setStopped, useDecisions } from "../../state/decisions.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { WordReview, type ReviewedWord } from "../../ui/WordReview.tsx";

interface Props {
  title: string;
  words: ReviewedWord[];
  /** It holds until one of the words is on the stoplist. From then on the ticks start as the list has them. */
  startsTicked: boolean;
}

function Review({ title, words, startsTicked }: Props) {
  const stopped = new Set(useDecisions().stoplist);
  const all = words.map(({ word }) => word);
  const taken = all.filter((word) => stopped.has(word));
  const [ticked, setTicked] = useState(() => new Set(startsTicked && taken.length === 0 ? all : taken));
  const added = all.filter((word) => ticked.has(word) && !stopped.has(word));
  const removed = taken.filter((word) => !ticked.has(word));
  function tick(some: string[], isTicked: boolean): void {
    const next = new Set(ticked);
    for (const word of some) {
      if (isTicked) next.add(word);
      else next.delete(word);
    }
    setTicked(next);
  }
  function apply({ currentTarget }: MouseEvent): void {
    // Closed in this way, the dialog gives the focus back.
    currentTarget.closest("dialog")!.close();
    if (added.length > 0) setStopped(added, true);
    if (removed.length > 0) setStopped(removed, false);
  }
  const adding = `Add ${counted(added.length, "word")}`;
  const removing =
    added.length > 0 ? `${adding} and remove ${whole(removed.length)}` : `Remove ${counted(removed.length, "word")}`;
  return (
    <div className="stack">
      <p className="soft">Ticked words go on the stoplist.</p>
      <WordReview label={title} words={words} isTicked={(word) => ticked.has(word)} onChange={tick} />
      <div>
        <button className="primary" disabled={added.length + removed.length === 0} onClick={apply}>
          {removed.length > 0 ? removing : adding}
        </button>
      </div>
    </div>
  );
}

/** Opens all the words of a group. The stoplist changes only when the review is confirmed. */
export function ReviewButton(props: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const action = `Review ${whole(props.words.length)}`;
  return (
    <>
      <button className="tools" aria-label={`${action}: ${props.title}`} onClick={() => setIsOpen(true)}>
        {action}
      </button>
      {isOpen && (
        <Dialog title={props.title} onClose={() => setIsOpen(false)}>
          <Review {...props} />
        </Dialog>
      )}
    </>
  );
}
