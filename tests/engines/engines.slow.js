// The paths on which browsers differ: workers, storage, WebAssembly, and pages that are opened from a disk.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder, serve, topicscope } from "../support/command.js";
import { docxOf, pdfOf, proseLines, run as inWord, zipOf } from "../support/documents.js";
import { largeState } from "../support/largeState.js";
import { fixture, inProject, plain } from "../support/paths.js";
import { workbook } from "../support/workbook.js";
import { ENGINES, isInstalled } from "./drivers.js";

const PATIENCE = { timeout: 30_000, interval: 150 };
const STANDALONE = pathToFileURL(inProject("dist/page/standalone.html")).href;
const [first] = JSON.parse(readFileSync(plain("expected.json"), "utf8")).topics;

/** These run in the page. */
const inPage = {
  read: (selector) => {
    window.faults ??= (addEventListener("error", ({ message }) => window.faults.push(message)), []);
    const element = document.querySelector("[aria-busy=true]") ? null : document.querySelector(selector);
    return element?.value ?? element?.textContent ?? "";
  },
  click: (name) => {
    const control = [...document.querySelectorAll("button, a")].find((each) =>
      each.textContent.trim().startsWith(name),
    );
    control?.click();
    return Boolean(control);
  },
  type: (selector, text) => {
    const input = document.querySelector(selector);
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(input, text);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  },
  fill: (name, text) => {
    const { control } = [...document.querySelectorAll("label")].find((each) => each.textContent.startsWith(name));
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(control, text);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  },
  press: (within, name) => {
    const button = [...document.querySelectorAll(`${within} button:enabled`)].find((each) => each.textContent === name);
    button?.click();
    return Boolean(button);
  },
  select: (selector, value) => {
    const select = document.querySelector(selector);
    select.value = value;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  },
  // Unlike `read`, it does not wait until the page is idle.
  peek: (selector) => document.querySelector(selector)?.textContent ?? "",
  // Four cores, and a list of the threads that are started.
  watchThreads: () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
    window.threads = [];
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        window.threads.push(options?.name);
      }
    };
  },
  threads: () => window.threads,
  show: (route) => void (location.hash += `&${route}`),
  // A download would open a dialog of the browser's own.
  keepSaved: () => addEventListener("click", (event) => event.target.download && event.preventDefault()),
  faults: () => [
    ...(window.faults ?? []),
    ...Array.from(
      document.querySelectorAll("[role=alert], .notice.warning, .dock .warning"),
      (each) => each.textContent,
    ),
  ],
};

