// Back returns to where the user was. The browser would try before the view is drawn again, and give up.
import { newId } from "./newId.ts";

interface Position {
  top: number;
  /** Of what scrolls within a frame of its own, by its name. */
  frames: Map<string | null, ScrollToOptions>;
}

const positions = new Map<unknown, Position>();
/** The entry that Back or Forward led to. */
let returnedTo: unknown;
/** Its position is held, however late the content comes, until the user moves. `top` and `height` are those last seen. */
let held: { position: Position; top: number; height: number } | undefined;

/** An address that was typed or followed from elsewhere has no id yet. */
function entryId(): unknown {
  if (history.state === null) history.replaceState(newId(), "");
  return history.state;
}

/** Whether Back took the user to a place of their own, which a view should then not scroll away from. */
export const isReturning = (): boolean => returnedTo === entryId();

const pageHeight = (): number => document.documentElement.scrollHeight;
/** Tables, and the manual's page. */
const frames = () => [...document.querySelectorAll(".table, .manual article")];
const nameOf = (frame: Element): string | null => frame.ariaLabel ?? frame.firstElementChild!.ariaLabel;
const [resizes, mutations] = [new ResizeObserver(restore), new MutationObserver(restore)];

function release(): void {
  held = undefined;
  resizes.disconnect();
  mutations.disconnect();
}

function restore(): void {
  if (!held || !isReturning()) return release();
  const { position } = held;
  scrollTo(0, position.top);
  for (const frame of frames()) frame.scrollTo(position.frames.get(nameOf(frame)) ?? {});
  held = { position, top: scrollY, height: pageHeight() };
}

function remember(): void {
  release();
  const offsets = frames().map((frame) => [nameOf(frame), { top: frame.scrollTop, left: frame.scrollLeft }] as const);
  positions.set(entryId(), { top: scrollY, frames: new Map(offsets) });
}

function onScroll(): void {
  // A page that grows or shrinks also scrolls.
  const isUsersOwn = !held || (scrollY !== held.top && pageHeight() === held.height);
  if (isUsersOwn) remember();
}

function onReturn(): void {
  const position = positions.get(entryId());
  release();
  returnedTo = position && entryId();
  if (!position) return scrollTo(0, 0);
  held = { position, top: scrollY, height: pageHeight() };
  resizes.observe(document.body);
  mutations.observe(document.body, { childList: true, subtree: true });
  restore();
}

/** Calling it again changes nothing. */
export function keepScrollPositions(): void {
  const options = { passive: true, capture: true };
  history.scrollRestoration = "manual";
  addEventListener("scroll", onScroll, options);
  addEventListener("click", remember, options);
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown", "input"])
    addEventListener(type, release, options);
  addEventListener("popstate", onReturn);
}
