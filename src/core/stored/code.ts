// A student's code is topicscope[PAYLOAD]. The brackets let it be found in a mail, however its lines were wrapped.
import * as v from "valibot";
import type { HandIn } from "../model/handIn.ts";
import { pack, unpack } from "./payload.ts";
import { code } from "../schemas/v3/codings.ts";

const CODE = /topicscope\[((?:(?!topicscope\[)[^\]])*)\]?/g;
const FINGERPRINT_START = 7;

/** `formerCoders` are the browsers whose saved copies the student's decisions go on from. */
export type Signed = HandIn & { formerCoders?: string[] };

export const writeCode = (handIn: Signed, fingerprints: string[]): string =>
  `topicscope[${pack({ ...handIn, run: fingerprints.map((name) => name.slice(0, FINGERPRINT_START)) })}]`;

type ReadCode = { handIn: Signed } | { fault: "damaged" } | { fault: "other model"; name: string };

function readCode(payload: string, fingerprints: string[]): ReadCode {
  try {
    const { run, ...handIn } = unpack(payload.replace(/[\s>]/g, ""), (stored) => v.parse(code, stored));
    const isOfRun = run.some((start) => fingerprints.some((name) => name.slice(0, FINGERPRINT_START) === start));
    return isOfRun ? { handIn } : { fault: "other model", name: handIn.name };
  } catch {
    return { fault: "damaged" };
  }
}

/** The codes in a text, and its lines that are no part of one. */
export function readCodes(text: string, fingerprints: string[]): { codes: ReadCode[]; otherLines: string[] } {
  return {
    codes: Array.from(text.matchAll(CODE), ([, payload]) => readCode(payload, fingerprints)),
    otherLines: text
      .replace(CODE, "\n")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  };
}
