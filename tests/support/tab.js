// A browser with no browser: the real session, engine and storage, in one thread and over an IndexedDB in memory.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { clear, createStore, setMany } from "idb-keyval";
import { withoutBlanks } from "../../src/core/model/decisions.ts";
import { packCodings } from "../../src/core/stored/linkedCodings.ts";
import { LINK_MARK, LINK_NAME } from "../../src/core/stored/marks.ts";
import { shownDecisions } from "../../src/core/study/codings.ts";
import { DEFAULT_TICKS } from "../../src/core/study/plan.ts";
import { withoutCorpusFiles } from "../../src/core/study/versions.ts";
import { Runtime } from "../../src/session/edge/runtime.ts";
import { linkData, planLink, projectOf } from "../../src/session/edge/sending.ts";
import { routeToSend } from "../../src/session/routeToSend.ts";
import { isBusy, shownRun } from "../../src/session/select.ts";
import { newSession } from "../../src/session/types.ts";
import { BrowserCheckpoints } from "../../src/state/storage/checkpoints.ts";
import { BrowserStorage } from "../../src/state/storage/studies.ts";
import { oldSources } from "../../src/state/storage/version1.ts";
import { newEngine } from "../../src/worker/engine.ts";
import { repairToFiles } from "../../src/worker/repairer.ts";
import { Trainer } from "../../src/worker/trainer.ts";
import { lend } from "../../src/worker/lentFiles.ts";
import { withoutBlobs } from "../../src/worker/protocol.ts";
import { readSources } from "../../src/worker/readSources.ts";
import { stateOf } from "./models.js";
import { fixture, textOf } from "./paths.js";
import { upTo } from "./plain.js";

export const STORES = {
  studies: createStore("topicscope-studies", "records"),
  models: createStore("topicscope-models", "models"),
  training: createStore("topicscope-training", "records"),
  work: createStore("topicscope-work", "work"),
};

/** A fixture under its bare name or another, or a text. */
export const file = (path, name = basename(path)) => ({ name, blob: new Blob([readFileSync(fixture(path))]) });
export const textFile = (name, text) => ({ name, blob: new Blob([text]) });

/** Twelve topics in 600 tokens, for stories in which the model plays no part. */
export const SMALL_STATE = textFile(
  "state.txt",
  stateOf(
    upTo(24).map((d) =>
      upTo(25).map((i) => (i < 20 ? [`w${d % 12}x${(i * i + d) % 17}`, d % 12] : ["the", (d + i) % 12])),
    ),
    { alpha: upTo(12).map(() => 0.1) },
  ),
);

/** One of MALLET's runs in fixtures/study, on only its first documents. */
export const shortRun = (name) =>
  textFile(`paper/${name}/state.txt`, textOf(fixture(`study/${name}/state.gz`)).split(/^(?=50 )/m, 1)[0]);

/** The event that orders some runs, by default on the open run's tokens. */
export function trainingOrder(tab, samplings, { stoplist = [], source, opens = "runs", atOnce = 1 } = {}) {
  const { study, run } = tab.placed ?? {};
  source ??= { kind: "state", study: study.id, run: run.id, handle: tab.session.opened.get(run.id).handle, stoplist };
  return { type: "training-ordered", order: { source, samplings, opens, atOnce } };
}

let ticks = 0;
const newId = () => `id${++ticks}x`;

function gather(origin, embedded) {
  const one = (kind, name, ...content) => [
    { source: { kind, id: newId(), name }, blob: new Blob(content), options: {} },
  ];
  if (origin.kind === "version 1") return oldSources(origin.key, newId);
  if (origin.kind === "embedded") return one("embedded", embedded.name, embedded.blob);
  return one("file", LINK_NAME, LINK_MARK, new URLSearchParams(origin.address).get("data"));
}

/** `read` gains the name of every source that is read. */
function newWorkers(read) {
  const engine = newEngine();
  return {
    async read(sources) {
      read.push(...sources.map(({ source }) => source.name));
      return engine.receive(await readSources(withoutBlobs(sources), lend(sources.map(({ blob }) => blob)), {}));
    },
    engine: async (method, ...args) => engine[method](...args),
    end() {},
  };
}

/** Its keys are its items, as in localStorage. */
class Marks {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Web Locks, for a tab that gives up its own when it is closed. `queues` has the last request for each name. */
const locksOf = (queues, closed) => ({
  request(name, hold) {
    const turn = Promise.resolve(queues.get(name)).then(() => Promise.race([hold(), closed]));
    queues.set(name, turn);
    return turn;
  },
});

class Tab {
  read = [];
  history = [];
  persistRequests = 0;

  constructor(profile, fragment, embedded) {
    const storage = new BrowserStorage(() => {
      for (const tab of profile.tabs) if (tab !== this) tab.dispatch({ type: "changed-elsewhere" });
    });
    const sync = storage.sync.bind(storage);
    storage.sync = (...request) => (profile.isForbidden ? Promise.reject(new Error("Forbidden")) : sync(...request));
    this.profile = profile;
    this.embedded = embedded;
    this.history.push(fragment);
    const closed = new Promise((resolve) => (this.onClose = resolve));
    this.checkpoints = new BrowserCheckpoints(locksOf(profile.locks, closed), profile.marks);
    const ports = {
      ...newWorkers(this.read),
      moreWorkers: () => newWorkers(this.read),
      newTrainer: async () => Object.assign(new Trainer(), { end() {} }),
      checkpoints: async () => this.checkpoints,
      repair: (parent, terms, _signal, ...listeners) => repairToFiles(structuredClone(parent), terms, ...listeners),
      storage,
      gather: async (origin) => ({ sources: await gather(origin, embedded) }),
      navigate: ({ fragment: next, how }) => this.history.splice(how === "push" ? Infinity : -1, 1, next),
      persist: () => this.persistRequests++,
      author: () => profile.author ?? "",
      unfiled: { keepTexts() {}, keepDrop() {}, restore: async () => ({}) },
      newId,
      now: () => Date.UTC(2026, 0, 15, 12) + ++ticks,
    };
    this.runtime = new Runtime(newSession(fragment, embedded !== undefined), ports, (session) =>
      this.onChange?.(session),
    );
  }

