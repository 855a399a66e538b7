// The checks on what the browser has stored. Their schemas are no part of the start page's script.
import * as v from "valibot";
import { studyRecordV2, upgradeStudy } from "../../core/stored/upgradeStudy.ts";
import { count } from "../../core/schemas/v1/basics.ts";
import { lastEdits } from "../../core/schemas/v2/browser.ts";
import { lastDrop, waitingTexts } from "../../core/schemas/v3/browser.ts";
import type { Change } from "../../core/study/changes.ts";
import { studySchema } from "../../core/study/fields.ts";
import type { Study } from "../../core/study/study.ts";

export { deleteOldRecords, oldStudies } from "./version1.ts";

/** In IndexedDB `topicscope-studies`, under `study ID`. */
const studyRecord = v.object({ version: v.literal(3), revision: count, study: studySchema });

export interface StudyRecord {
  version: number;
  revision: number;
  study: Study;
}

function checked<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): v.InferOutput<Schema> | undefined {
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : undefined;
}

/** A record of version 2 stays as it is until its study changes. */
export function checkedRecord(stored: unknown): StudyRecord | undefined {
  const earlier = checked(studyRecordV2, stored);
  return earlier ? { ...earlier, study: upgradeStudy(earlier.study) } : checked(studyRecord, stored);
}

export const checkedUnfiled = (texts: unknown, drop: unknown) => ({
  texts: checked(waitingTexts, texts),
  drop: checked(lastDrop, drop),
});

export const checkedEdits = (stored: unknown): Change[] | undefined => checked(lastEdits, stored)?.changes;
