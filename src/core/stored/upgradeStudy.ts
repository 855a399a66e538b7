import type * as v from "valibot";
import { NO_CORPUS } from "../model/corpus.ts";
import { versionOf } from "../model/corpusVersions.ts";
import { contentMark, hasVerdicts, isSigned } from "../model/independence.ts";
import { newRun, newStudy } from "../study/fields.ts";
import { frozenIfSeen } from "../study/freezing.ts";
import type { ReceivedCoding, Run, Study } from "../study/study.ts";
import type { studyRecord } from "./v2/browser.ts";

/** The coder of what a page of version 1 stored after its studies had been upgraded. */
const EARLIER = "an earlier version of topicscope";

/** Version 2 counted as coders the user's own exported labels, and their work from version 1 or from another study. */
function isCopy({ own, firstVerdicts }: Run, coding: ReceivedCoding): boolean {
  if (coding.coder === EARLIER || (!coding.coder && coding.from.startsWith("“"))) return true;
  const hasTaken = Object.keys(firstVerdicts).length > 0;
  return !isSigned(coding) && !hasTaken && hasVerdicts(coding) && contentMark(coding) === contentMark({ topics: own });
}

/** Version 2 froze no coding, so the user's is frozen as it stands. */
function withFrozenCoding(study: Study, run: Run): Run {
  const received = run.received.map((coding) => (isCopy(run, coding) ? { ...coding, isCopy: true } : coding));
  return frozenIfSeen({ study, run: { ...run, received } }, "late");
}

/** In version 2, all the texts and metadata of a study served all its runs, and were read anew at every opening. */
export function upgradeStudy(stored: v.InferOutput<typeof studyRecord>["study"]): Study {
  const { corpus: shared, runs, ...rest } = stored;
  const { files, stoplist } = shared;
  const waiting = files.map(({ id }) => ({ file: id, reason: "" }));
  const corpus = versionOf({ ...NO_CORPUS, waiting, isUnread: true });
  const study = { ...newStudy(rest), stoplist, files, corpora: corpus ? [corpus] : [] };
  return { ...study, runs: runs.map((run) => withFrozenCoding(study, newRun({ ...run, corpus: corpus?.id }))) };
}
