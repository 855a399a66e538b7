import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_CORPUS } from "../../../src/core/model/corpus.ts";
import { versionOf } from "../../../src/core/model/corpusVersions.ts";
import { applyChanges, inverseOf } from "../../../src/core/study/changes.ts";
import { newRun, newStudy } from "../../../src/core/study/fields.ts";

const run = (id) => newRun({ id, name: id, added: Number(id === "b"), topics: 2 });
const STUDIES = [{ ...newStudy({ id: "s", name: "Study", coder: "me", opened: 0 }), runs: [run("a")] }];

const id = fc.constantFrom("a", "b");
const ids = fc.uniqueArray(id);
const text = fc.option(fc.string({ maxLength: 2 }));
const kind = (type, fields) =>
  fc.record({ study: fc.constant("s"), type: fc.constant(type), ...fields }, { noNullPrototype: true });
const change = fc.oneof(
  kind("decide", { run: id, topics: fc.dictionary(fc.constantFrom("0", "1"), fc.record({ label: text, note: text })) }),
  kind("stop", { words: fc.uniqueArray(fc.tuple(id, fc.option(fc.boolean())), { selector: ([word]) => word }) }),
  kind("add-run", { value: id.map(run) }),
  kind("remove-run", { run: id }),
  kind("set-run", { run: id, fields: fc.record({ name: fc.string() }) }),
  kind("put-files", { run: id, files: ids.map((all) => all.map((each) => ({ id: each }))) }),
  kind("remove-files", { run: id, ids }),
  fc.tuple(ids, ids).map(([runs, files]) => ({
    type: "set-corpus",
    study: "s",
    runs,
    corpus: versionOf({ ...NO_CORPUS, textFiles: files }),
    files: files.map((each) => ({ id: each })),
  })),
  kind("put-coding", { run: id, coding: fc.record({ id, topics: fc.constant({}) }) }),
  kind("borrow", { run: id, first: fc.dictionary(fc.constantFrom("0", "1"), fc.constantFrom("keep", "", null)) }),
  kind("remove-coding", { run: id, id }),
  kind("dispute", { run: id, add: ids, remove: fc.constant([]) }),
  kind("dispute", { run: id, add: fc.constant([]), remove: ids }),
);

/** The order of words, files and differences carries no meaning. */
const contents = ([{ stoplist, files, corpora, runs }]) => ({
  words: new Map(stoplist),
  files: new Set(files),
  corpora: new Set(corpora),
  runs: runs.map((each) => ({ ...each, files: new Set(each.files), disputed: new Set(each.disputed) })),
});

test("any changes can be undone, and making one twice is making it once", () => {
  const property = fc.property(fc.array(change), fc.array(change, { minLength: 1 }), (history, changes) => {
    const before = applyChanges(STUDIES, history);
    const after = applyChanges(before, changes);
    expect(contents(applyChanges(after, inverseOf(before, changes)))).toEqual(contents(before));
    expect(contents(applyChanges(after, changes.slice(-1)))).toEqual(contents(after));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
