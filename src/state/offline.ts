// Soon after the start screen is drawn, the page fetches the rest of itself, and from then on needs no server.
import { ownHtml } from "./embedded.ts";

const PAUSE_MS = 1_000;

/** At the user's first move, at once if the address names something, or else after a pause that lets the start screen come first. */
export function whenWanted(act: () => void): void {
  const wanted = new AbortController();
  wanted.signal.addEventListener("abort", act);
  for (const type of ["pointerdown", "keydown", "dragenter", "change"])
    addEventListener(type, () => wanted.abort(), { signal: wanted.signal, capture: true });
  setTimeout(() => wanted.abort(), location.hash ? 0 : PAUSE_MS);
}

/** The build lists the other scripts as links that the browser ignores until they are renamed. */
export function fetchTheRest(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=later]")) link.rel = "modulepreload";
  for (const font of document.fonts) font.load().catch(() => {});
}

let fetched: Promise<string | undefined> | undefined;

/** The page as one file, which a study is put into. It is nothing if the server cannot be reached. */
export async function singleFilePage(): Promise<string | undefined> {
  if (ownHtml) return ownHtml;
  fetched ??= fetch("standalone.html")
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  const page = await fetched;
  if (!page) fetched = undefined;
  return page;
}
