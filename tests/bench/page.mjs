import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { drop, launchOptions, settled } from "../support/browser.js";
import { peakMemory } from "./processes.mjs";

/** What a user does next, by the most that it should take. A text is a route; the rest are controls to click or fill. */
const STEPS = {
  table: {
    sort: { click: "th[aria-label=NPMI] button" },
    filter: { fill: "input[type=search]", text: "g" },
    topic: { click: "a.title" },
  },
  views: {
    documents: "view=topic&topic=7&tab=documents",
    pairs: "view=topic&topic=7&tab=pairs",
    related: "view=topic&topic=7&tab=related",
    relevance: "view=topic&topic=7&rank=relevance",
    frex: "view=topic&topic=7&rank=frex",
    search: "view=words&find=gov",
    word: "view=word&word=government",
    "rare word": "view=word&word=panama",
    list: "view=documents",
    document: "view=document&document=1234",
    stoplist: "view=stoplist",
    specialisation: "view=specialisation",
    scatter: "view=scatter",
  },
  map: { map: "view=map" },
};

function watch() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  addEventListener("drop", () => (window.droppedAt = performance.now()), true);
  // The comparison is asked for before the drop too, and again as soon as the second run has been scored.
  const post = Reflect.get(Worker.prototype, "postMessage");
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.argumentList?.some(({ value }) => value?.name === "comparison"))
      window.comparedAt ??= performance.now();
    post.call(this, message, ...rest);
  };
  /** Resolves with the time of the first frame in which nothing is left to wait for. */
  window.painted = (selector = "main") =>
    new Promise((done) => {
      const isReady = () => document.querySelector(selector) && !document.querySelector("[aria-busy=true]");
      // Polling would take processor time from the work that is timed.
      const changes = new MutationObserver(look);
      function look() {
        if (!isReady()) return changes.observe(document, { subtree: true, childList: true, attributes: true });
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => (isReady() ? done(performance.now()) : look())));
      }
      setTimeout(look);
    });
}

async function perform(step) {
  const start = performance.now();
  if (step.click) document.querySelector(step.click).click();
  else if (step.fill) {
    document.querySelector(step.fill).focus();
    document.execCommand("insertText", false, step.text);
  } else {
    history.pushState(null, "", `#model=${new URLSearchParams(location.hash.slice(1)).get("model")}&${step}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }
  return (await window.painted()) - start;
}

export async function rendererMemory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMemory(id) ?? NaN));
}

/** Seconds from asking for the comparison of two runs that have been read until it is painted. */
async function compare(page, other) {
  await page.evaluate(perform, "view=compare");
  await page.evaluate(() => (window.comparedAt = undefined));
  await drop(page, resolve(other));
  await page.waitForURL(/with=/, { timeout: 120_000 });
  return page.evaluate(async () => {
    while (!document.querySelector("table[aria-label=Matches]")) await new Promise((done) => setTimeout(done, 10));
    return (performance.now() - window.comparedAt) / 1000;
  });
}

/** Seconds from a reload until the table is painted. */
async function reopen(page) {
  await page.evaluate(perform, "view=topics");
  await page.reload();
  const milliseconds = await page.evaluate(() => window.painted("tbody tr[aria-rowindex], .start [role=status]"));
  if (await page.locator(".start").count()) throw new Error("The run was not kept.");
  return milliseconds / 1000;
}

/**
 * From the drop to the painted table, in a new browser, and then through the views if the model is to be explored.
 * With `isAtOnce`, the file is dropped as soon as the start screen is drawn.
 */
export async function inPage(url, path, { topWords, isExplored, isReopened, compared, isAtOnce }) {
  // A profile on the disk, as users have. Without one, all that is stored would be in memory.
  const profile = mkdtempSync(join(tmpdir(), "topicscope-"));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    viewport: { width: 1280, height: 900 },
  });
  try {
    const [page] = context.pages();
    await page.addInitScript(watch);
    // A browser that has just started keeps both cores busy for a moment.
    if (isAtOnce) await page.waitForTimeout(2000);
    await page.goto(url);
    await settled(page);
    if (!isAtOnce) await page.waitForTimeout(2000);
    await drop(page, resolve(path));
    let milliseconds = await page.evaluate(
      async () => (await window.painted("tbody tr[aria-rowindex], [role=alert]")) - window.droppedAt,
    );
    if (await page.getByRole("alert").count()) throw new Error(await page.getByRole("alert").textContent());
    if (topWords) milliseconds += await page.evaluate(perform, `words=${topWords}`);
    const result = {
      seconds: milliseconds / 1000,
      longestTask: await page.evaluate(() => window.longestTask),
      steps: {},
    };
    // A large state's tokens are stored now, which is no part of any step.
    if (isReopened) await page.waitForTimeout(8000);
    for (const [group, steps] of Object.entries(isExplored ? STEPS : {})) {
      result.steps[group] = {};
      for (const [name, step] of Object.entries(steps)) {
        await page.waitForTimeout(400);
        result.steps[group][name] = await page.evaluate(perform, step);
      }
    }
    result.memory = await rendererMemory(context.browser());
    if (compared) result.comparison = await compare(page, compared);
    if (isReopened) result.reopening = await reopen(page);
    return result;
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
}
