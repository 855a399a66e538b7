// Five rules, over random stories of a returning user. The expected values are kept here, apart from the session.
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { accept, openDifferences } from "../../src/core/study/codings.ts";
import { DISCLOSURES } from "../../src/core/study/fields.ts";
import { allRuns, filesOf, findRun } from "../../src/core/study/study.ts";
import { planLink } from "../../src/session/edge/sending.ts";
import { routeToRun } from "../../src/session/route.ts";
import { routedOther, visibleRun } from "../../src/session/select.ts";
import { textInFile, textInLink } from "../support/exports.js";
import { stateOf } from "../support/models.js";
import { upTo } from "../support/plain.js";
import { newTab, textFile } from "../support/tab.js";

const TOPICS = upTo(3);
const WORDS = "war peace gold coin ship port law court farm corn rail road tax debt vote".split(" ");

/** Every text, name, value and label has a marker, which begins with Z. */
const NAMES = ["ash", "birch", "cedar", "elm", "fir", "oak"].map((tree) => `ZNAME-${tree}`);
const parties = (name, first) =>
  textFile(name, `name,party\n${NAMES.map((each, d) => `${each},ZVALUE-${d < first ? "Whig" : "Tory"}\n`).join("")}`);

/** Three small runs of one size, so that only their contents tell them apart. Each has a state, keys, a table and texts. */
const MODELS = upTo(3).map((model) => {
  const documents = upTo(6).map((d) =>
    upTo(8 + d * (model + 1)).map((i) => [
      `${WORDS[(i * 7 + d) % 15]}${model}`,
      (i * i + d * (model + 1) + (i >> model)) % 3,
    ]),
  );
  const tokens = documents.flat();
  const count = (among, topic, word) =>
    among.filter(([w, k]) => k === topic && (word === undefined || w === word)).length;
  const vocabulary = [...new Set(tokens.map(([word]) => word))].reverse();
  const top = (k) =>
    vocabulary.filter((word) => count(tokens, k, word)).sort((a, b) => count(tokens, k, b) - count(tokens, k, a));
  const shares = (own) => TOPICS.map((k) => (0.1 + count(own, k)) / (0.3 + own.length));
  return {
    state: stateOf(documents, { alpha: [0.1, 0.1, 0.1] }),
    keys: TOPICS.map((k) => `${k}\t0.1\t${top(k).join(" ")} \n`).join(""),
    table: documents.map((own, d) => `${d}\t${NAMES[d]}\t${shares(own).join("\t")}\n`).join(""),
    texts: documents.map((own, d) => `${NAMES[d]}\tx\t${own.map(([word]) => word).join(" ")} ZTEXT.\n`).join(""),
  };
});
const FILES = [
  ...MODELS.flatMap((forms, model) =>
    Object.entries(forms).map(([form, text]) => textFile(`${form}-${model}-ZFILE.txt`, text)),
  ),
  parties("years-ZFILE.csv", 3),
  parties("years-ZFILE.csv", 2),
  textFile("prices.csv", "fruit,price\nZUNUSED,3\n"),
  textFile("state.gz", ""),
  textFile("photo.png", "\0PNG"),
  textFile("labels-a-ZFILE.csv", "topic,label\n0,ZTHEIRS a\n1,ZTHEIRS a\n"),
  textFile("labels-b.csv", "topic,label\n1,ZTHEIRS b\n"),
];

const BEGINNING = [
  textFile("first/state", MODELS[0].state),
  textFile("second/state", MODELS[0].state.replace(/ 1$/gm, " 2").replace(/^([02] .*) 0$/gm, "$1 1")),
  textFile("texts-ZFILE.txt", MODELS[0].texts),
];

const links = [];
beforeAll(async () => {
  for (const [model, { state }] of MODELS.entries()) {
    const tab = await (
      await newTab(textFile("state", state))
    ).decide({ 0: { label: `ZTHEIRS ${model}` }, 2: { label: "ZTHEIRS" } });
    links.push(await tab.link());
    await tab.drop([textFile("texts-ZFILE.txt", MODELS[model].texts), parties("years-ZFILE.csv", 4)]);
    FILES.push(await tab.project(`project-${model}.topicscope`, { documents: model === 0 }));
  }
});

const pick = fc.nat(59);
const action = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      type: fc.constantFrom("add", "add", "open", "compare"),
      files: fc.array(pick, { minLength: 1, maxLength: 3 }),
      pick,
    }),
  },
  { weight: 4, arbitrary: fc.record({ type: fc.constant("edit"), pick }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant("share"), ticked: fc.subarray([...DISCLOSURES]), pick }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant("other run"), pick }) },
  {
    weight: 7,
    arbitrary: fc.record({
      type: fc.constantFrom(
        "remove",
        "link",
        "own link",
        "undo",
        "reload",
        "second tab",
        "other tab",
        "settle",
        "back",
      ),
      pick,
    }),
  },
);

const among = (items, number) => items[number % items.length];
const holdings = (studies) =>
  new Set([
    ...allRuns(studies).flatMap(({ run }) => [
      run.id,
      ...[...run.files, ...run.received].map(({ id }) => `${run.id} ${id}`),
    ]),
  ]);

