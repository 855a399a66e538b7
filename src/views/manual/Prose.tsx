import { createElement, useState, type ComponentProps, type MouseEvent, type ReactNode } from "react";
import { pictures } from "virtual:manual";
import { linkTo } from "../../state/route.ts";
import { Found } from "../../ui/Marked.tsx";
import type { Page, Part } from "./page.ts";

export const headingOf = (place: string): HTMLElement | null => document.getElementById(`manual-${place}`);

/** Brings a heading of the page that is shown to the top, with the keyboard. Says whether there is one. */
export function goToHeading(place: string): boolean {
  const heading = headingOf(place);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
  // What a search found may be far down a long section.
  const found = heading?.parentElement!.querySelector("strong mark") ?? heading?.parentElement!.querySelector("mark");
  if (found && found.getBoundingClientRect().bottom > innerHeight) found.scrollIntoView({ block: "center" });
  return heading !== null;
}

export function PlaceLink({ place, ...rest }: { place: string } & ComponentProps<"a">) {
  const link = linkTo({ manual: place });
  function onClick(event: MouseEvent): void {
    link.onClick(event);
    // The address may name this place already, although the reader has scrolled away from it.
    if (event.defaultPrevented) goToHeading(place);
  }
  return <a {...rest} {...link} onClick={onClick} />;
}

/** Pictures are fetched only when they are wanted, and the text does without those that cannot be. */
function Picture({ src, ...rest }: Record<string, string | number>) {
  const [hasFailed, setHasFailed] = useState(false);
  return !hasFailed && <img {...rest} src={pictures[src]} loading="lazy" onError={() => setHasFailed(true)} />;
}

function drawn(part: Part, key: number, search: string): ReactNode {
  if (typeof part === "string") return <Found key={key} text={part} search={search} />;
  const { tag, props, place } = part;
  if (tag === "img") return <Picture key={key} {...props} />;
  const children = part.parts.map((each, index) => drawn(each, index, search));
  if (place === undefined) return createElement(tag, { key, ...props }, ...children);
  return (
    <PlaceLink key={key} place={place}>
      {children}
    </PlaceLink>
  );
}

/** A page's text, with the words of a search marked. */
export const Prose = ({ page, search }: { page: Page; search: string }) =>
  page.sections.map(({ place, title, depth, parts }) => (
    <div key={place}>
      {createElement(`h${depth}`, { id: `manual-${place}`, tabIndex: -1 }, title)}
      {parts.map((part, index) => drawn(part, index, search))}
    </div>
  ));
