// Walks the records of all stored fields. A new one is tested here with no further step.
import { get, set } from "idb-keyval";
import { beforeAll, describe, expect, test } from "vitest";
import { applyChanges, inverseOf, setRun, setStudy } from "../../src/core/study/changes.ts";
import { DISCLOSURES, RUN_FIELDS, STUDY_FIELDS } from "../../src/core/study/fields.ts";
import { textInFile, textInLink } from "../support/exports.js";
import { newTab, SMALL_STATE, STORES } from "../support/tab.js";

/** A value that fits a schema and is no default. Each of its texts is the marker. */
function sampleOf(schema, marker) {
  const inner = (each) => sampleOf(each, marker);
  const samples = {
    string: () => marker,
    number: () => 7,
    boolean: () => true,
    literal: () => schema.literal,
    picklist: () => schema.options[0],
    custom: () => [marker, "lines", "names", 7, true, [marker], [7, 7, 7], { 7: "number" }].find(schema.check),
    array: () => [inner(schema.item)],
    tuple: () => schema.items.map(inner),
    record: () => ({ 7: inner(schema.value) }),
    object: () => Object.fromEntries(Object.entries(schema.entries).map(([key, each]) => [key, inner(each)])),
  };
  if (schema.wrapped) return inner(schema.wrapped);
  return (samples[schema.type] ?? (() => inner(schema.options[0])))();
}

/** These make up the model and its decisions, which leave as `planExport` says and have stories of their own. */
const PLANNED = {
  run: "id name topics firstTopic fingerprints files corpus settings own firstVerdicts frozen continues received".split(
    " ",
  ),
  study: "id name coder stoplist files corpora runs".split(" "),
};

const markerOf = (key) => `Z${key}Z`;
const keysOf = (fields, isWanted) => Object.keys(fields).filter((key) => isWanted(fields[key], key));
const samplesOf = (fields, isWanted) =>
  Object.fromEntries(keysOf(fields, isWanted).map((key) => [key, sampleOf(fields[key].schema, markerOf(key))]));

test("what stays in the browser is as it was decided", () => {
  const stays = ({ leavesWith }) => !leavesWith;
  expect(keysOf(RUN_FIELDS, stays)).toEqual(
    expect.arrayContaining(["hosted", "accepted", "exported", "awaitsCoder", "collected", "repaired"]),
  );
  const boxes = ["handIns", "game", "games", "step", "confirmed"].map((key) => RUN_FIELDS[key].leavesWith);
  expect(boxes).toEqual(["handIns", "answers", "answers", "answers", "documents"]);
});

describe.each([
  ["run", RUN_FIELDS, setRun],
  ["study", STUDY_FIELDS, ({ study }, fields) => setStudy(study, fields)],
])("every field of a %s", (owner, fields, setting) => {
  const withValues = ({ study, run }, values) =>
    owner === "run" ? { ...study, runs: [{ ...run, ...values }] } : { ...study, ...values };
  // An unread run would be fetched.
  const values = samplesOf(fields, (_, key) => !PLANNED[owner].includes(key) && key !== "unread");
  const leaving = keysOf(fields, ({ leavesWith }) => leavesWith);
  const pick = (from, keys) => Object.fromEntries(keys.map((key) => [key, from[key]]));
  const sent = new Map();
  let fresh;

  async function rewrite(study) {
    const key = `study ${study.id}`;
    await set(key, { ...(await get(key, STORES.studies)), revision: 1, study }, STORES.studies);
  }

  beforeAll(async () => {
    const first = await newTab(SMALL_STATE);
    fresh = first.placed;
    await rewrite(withValues(fresh, values));
    const tab = await first.reload();
    for (const box of [undefined, ...DISCLOSURES]) {
      const ticked = DISCLOSURES.filter((each) => each !== box);
      const project = await tab.project("p.topicscope", { audience: box ? "others" : "self", ticked });
      const text =
        textInFile(new Uint8Array(await project.blob.arrayBuffer())) + textInLink(await tab.link([], ticked));
      sent.set(box, { project, text });
    }
  });

  test("comes back from the browser's storage", async () => {
    const tab = await newTab(SMALL_STATE);
    // A corpus must be in a language, and the samples of runs are made apart.
    const study = withValues(
      tab.placed,
      samplesOf(fields, (_, key) => !["id", "runs", "corpora"].includes(key)),
    );
    await rewrite(study);
    expect((await tab.profile.open()).session.studies).toEqual([study]);
  });

  test("that is set whole can be undone", () => {
    const settable = samplesOf(fields, ({ setBy }) => !setBy);
    const changes = [setting(fresh, settable)];
    const after = applyChanges([fresh.study], changes);
    expect(after).toEqual([withValues(fresh, settable)]);
    expect(applyChanges(after, inverseOf([fresh.study], changes))).toEqual([fresh.study]);
  });

  test("leaves only as its record says", () => {
    const marked = Object.keys(values).filter((key) => JSON.stringify(values[key]).includes(markerOf(key)));
    expect(marked.length).toBeGreaterThan(0);
    for (const [box, { text }] of sent) {
      const allowed = marked.filter((key) => leaving.includes(key) && fields[key].leavesWith !== box);
      expect(
        marked.filter((key) => text.includes(markerOf(key))),
        `without ${box}`,
      ).toEqual(allowed);
    }
  });

  test("that leaves comes back from a project, and leaves a known value alone unless its record joins them", async () => {
    for (const box of new Set([undefined, ...leaving.map((key) => fields[key].leavesWith)])) {
      const held = leaving.filter((key) => fields[key].leavesWith !== box);
      const { placed } = await newTab(sent.get(box).project);
      expect(pick(placed[owner], leaving)).toEqual({ ...pick(fresh[owner], leaving), ...pick(values, held) });
    }
    const { placed } = await (await newTab(SMALL_STATE)).drop(sent.get(undefined).project);
    const kept = leaving.filter((key) => !fields[key].joins);
    expect(pick(placed[owner], kept)).toEqual(pick(fresh[owner], kept));
  });
});
