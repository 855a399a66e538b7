// The manual lies over the screen as a dialog, so all that is open or typed there is as it was on return.

import { inflateSync, strFromU8, strToU8 } from "fflate";
import { useDeferredValue, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { packed } from "virtual:manual";
import { go } from "../../state/route.ts";
import { isReturning, keepScrollPositions } from "../../state/scrolling.ts";
import { Search } from "../../ui/controls.tsx";
import { Found } from "../../ui/Marked.tsx";
import { findSections } from "./findSections.ts";
import { CONTENTS, pageIn, type Page } from "./page.ts";
import { goToHeading, PlaceLink, Prose } from "./Prose.tsx";

const unpack = (): Page[] => JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as Page[];

const GROUPS = ["Start", "How to", "Reference"];

function groupOf({ name }: Page): string {
  if (name === CONTENTS || name === "tutorial") return "Start";
  return name.startsWith("how-to/") ? "How to" : "Reference";
}

/** Every page, and the sections of the one that is shown. */
const Contents = ({ pages, shown }: { pages: Page[]; shown: Page }) =>
  GROUPS.map((group) => (
    <div key={group}>
      <h2>{group}</h2>
      <ul>
        {pages
          .filter((page) => groupOf(page) === group)
          .map((page) => (
            <li key={page.name}>
              <PlaceLink place={page.name} aria-current={page === shown ? "page" : undefined}>
                {page.name === CONTENTS ? "Contents" : page.title}
              </PlaceLink>
              {page === shown && (
                <ul>
                  {page.sections
                    .filter(({ depth }) => depth === 2)
                    .map(({ place, title }) => (
                      <li key={place}>
                        <PlaceLink place={place}>{title}</PlaceLink>
                      </li>
                    ))}
                </ul>
              )}
            </li>
          ))}
      </ul>
    </div>
  ));

function Results({ pages, search }: { pages: Page[]; search: string }) {
  const { found, hasAllWords } = useMemo(() => findSections(pages, search), [pages, search]);
  const outcome = hasAllWords
    ? "The likeliest sections come first."
    : "No section has all these words. These have some.";
  return (
    <>
      <p className="soft" role="status">
        {found.length > 0 ? outcome : "No section has that. Try another word, or only its beginning."}
      </p>
      <ul className="results">
        {found.map(({ page, section, excerpt }) => (
          <li key={section.place}>
            <PlaceLink place={section.place}>
              <strong>{section.title}</strong> {section.depth > 1 && <small>{page.title}</small>}
            </PlaceLink>
            <p className="soft">
              <Found text={excerpt} search={search} />
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

export default function Manual({ place }: { place: string }) {
  const [pages] = useState(unpack);
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(typed.trim());
  // A phone has room for either the list or the page.
  const [showsList, setShowsList] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const named = pages.find(({ name }) => name === pageIn(place));
  const page = named ?? pages[0];

  useLayoutEffect(() => {
    const element = dialog.current!;
    keepScrollPositions();
    element.showModal();
    // Closed, and not merely removed, it gives the focus back.
    return () => element.close();
  }, []);
  useLayoutEffect(() => {
    if (!isReturning() && !goToHeading(place)) goToHeading(page.name);
  }, [place, page]);
  useEffect(() => {
    const [before, own] = [document.title, `${page.title} · Manual · topicscope`];
    document.title = own;
    return () => {
      if (document.title === own) document.title = before;
    };
  }, [page]);

  function type(text: string): void {
    setTyped(text);
    setShowsList(true);
  }
  const close = (): void => go({ manual: undefined });
  return (
    <dialog ref={dialog} className="manual" aria-label="Manual" onClose={close}>
      <div className="manual-bar">
        <strong>Manual</strong>
        <button aria-expanded={showsList} onClick={() => setShowsList(!showsList)}>
          {search ? "Results" : "Contents"}
        </button>
        <Search label="Search the manual" value={typed} onChange={type} />
        <button onClick={close}>Close</button>
      </div>
      <nav
        className={showsList ? "open" : undefined}
        aria-label={search ? "Results" : "Contents"}
        onClick={({ defaultPrevented: isFollowed }) => isFollowed && setShowsList(false)}
      >
        {search ? <Results pages={pages} search={search} /> : <Contents pages={pages} shown={page} />}
      </nav>
      <article key={page.name} aria-label={page.title} tabIndex={0}>
        {!named && <p className="notice warning">The manual has no page of that name. These are its contents.</p>}
        <Prose page={page} search={search} />
      </article>
    </dialog>
  );
}