/** By marker: the line of the list that must announce it, and the boxes that allow it. */
const ANNOUNCED = {
  ZTEXT: [/whole:|documents in the view/, "documents"],
  ZNAME: [/whole:|documents in the view/, "documents"],
  ZFILE: [/whole:|documents in the view/, "documents"],
  ZVALUE: [/whole:|documents in the view|names of its groups/, "documents", "values"],
  ZMINE: [/Your labels/, "decisions"],
  ZTHEIRS: [/The decisions from/, "received"],
  ZUNUSED: [/^$/],
};

class Story {
  /** By run: what it last showed. */
  seen = new Map();
  /** The markers that were found in what was sent, so that the rule is known to have been tried. */
  static sent = new Set();

  /** By run: the labels that the user typed. */
  typed = new Map();
  /** By tab: how to take back each edit. */
  undos = new Map();
  settled = new Set();
  count = 0;

  constructor(tab) {
    this.tab = tab;
  }

  async drop({ type, files, pick: choice }) {
    const { tab } = this;
    if (type === "open") await tab.go({ view: "start" });
    const before = tab.session.studies;
    const given = [...new Set(files.map((number) => among(FILES, number)))];
    await tab.drop(given, type === "compare" ? "compare" : "open");
    const question = tab.session.questions[0]?.question;
    if (question)
      await tab.place(
        among(
          question.kind === "another run" ? ["this study", "compare", "new study"] : ["this run", "its run"],
          choice,
        ),
      );

    // Rule 3: a file is in a study or is named in a notice, and a change to a study that was there is told with its undo.
    const held = tab.session.studies.flatMap(filesOf).map(({ name }) => name);
    for (const { name } of given.filter((each) => /png|gz|prices/.test(each.name))) {
      const isRepeat = name === "prices.csv" && before.flatMap(filesOf).some((each) => each.name === name);
      const isInForm = tab.session.texts?.files.some((each) => each.name === name);
      if (!isRepeat && !isInForm) expect(tab.told).toContain(name);
    }
    for (const { name } of given.filter((each) => /^(keys|table)/.test(each.name))) {
      expect(held.includes(name) || tab.told.includes(name), name).toBe(true);
    }
    const earlier = holdings(before);
    const grown = holdings(tab.session.studies.filter(({ id }) => before.some((study) => study.id === id)));
    if ([...grown].some((each) => !earlier.has(each)))
      expect(tab.session.notices.some(({ undo }) => undo?.length > 0)).toBe(true);
  }

  // Rule 5: a marker appears in no export that does not list it.
  async share({ ticked, pick: choice }) {
    const { tab } = this;
    const where = ["party:ZVALUE-Whig", "party:ZVALUE-Tory"];
    const between = ["ZVALUE-Whig", "ZVALUE-Tory"];
    await tab.go({
      view: "differences",
      where,
      a: between[0],
      b: between[1],
      q: among(["ZMINE", "ZTHEIRS"], choice),
      find: "ZTEXT",
    });
    const questions = [
      { name: "metadata", choice: {} },
      { name: "trends", choice: { column: "party", measure: "theta", where } },
      { name: "differences", choice: { column: "party", between } },
      { name: "columnValues", choice: { column: "party" } },
      { name: "documents", choice: { text: "ZTEXT", where } },
      { name: "document", choice: { number: 1 } },
    ];
    const { blob, list } = await tab.project("sent", { ticked, questions });
    const sent = [
      [textInFile(new Uint8Array(await blob.arrayBuffer())), list],
      [textInLink(await tab.link(questions, ticked)), planLink(tab.runtime, { audience: "others", ticked }).list],
    ];
    const { study } = tab.placed;
    const names = [study, ...study.runs].map(({ name }) => name);
    for (const [text, lines] of sent) {
      const rest = names.reduce((all, name) => all.replaceAll(`"${name}"`, ""), text);
      for (const [marker, [announcement, ...boxes]] of Object.entries(ANNOUNCED).filter(([each]) =>
        rest.includes(each),
      )) {
        Story.sent.add(marker);
        expect(
          boxes.some((box) => ticked.includes(box)),
          marker,
        ).toBe(true);
        expect(lines.join("\n"), marker).toMatch(announcement);
      }
    }
    await tab.back();
  }

  // Rule 4: a run shows the same documents, metadata and measures until the user gives it files, or takes some away.
  async checkUnchanged(step, before, asked) {
    const { tab } = this;
    for (const { run } of allRuns(tab.session.studies)) {
      const earlier = findRun(before, run.id)?.run;
      const isAsked =
        asked.includes(run.id) || JSON.stringify(earlier?.files) !== JSON.stringify(run.files) || step.type === "undo";
      if (isAsked) this.seen.delete(run.id);
      else expect(run.corpus).toBe(earlier.corpus);
    }
    if (!visibleRun(tab.session)) return;
    const shows = {
      documents: await tab.ask("documents", {}),
      measures: tab.summary.topics.map(({ values }) => ({ ...values, stability: undefined })),
    };
    expect(shows).toEqual(this.seen.get(tab.placed.run.id) ?? shows);
    this.seen.set(tab.placed.run.id, shows);
  }

