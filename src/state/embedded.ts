import { EMBEDDED_ID } from "../core/write/embedded.ts";

const [, view = "", project, other] = (document.getElementById(EMBEDDED_ID)?.textContent ?? "").trim().split(".");

/** What an exported page carries, in base64. */
export const embedded = {
  view: atob(view),
  project: project as string | undefined,
  other: other as string | undefined,
};

export const isSingleFile = import.meta.env.MODE === "single";

/** A single file exports copies of itself, as it stood before anything was drawn. */
export const ownHtml = isSingleFile ? `<!doctype html>\n${document.documentElement.outerHTML}` : undefined;
