import { checkLimit } from "../model/limits.ts";
import { toBase64 } from "../stored/base64.ts";
import { EMBEDDED_ID } from "./embedded.ts";

const SLOT = new RegExp(`(<script id="${EMBEDDED_ID}" type="application/octet-stream")[^>]*>[^<]*`, "g");

export interface Embedded {
  project: Uint8Array;
  /** A second model, to compare with. */
  other?: Uint8Array;
  /** The view to open at, as a link's fragment. */
  view?: string;
}

/** The single-file page with a project inside. Nothing but base64 goes in, so no text of the user's can be markup. */
export function embed(page: string, { project, other, view = "" }: Embedded): string {
  checkLimit("embedded", project.length + (other?.length ?? 0));
  const slot = [...page.matchAll(SLOT)].at(-1)!;
  const parts = [new TextEncoder().encode(view), project, ...(other ? [other] : [])].map(toBase64);
  return `${page.slice(0, slot.index)}${slot[1]}>1.${parts.join(".")}${page.slice(slot.index + slot[0].length)}`;
}