  remember(takeBack) {
    this.undos.set(this.tab.session.undos.at(-1), takeBack);
  }

  async play(step) {
    const { tab } = this;
    const placed = visibleRun(tab.session);
    const topic = among(TOPICS, step.pick);
    if (step.files) return this.drop(step);
    if (step.type === "link")
      return tab.history.push(among(links, step.pick)) && tab.act({ type: "navigated", fragment: tab.history.at(-1) });
    if (step.type === "reload") return (this.tab = await tab.reload());
    if (step.type === "second tab") return (this.tab = await tab.profile.open(tab.history.at(-1)));
    if (step.type === "other tab") return (this.tab = among([...tab.profile.tabs], step.pick));
    if (step.type === "back") return tab.history.length > 1 && tab.back();
    if (!placed) return;
    const { run } = placed;
    if (step.type === "share") return this.share(step);
    if (step.type === "other run") return tab.go(routeToRun(among(placed.study.runs, step.pick)));
    if (step.type === "own link") return (this.tab = await tab.profile.open(await tab.link()));
    if (step.type === "undo") {
      this.undos.get(tab.session.undos.at(-1))?.();
      return tab.act({ type: "undo" });
    }
    if (step.type === "remove" && run.files.length > 1)
      return tab.change({ type: "remove-files", ids: [among(run.files, step.pick).id] });
    if (step.type === "settle") {
      const kept = openDifferences(run).filter(({ own }) => own !== undefined);
      const keys = kept.flatMap((each) => each.others.map(({ value }) => `${run.id} ${each.topic} ${value}`));
      await tab.edit(accept(placed, { topics: {}, stoplist: [] }, kept));
      for (const key of keys) this.settled.add(key);
      return this.remember(() => keys.forEach((key) => this.settled.delete(key)));
    }
    if (step.type !== "edit") return;
    if (!this.typed.has(run.id)) this.typed.set(run.id, {});
    const labels = this.typed.get(run.id);
    const before = labels[topic];
    await tab.decide({ [topic]: (labels[topic] = { label: `ZMINE ${++this.count}` }) });
    this.remember(() => (before ? (labels[topic] = before) : delete labels[topic]));
  }

  async check(step, before) {
    const { tab } = this;
    const { studies, stored } = tab.session;
    expect(stored).toEqual(studies);
    // Rule 1: only removing takes anything away, and every file that is listed can be read again.
    const now = holdings(stored);
    if (step.type !== "remove") expect([...before].filter((each) => !now.has(each))).toEqual([]);
    const kept = await tab.runtime.ports.storage.keptSources();
    expect(stored.flatMap(filesOf).filter(({ source }) => !kept.includes(source.id))).toEqual([]);
    if (tab.placed?.run.files.some(({ kind, isChecked }) => kind === "state" && isChecked))
      expect(tab.summary.has.state).toBe(true);

    // Rule 2: one's own labels are exactly those that one typed, and what was settled is not raised on its own again.
    for (const { run } of allRuns(stored)) {
      expect(run.own).toEqual(this.typed.get(run.id) ?? {});
      for (const { topic, others } of openDifferences(run)) {
        const values = run.received.map(({ topics }) => topics[topic]?.label).filter(Boolean);
        expect(
          values.every((value) => this.settled.has(`${run.id} ${topic} ${value}`)),
          JSON.stringify(others),
        ).toBe(false);
      }
    }
    if (!tab.placed) return;
    // Where the user has typed nothing, the label shows that was opened last, of each sender's newest version.
    const { id, received } = tab.placed.run;
    const isOutdated = ({ coder, made = 0 }) => received.some((other) => other.coder === coder && other.made > made);
    const labels = Object.assign({}, ...received.filter((each) => !isOutdated(each)).map(({ topics }) => topics));
    expect(tab.decisions.topics).toEqual({ ...labels, ...this.typed.get(id) });
  }
}

test("nothing is lost, mixed or left unsaid", { timeout: 120_000 }, async () => {
  // Most steps need a run, so half of the stories begin with two that have the same documents, and their texts.
  const story = async (isBegun, steps) => {
    const played = new Story(await newTab(...(isBegun ? BEGINNING : [])));
    for (const step of steps) {
      const { stored } = played.tab.session;
      const open = visibleRun(played.tab.session)?.run.id;
      await played.play(step);
      await played.check(step, holdings(stored));
      const given =
        step.files || step.type === "remove"
          ? [open, played.tab.placed?.run.id, routedOther(played.tab.session)?.run.id]
          : [];
      await played.checkUnchanged(step, stored, given);
    }
  };
  await fc.assert(fc.asyncProperty(fc.boolean(), fc.array(action, { minLength: 10, maxLength: 30 }), story), {
    seed: 20260115,
    numRuns: 20,
    endOnFailure: true,
  });
  expect(Story.sent).toEqual(new Set(["ZFILE", "ZMINE", "ZNAME", "ZTEXT", "ZTHEIRS", "ZVALUE"]));
});