function testIn({ launch }) {
  const scratch = scratchFolder();
  let browser, site;
  const run = (name, ...args) => browser.execute(`return (${inPage[name]})(...arguments)`, args);
  const shown = (selector) => expect.poll(() => run("read", selector), PATIENCE);
  const click = (name) => expect.poll(() => run("click", name), PATIENCE).toBe(true);
  const press = (within, name) => expect.poll(() => run("press", within, name), PATIENCE).toBe(true);
  const LABEL = '[aria-label="Label for topic 0"]';

  async function openAfresh(url) {
    await browser.goto("about:blank");
    await browser.goto(url);
    await shown("main").not.toBe("");
  }

  async function train(state, fields) {
    await browser.choose(state);
    await shown("h1").toContain("to judge");
    await run("show", "view=train");
    await shown("main").toContain("Iterations");
    for (const [name, text] of Object.entries(fields)) await run("fill", name, text);
    await press("main", "Train");
  }

  beforeAll(async () => void ([browser, site] = await Promise.all([launch(), serve()])));
  afterEach(async () => expect(await run("faults")).toEqual([]));
  afterAll(async () => {
    site?.stop();
    await browser?.close();
    scratch.remove();
  });

  test("opens a state, keeps it and a label over a reload, and follows a link", async () => {
    await openAfresh(site.url);
    await browser.choose(plain("state.gz"));
    await shown("tbody tr").toContain(first.p.toFixed(3));
    await run("type", LABEL, "Mine");
    await shown(LABEL).toBe("Mine");
    expect(await run("faults")).toEqual([]);
    await browser.reload();
    await shown(LABEL).toBe("Mine");
    await run("show", "view=map");
    await shown("main svg").toContain("Mine");
    await click("Share");
    await shown("dialog input[readonly]").toContain("data=");
    // Under another name the same server is another site, whose storage is empty.
    await openAfresh((await run("read", "dialog input[readonly]")).replace("127.0.0.1", "localhost"));
    await shown("main svg").toContain("Mine");
  });

  test("opens an exported file from the disk, reads the files that are chosen in it, and saves", async () => {
    await topicscope("export", plain("state.gz"), "--documents", "-o", scratch.at("report.html"));
    await openAfresh(pathToFileURL(scratch.at("report.html")).href);
    await shown("tbody tr").toContain(first.words[0]);
    writeFileSync(
      scratch.at("labels.xlsx"),
      workbook([
        ["topic", "label"],
        [0, "From a workbook"],
      ]),
    );
    await run("show", "view=files");
    await shown("h1").not.toContain("to judge");
    await browser.choose(scratch.at("labels.xlsx"));
    await click("Topics");
    await shown(LABEL).toBe("From a workbook");
    await click("Share");
    await run("keepSaved");
    await click("Download project file");
    await shown("dialog .stack .controls [role=status]").toContain("Saved");
    await click("Close");
  });

  test("fetches the libraries that read documents", async () => {
    const documents = {
      "sea.pdf": pdfOf([{ lines: proseLines(0) }]),
      "land.docx": docxOf(proseLines(1).map(inWord)),
      "coast.rtf": `{\\rtf1 ${proseLines(2).join(" ")}}`,
      "farm.md": `---\ntitle: Farm\n---\n${proseLines(3).join(" ")}`,
    };
    writeFileSync(scratch.at("documents.zip"), zipOf(documents));
    await openAfresh(`${site.url}#view=start`);
    await browser.choose(scratch.at("documents.zip"));
    await shown("main").toContain("4 texts");
    await click("Train");
    await shown("tbody").toContain("harbour");
  });

  // The workers are the same as on a host, and a browser allows them less on a disk.
  describe("from a disk", () => {
    const openStart = () => openAfresh(`${STANDALONE}#view=start`);

    test("repairs a topic as the command does", async () => {
      const state = plain("state.gz");
      const { stdout } = await topicscope("train", state, "--merge", "0,1", "-o", scratch.at("repaired"));
      await openStart();
      await browser.choose(state);
      await shown("tbody tr").toContain(first.p.toFixed(3));
      await run("show", "view=topic&topic=0");
      await click("Repair this topic");
      await shown("dialog .halves").toContain(first.words[0]);
      await press("dialog", "Merge");
      await shown("dialog").toContain("Merge with");
      await run("select", "dialog select", "1");
      await click("Apply now");
      await shown(".repair-result").toContain(stdout.split("\n")[0]);
      await click("Keep");
      await shown("h1").toContain("Topic 12");
    });

    test("trains on two threads, to the topics of the command's one", async () => {
      const flags = ["--topics=5", "--seed=7", "--iterations=20", "--threads=1"];
      const state = scratch.at("state.txt");
      writeFileSync(state, largeState());
      await topicscope("train", state, ...flags, "-o", scratch.at("runs"));
      const { stdout } = await topicscope("metrics", scratch.at("runs/k5-seed7"), "--format=json");
      await openStart();
      await run("watchThreads");
      await train(state, { Topics: "5", "First seed": "7", Iterations: "20" });
      await shown("table[aria-label=Matches]").not.toBe("");
      expect(await run("threads")).toEqual(expect.arrayContaining(["trainer", "helper"]));
      await click("Topics");
      for (const { tokens } of JSON.parse(stdout).topics)
        await shown("tbody").toContain(tokens.toLocaleString("en-US"));
    });

    test("goes on training after a reload", async () => {
      const training = () => expect.poll(() => run("peek", "main [aria-label=Training]"), PATIENCE);
      await openStart();
      await train(fixture("models/paths-with-spaces/state.gz"), { "First seed": "7", Iterations: "1,000,000" });
      await training().toMatch(/Iteration (\d{3}|\d+,\d{3}) of/);
      await browser.reload();
      await expect.poll(() => run("peek", ".dock"), PATIENCE).toMatch(/goes on from iteration [\d,]+\./);
      await training().toMatch(/Iteration [\d,]+ of/);
      await click("Stop and keep");
      await shown("table[aria-label=Matches]").not.toBe("");
    });
  });

  test("says that an exported file is cut off, wherever it ends", async () => {
    await topicscope("export", plain("state.gz"), "-o", scratch.at("whole.html"));
    const whole = readFileSync(scratch.at("whole.html"));
    for (const size of [20_000, whole.length >> 1, whole.length - 2_000]) {
      writeFileSync(scratch.at(`${size}.html`), whole.subarray(0, size));
      await browser.goto(pathToFileURL(scratch.at(`${size}.html`)).href);
      await shown("#root").toContain("is cut off");
    }
    await browser.goto("about:blank");
  });
}

for (const engine of ENGINES) describe.skipIf(!isInstalled(engine))(engine.name, () => testIn(engine));
