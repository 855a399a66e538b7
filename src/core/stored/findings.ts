import * as v from "valibot";
import { noFindings, type Findings } from "../model/survey.ts";
import { findingsRecord } from "./v3/findings.ts";

export const writeFindings = ({ runs, pairs, flows }: Findings): unknown => ({ version: 3, runs, pairs, flows });

/** A note of an unknown kind does no harm here, since notes are only counted by kind. */
export const readFindings = (stored: unknown): Findings =>
  v.is(findingsRecord, stored) ? (stored as Findings) : noFindings();
