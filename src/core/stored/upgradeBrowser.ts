// Makes studies of the records of storage version 1. The records themselves stay as they are.
import * as v from "valibot";
import { isEmpty } from "../model/decisions.ts";
import { applyChanges, type Change } from "../study/changes.ts";
import { accept, receive } from "../study/codings.ts";
import { distinctName, runName, studyName } from "../study/naming.ts";
import { compareFingerprints } from "../study/recognise.ts";
import { allRuns, newRun, newStudy, type PlacedRun, type Study } from "../study/types.ts";
import { hash } from "../text/hash.ts";
import { settingsIn } from "./settingKeys.ts";
import { modelRecord, workRecord } from "./v1/browser.ts";

type ModelRecord = v.InferOutput<typeof modelRecord>;

export interface OldRecords {
  models: unknown[];
  work: unknown[];
}

export const EARLIER = "an earlier version of topicscope";

/** Two tabs that upgrade at once must come to the same ids. */
const idOf = (fingerprints: string[], opened: number): string => hash(`${fingerprints[0]} ${opened}`);

/** A record is named after its run's first file, even where a project or an exported page brought the run. */
function titleOf({ name = "", files = [], only = [] }: Partial<ModelRecord>, opened: number): string {
  const saved = [...files.map((file) => file.name), ...only].find((path) => /\.(topicscope|html?)$/i.test(path));
  return studyName([saved ?? name], opened, name);
}

/** Earlier releases gave the date for a name in more cases. Only a name that is still exactly theirs is replaced. */
function renameStudy(record: ModelRecord, studies: Study[]): Change[] {
  return allRuns(studies).flatMap(({ study, run }): Change[] => {
    const dated = studyName([""], run.added);
    const isDated =
      study.id === `s${idOf(record.fingerprints, run.added)}` && study.name.replace(/ \(\d+\)$/, "") === dated;
    const title = titleOf(record, run.added);
    if (!isDated || title === dated) return [];
    return [{ type: "set-study", study: study.id, fields: { name: distinctName(title, studies) } }];
  });
}

function beginStudy(
  record: Pick<ModelRecord, "fingerprints" | "opened"> & Partial<ModelRecord>,
  studies: Study[],
): Change {
  const { name = "Saved labels", topics = 0, fingerprints, opened, source, files, settings } = record;
  const id = idOf(fingerprints, opened);
  const isExample = source?.startsWith("example=");
  const run = newRun({
    id: `r${id}`,
    name: topics > 0 ? runName(name, topics, opened) : name,
    added: opened,
    topics,
    fingerprints,
    settings: settingsIn(new URLSearchParams(settings)),
    unread: source ? { kind: "address", address: source } : files ? { kind: "version 1", key: fingerprints[0] } : null,
  });
  const title = distinctName(isExample || topics === 0 ? name : titleOf(record, opened), studies);
  const study = { ...newStudy({ id: `s${id}`, name: title, coder: `p${id}`, opened }), runs: [run] };
  return { type: "add-study", study: study.id, value: study };
}

/**
 * The changes that bring in what has not been brought in before, and the marks that say so.
 * A page that was exported by version 1 goes on writing its records, so what it adds later arrives as a link's would.
 */
export function upgradeRecords(
  records: OldRecords,
  studies: Study[],
  marks: string[],
): { changes: Change[]; marks: string[] } {
  const done = new Set(marks);
  const isNew = (mark: string): boolean => done.size < done.add(mark).size;
  const changes: Change[] = [];
  const apply = (...more: Change[]): void => {
    studies = applyChanges(studies, more);
    changes.push(...more);
  };
  const runsNamed = (names: string[]): PlacedRun[] =>
    allRuns(studies).filter(({ run }) => compareFingerprints(run.fingerprints, names));
  const earlier = new Set(allRuns(studies).map(({ run }) => run.id));

  for (const model of records.models.filter((each) => v.is(modelRecord, each))) {
    if (isNew(`model ${model.fingerprints[0]}`) && runsNamed(model.fingerprints).length === 0)
      apply(beginStudy(model, studies));
    if (isNew(`name ${model.fingerprints[0]}`)) apply(...renameStudy(model, studies));
  }
  for (const { names, saved, work } of records.work.filter((each) => v.is(workRecord, each))) {
    if (isEmpty(work) || !isNew(`work ${hash(JSON.stringify([names.toSorted(), work]))}`)) continue;
    if (runsNamed(names).length === 0) apply(beginStudy({ fingerprints: names, opened: saved }, studies));
    for (const placed of runsNamed(names)) {
      apply(
        ...(earlier.has(placed.run.id)
          ? receive(placed, [{ ...work, from: EARLIER, coder: EARLIER, isCopy: true }])
          : accept(placed, work)),
      );
    }
  }
  return { changes, marks: [...done] };
}
