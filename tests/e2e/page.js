import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { drop, settled } from "../support/browser.js";
import { serve } from "../support/command.js";

export { expect };
export { drop, settled, show } from "../support/browser.js";
export { example, fixture, plain } from "../support/paths.js";

const DESKTOP = { width: 1280, height: 900 };

/** Fetching every script ahead is a third of the cost of a visit, and matters only once the server has gone. */
const fetchOnDemand = () =>
  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll("link[rel=later]")) link.remove();
  });

/** A page in a clean profile, whose console errors and requests to other computers are added to `faults`. */
async function watchedPage(browser, faults, { init, fetchesAhead, ...options } = {}) {
  // Nobody sees the pixels, and the layout is the same with fewer.
  const context = await browser.newContext({ viewport: DESKTOP, deviceScaleFactor: 0.5, ...options });
  context.on("console", (message) => /error|warning/.test(message.type()) && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
  if (!fetchesAhead) await context.addInitScript(fetchOnDemand);
  if (init) await context.addInitScript(init);
  return context.newPage();
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const { url, stop } = await serve();
      await provide(url);
      stop();
    },
    { scope: "worker" },
  ],

  /** Console errors that a test expects, such as the browser's own report of a 404. */
  allowedErrors: [undefined, { option: true }],

  /** Opens an address in a clean profile. Any console error, or request to another computer, fails the test. */
  visit: async ({ browser, site, allowedErrors }, provide) => {
    const [faults, pages] = [[], []];
    await provide(async (url = site, options) => {
      const page = await watchedPage(browser, faults, options);
      pages.push(page);
      if (url !== null) await follow(page, new URL(url, site).href);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults.filter((fault) => !allowedErrors?.test(fault))).toEqual([]);
  },

  page: async ({ visit }, provide) => provide(await visit()),

  openExample: [
    async ({ browser }, provide) => {
      const faults = [];
      await provide({ page: await watchedPage(browser, faults), faults });
    },
    { scope: "worker" },
  ],

  /** Shows a route in the example, which is opened once for many tests. They must leave it as they found it. */
  inExample: async ({ openExample: { page, faults }, site }, provide) => {
    const go = (route) => follow(page, `${site}#example=sotu&${route}`);
    await provide(async (route, viewport = DESKTOP) => {
      await page.setViewportSize(viewport);
      await go(route);
      return page;
    });
    // A view of no interest, so that the next test's starts afresh.
    await go("view=words");
    expect(faults.splice(0)).toEqual([]);
  },
});

export async function follow(page, url) {
  await page.goto(url);
  await settled(page);
  return page;
}

/** Waits until all is stored, which a user's hand is too slow to get ahead of. */
export async function reload(page) {
  await settled(page);
  await page.reload();
  await settled(page);
}

export async function open(page, ...files) {
  await drop(page, ...files);
  await settled(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const table = (page, name = "Topics") => page.getByRole("table", { name, exact: true });
export const rows = (page, name) => table(page, name).locator("tbody tr[aria-rowindex]");
export const ids = async (page) => (await rows(page).locator("td:first-child").allTextContents()).map(Number);
export const heading = (page) => page.getByRole("heading", { level: 1 });
export const facts = (page) => page.getByRole("list", { name: "Model facts" });
export const notices = (page) => page.getByRole("region", { name: "Notices" });
export const studies = (page) => page.getByRole("region", { name: "Your studies" }).getByRole("listitem");
/** The first button of a listed study has its name, which may hold today's date. */
export const openStudy = (study) => study.getByRole("button").first().click();
export const runs = (page) => page.getByRole("combobox", { name: "Run", exact: true }).getByRole("option");
export const chooseRun = async (page, name) => {
  await page.getByRole("combobox", { name: "Run", exact: true }).selectOption(name);
  await settled(page);
};
export const openStudyMenu = (page) => page.getByRole("button", { name: /^Study: / }).click();

const SECTION_OF = {
  Compare: "Runs",
  Stoplist: "Runs",
  Train: "Runs",
  Documents: "Corpus",
  Words: "Corpus",
  Trends: "Corpus",
  Differences: "Corpus",
  Tree: "Charts",
  Coders: "Write-up",
};

/** Goes to a view by the menus. */
export async function goTo(page, name) {
  if (name === "Files") {
    await openStudyMenu(page);
    await link(page, "Files and names").click();
  } else {
    await link(page.getByRole("navigation", { name: "Sections" }), SECTION_OF[name] ?? name).click();
    if (SECTION_OF[name]) await link(page.getByRole("navigation", { name: "Views" }), name).click();
  }
  await settled(page);
}

export async function learn(page, name) {
  await button(page, "Learn").click();
  await link(page.getByRole("navigation", { name: "Sections" }), name).click();
  await settled(page);
}

/** Clicks, and keeps the file that this saves. */
export async function download(locator, name) {
  const [saved] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  const path = test.info().outputPath(name ?? saved.suggestedFilename());
  await saved.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

export const offline = (visit, path) => visit(pathToFileURL(path).href, { offline: true });

/** Returns the dialog once its code has come. */
export async function openShare(page) {
  await button(page.locator("header"), "Share").click();
  const dialog = page.locator("dialog[open]");
  await dialog.waitFor();
  return dialog;
}

/** Downloads the single HTML file, under `name` if one is given. */
export async function singleFile(page, name, ...ticks) {
  const dialog = await openShare(page);
  for (const tick of ticks) await dialog.getByLabel(tick).check();
  const saved = await download(button(dialog, "Download single HTML file"), name);
  await page.keyboard.press("Escape");
  return saved.path;
}

/** The tests' page runs on this computer, where Share leads with the file. */
export async function openLinkSharing(page) {
  const dialog = await openShare(page);
  await dialog.getByText("Or send a link").click();
  return dialog;
}

export async function shareLink(page, ...ticks) {
  const dialog = await openLinkSharing(page);
  for (const tick of ticks) await dialog.getByLabel(tick).check();
  const field = dialog.getByLabel("Link", { exact: true });
  await expect(field).toHaveValue(/#/);
  const url = await field.inputValue();
  await page.keyboard.press("Escape");
  return url;
}

/** All that a view shows but its controls: its text, in order, and what is selected. */
export const displayed = (page) =>
  page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const control of copy.querySelectorAll(".tools, .banners, svg title")) control.remove();
    const selected = [...copy.querySelectorAll(".selected, [aria-current=true], [aria-sort]")];
    const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (texts.nextNode()) lines.push(texts.currentNode.data);
    return { lines, selected: selected.map((each) => each.ariaLabel ?? each.textContent) };
  });
