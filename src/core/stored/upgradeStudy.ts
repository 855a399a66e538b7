import * as v from "valibot";
import { NO_CORPUS } from "../model/corpus.ts";
import { versionOf } from "../model/corpusVersions.ts";
import { contentMark, hasVerdicts, isSigned } from "../model/independence.ts";
import { studySchema } from "../study/fields.ts";
import { frozenIfSeen } from "../study/freezing.ts";
import type { ReceivedCoding, Run, Study } from "../study/study.ts";
import { count } from "../schemas/v1/basics.ts";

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

const { files, stoplist } = studySchema.entries;

/** Version 2 had fewer fields, and kept the study's texts, metadata and stoplist under `corpus`. */
export const studyRecordV2 = v.object({
  version: v.literal(2),
  revision: count,
  study: v.object({ ...studySchema.entries, corpus: v.object({ files, stoplist }) }),
});

/** All its texts and metadata served all its runs, and were read anew at every opening. */
export function upgradeStudy({ corpus: shared, ...rest }: v.InferOutput<typeof studyRecordV2>["study"]): Study {
  const waiting = shared.files.map(({ id }) => ({ file: id, reason: "" }));
  const corpus = versionOf({ ...NO_CORPUS, waiting, isUnread: true });
  const study = { ...rest, ...shared, corpora: corpus ? [corpus] : [] };
  return { ...study, runs: study.runs.map((run) => withFrozenCoding(study, { ...run, corpus: corpus?.id })) };
}