  get session() {
    return this.runtime.session;
  }
  get placed() {
    return shownRun(this.session);
  }
  get summary() {
    return this.session.opened.get(this.session.shown?.run)?.summary;
  }
  get decisions() {
    return withoutBlanks(shownDecisions(this.placed));
  }
  get told() {
    return this.session.notices
      .flatMap(({ text, details = [], differences = [] }) => [text, ...details, ...differences])
      .join("\n");
  }

  dispatch(event) {
    this.runtime.dispatch(event);
  }
  async act(event) {
    this.dispatch(event);
    await this.profile.settled();
    return this;
  }
  async drop(files, purpose = "open") {
    this.runtime.drop([files].flat(), purpose);
    await this.profile.settled();
    return this;
  }
  go = (changes) => this.act({ type: "go", changes, how: "push" });
  place = (placement) => this.act({ type: "placed", placement });
  edit = (changes, more) => this.act({ type: "edited", changes, ...more });
  /** For changes to the open run. */
  change = (change, more) => this.edit([{ study: this.placed.study.id, run: this.placed.run.id, ...change }], more);
  decide = (topics, key) => this.change({ type: "decide", topics }, { key });
  remove(name) {
    const { run, study } = this.placed;
    const idsIn = ({ files }) => files.filter((each) => each.name === name).map(({ id }) => id);
    if (idsIn(run).length === 0) return this.edit([withoutCorpusFiles(this.placed, idsIn(study))]);
    return this.change({ type: "remove-files", ids: idsIn(run) });
  }
  /** Presses a notice's button. */
  press(name) {
    const [found] = this.session.notices.flatMap((notice) =>
      (notice.actions ?? []).filter((action) => action.name.startsWith(name)).map((action) => ({ notice, action })),
    );
    if (!found) throw new Error(`No notice offers “${name}”: ${this.told}`);
    return this.act({ type: "notice-acted", ...found });
  }
  back() {
    this.history.pop();
    return this.act({ type: "navigated", fragment: this.history.at(-1) });
  }
  close() {
    this.profile.tabs.delete(this);
    this.onClose();
  }
  reload() {
    this.close();
    return this.profile.open(this.history.at(-1), this.embedded);
  }

  async ask(name, choice = {}) {
    const { handle } = this.session.opened.get(this.session.shown.run);
    return (await this.runtime.ports.engine("ask", handle, { name, choice })).answer;
  }
  /** Opens Compare on another run, and gives its answer. */
  async compare({ id }) {
    const { opened, shown } = (await this.go({ with: id })).session;
    const [own, other] = [shown.run, id].map((each) => opened.get(each).handle);
    return (await this.runtime.ports.engine("ask", own, { name: "comparison", choice: {} }, other)).answer;
  }
  async link(questions = [], ticked = DEFAULT_TICKS.others) {
    const plan = planLink(this.runtime, { audience: "others", ticked });
    const data = await linkData(this.runtime, plan, { questions, allWords: false });
    const { route } = routeToSend(this.session, plan);
    return `#${new URLSearchParams([...route, ["labels", packCodings(plan.runs[0])], ["data", data]])}`;
  }
  /** As Share makes it, unless the audience is `self`. */
  async project(
    name,
    { audience = "others", documents, ticked = DEFAULT_TICKS[audience], questions = [], ...rest } = {},
  ) {
    const sending = { audience, ticked: documents ? [...ticked, "documents"] : ticked, ...rest };
    const { bytes, plan } = await projectOf(this.runtime, sending, questions);
    await this.profile.settled();
    return { name, blob: new Blob([bytes]), list: plan.list };
  }
}

/** An empty browser. It takes the place of the last one, whose tabs must not be used again. */
export async function newProfile() {
  await Promise.all(Object.values(STORES).map(clear));
  const profile = {
    tabs: new Set(),
    locks: new Map(),
    marks: new Marks(),
    async settled() {
      do await setImmediate();
      while (
        [...profile.tabs].some(
          ({ session }) => isBusy(session) || session.scoring || session.repairing || session.trainings.length > 0,
        )
      );
    },
    open(fragment = "", embedded) {
      const tab = new Tab(profile, fragment, embedded);
      profile.tabs.add(tab);
      return tab.act({ type: "changed", changes: [] });
    },
  };
  return profile;
}

export const newTab = async (...files) => {
  const tab = await (await newProfile()).open();
  return files.length > 0 ? tab.drop(files) : tab;
};

/** A browser that holds a frozen store, whose files are in base64, and the studies in it. */
export async function profileWith(json) {
  const profile = await newProfile();
  const records = Object.entries(JSON.parse(json));
  const bytesOf = (base64) => Uint8Array.from(Buffer.from(base64, "base64")).buffer;
  await setMany(
    records.map(([key, value]) => [key, key.startsWith("file ") ? bytesOf(value) : value]),
    STORES.studies,
  );
  return { profile, studies: records.flatMap(([, value]) => value.study ?? []) };
}
