// The manual lies over the screen as a dialog, so all that is open or typed there is as it was on return.

import { inflateSync, strFromU8, strToU8 } from "fflate";
import { useDeferredValue, useEffect, useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { packed } from "virtual:manual";
import { go } from "../../state/route.ts";
import { isReturning, keepScrollPositions } from "../../state/scrolling.ts";
import { Search } from "../../ui/controls.tsx";
import { Found } from "../../ui/Marked.tsx";
import { findSections, keywordsOf } from "./findSections.ts";
import { CONTENTS, pageIn, type Page, type Section } from "./page.ts";
import { goToHeading, headingOf, PlaceLink, Prose } from "./Prose.tsx";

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

/** Where the reader last scrolled to. One who follows the tutorial leaves and comes back at every step. */
let lastRead: { page: string; title: string; place: string } | undefined;

function sectionAtTop({ sections }: Page): string {
  const hasPassed = ({ place }: Section): boolean => headingOf(place)!.getBoundingClientRect().top < innerHeight / 2;
  return (sections.findLast(hasPassed) ?? sections[0]).place;
}

export default function Manual({ place }: { place: string }) {
  const [pages] = useState(unpack);
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(keywordsOf(typed));
  // A phone has room for either the list or the page.
  const [showsList, setShowsList] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const [{ earlier, first }] = useState({ earlier: lastRead, first: place });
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
    dialog.current!.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest" });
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
  function notePlace(): void {
    lastRead = { page: page.name, title: page.title, place: sectionAtTop(page) };
  }
  function onKeyDown(event: KeyboardEvent): void {
    const field = dialog.current!.querySelector("input")!;
    if (event.key === "Enter" && event.target === field)
      dialog.current!.querySelector<HTMLElement>(".results a")?.click();
    if (event.key !== "/" || event.target === field) return;
    event.preventDefault();
    field.select();
    field.focus();
  }
  return (
    <dialog ref={dialog} className="manual" aria-label="Manual" onClose={close} onKeyDown={onKeyDown}>
      <div className="manual-bar">
        <strong>Manual</strong>
        <button aria-expanded={showsList} onClick={() => setShowsList(!showsList)}>
          {search ? "Results" : "Contents"}
        </button>
        <Search label="Search the manual" aria-keyshortcuts="/" value={typed} onChange={type} />
        {earlier && earlier.page !== page.name && place === first && (
          <PlaceLink className="resume" place={earlier.place}>
            Go on reading “{earlier.title}”
          </PlaceLink>
        )}
        <button onClick={close}>Close</button>
      </div>
      <nav
        className={showsList ? "open" : undefined}
        aria-label={search ? "Results" : "Contents"}
        onClick={({ defaultPrevented: isFollowed }) => isFollowed && setShowsList(false)}
      >
        {search ? <Results pages={pages} search={search} /> : <Contents pages={pages} shown={page} />}
      </nav>
      <article key={page.name} aria-label={page.title} tabIndex={0} onScroll={notePlace}>
        {!named && <p className="notice warning">The manual has no page of that name. These are its contents.</p>}
        <Prose page={page} search={search} />
      </article>
    </dialog>
  );
}
