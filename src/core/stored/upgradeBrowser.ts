// Makes studies of the records of storage version 1. The records themselves stay as they are.
import { groups } from "d3";
import * as v from "valibot";
import { isEmpty } from "../model/decisions.ts";
import { applyChanges } from "../study/changes.ts";
import { accept } from "../study/codings.ts";
import { newRun, newStudy } from "../study/fields.ts";
import { distinctName, runName, studyName } from "../study/naming.ts";
import { compareFingerprints } from "../study/fingerprints.ts";
import { allRuns, type PlacedRun, type Study } from "../study/study.ts";
import { hash } from "../text/hash.ts";
import { settingsIn } from "../model/settings.ts";
import { modelRecord, workRecord } from "../schemas/v1/browser.ts";

type ModelRecord = v.InferOutput<typeof modelRecord>;

/** A record is named after its run's first file, even where a project or an exported page brought the run. */
function titleOf({ name = "", files = [], only = [] }: Partial<ModelRecord>, opened: number): string {
  const saved = [...files.map((file) => file.name), ...only].find((path) => /\.(topicscope|html?)$/i.test(path));
  return studyName([saved ?? name], opened, name);
}

function studyOf(record: Pick<ModelRecord, "fingerprints" | "opened"> & Partial<ModelRecord>, studies: Study[]): Study {
  const { name = "Saved labels", topics = 0, fingerprints, opened, source, files, settings } = record;
  const id = hash(`${fingerprints[0]} ${opened}`);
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
  return { ...newStudy({ id: `s${id}`, name: title, coder: `p${id}`, opened }), runs: [run] };
}

export function upgradeRecords(models: unknown[], work: unknown[]): Study[] {
  let studies: Study[] = [];
  const runsNamed = (names: string[]): PlacedRun[] =>
    allRuns(studies).filter(({ run }) => compareFingerprints(run.fingerprints, names));

  for (const model of models.filter((each) => v.is(modelRecord, each)))
    if (runsNamed(model.fingerprints).length === 0) studies.push(studyOf(model, studies));
  // One record stands under each of its names.
  const decided = work.filter((each) => v.is(workRecord, each)).filter((each) => !isEmpty(each.work));
  for (const [, [record]] of groups(decided, ({ names, work }) => JSON.stringify([names.toSorted(), work]))) {
    const { names, saved } = record;
    if (runsNamed(names).length === 0) studies.push(studyOf({ fingerprints: names, opened: saved }, studies));
    for (const placed of runsNamed(names)) studies = applyChanges(studies, accept(placed, record.work));
  }
  return studies;
}
