// What must hold in every view. Each test passes through them once, and asks all its questions on the way.
import { serve } from "../support/command.js";
import { textOf } from "../support/paths.js";
import { upTo } from "../support/plain.js";
import { seriousFaults } from "./accessibility.js";
import { SMALL_STUDY, written } from "./files.js";
import { field, label, type } from "./labels.js";
import {
  button,
  displayed,
  download,
  expect,
  fixture,
  follow,
  goTo,
  link,
  notices,
  offline,
  open,
  openShare,
  openStudyMenu,
  plain,
  rows,
  shareLink,
  show,
  singleFile,
  test,
} from "./page.js";
import { heightOf, partButtons, savedSvg, widthOf } from "./saved.js";
import { forbidStorage } from "./storage.js";
import { forSmallModel, SCREENS, VIEWS } from "./views.js";

const LABELS = [
  "Reconstruction, suffrage and the federal enforcement of civil rights in the former Confederate states",
  "Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenauszahlungsstelle",
];
const OF_A_STUDY = [
  "view=compare&tab=carry",
  "view=topics&themes=1",
  "view=map&colour=theme",
  "view=topic&present=1",
  "present=join",
  "view=start",
];
const COLOURFUL = [
  "note=any",
  "view=topic&topic=26&tab=pairs",
  "view=compare",
  "view=decisions",
  "view=game&set=4&picks=3&step=1",
];

/** What sticks out of the screen with no way to scroll to it, and what sticks out of a chart. */
function stickingOut() {
  const isHeld = (element) => {
    for (let frame = element.parentElement; frame !== document.body; frame = frame.parentElement)
      if (getComputedStyle(frame).overflowX !== "visible") return true;
    return false;
  };
  return [...document.querySelectorAll("main :not(svg *), main svg text")].flatMap((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    const frame = element.ownerSVGElement?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    const isOut = width > 1 && (left < frame.left - 2 || right > frame.right + 2);
    return isOut && (element.ownerSVGElement || !isHeld(element))
      ? [`${element.tagName}: ${element.textContent.slice(0, 40)}`]
      : [];
  });
}

const expectNoFault = async (page, where, options) =>
  expect.soft(await seriousFaults(page, options), where).toEqual([]);

async function expectContrast(page, where) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectNoFault(page, `${where}, ${colorScheme}`, { contrast: true });
  }
}

/** The example with its second run, long labels and themes, and a coder who disagrees. */
async function openLabelledExample(page) {
  await show(page, "example=sotu&with=example");
  await expect(page.locator(".scrolls")).toHaveCount(0);
  await field(page, "Verdict", 2).selectOption("junk");
  const rowOf = (id) => `${id},"${LABELS[id % 2]} ${id}",keep,"${id < 4 ? LABELS[id >> 1] : ""}"`;
  await open(page, written("labels.csv", ["topic,label,verdict,theme", ...upTo(50).map(rowOf)].join("\n")));
  await button(notices(page), "Dismiss").last().click();
}

/** A saved figure as a program reads it. */
function parsed(svg) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return {
    words: root.textContent,
    ticks: Array.from(root.querySelectorAll(".x-axis, .y-axis"), (axis) => axis.children.length),
  };
}

const unspaced = (text) => text.replace(/<[^>]*>|\s/g, "");

/** It saves as CSV, and as SVG that stands alone, fits a column of its page and has ticks to be read by. */
async function expectToSave(page, title) {
  const figure = page.locator(`figure[aria-label=${JSON.stringify(title)}] > figcaption`).first();
  const svg = await savedSvg(figure, "column");
  const { words, ticks } = await page.evaluate(parsed, svg);
  expect.soft(unspaced(words), title).toContain(unspaced(title));
  expect.soft(svg, title).not.toMatch(/var\(--|<a |parsererror|>[−-]0(\.0+)?%?</);
  expect.soft(heightOf(svg), title).toBeLessThanOrEqual(230);
  for (const count of ticks) expect.soft(count, title).toBeGreaterThanOrEqual(2);
  if (ticks.length > 0) expect.soft(Math.max(...ticks), title).toBeGreaterThanOrEqual(3);
  expect.soft((await download(button(figure, "CSV"))).text, title).toMatch(/^\ufeff.*,.*\r\n.*\d/);
}

/** In a column of 85 mm its type has 7 points, and a long label is whole. */
async function expectReadable(page, view) {
  await show(page, view);
  const figure = page.locator("figcaption").first();
  let svg = await savedSvg(figure, "column");
  for (const part of (await partButtons(figure)).slice(1))
    if (!unspaced(svg).includes(unspaced(LABELS[0]))) svg += (await download(part)).text;
  const [, pixels] = /viewBox="\S+ \S+ (\S+)/.exec(svg);
  const smallest = Math.min(...Array.from(svg.matchAll(/font-size="([\d.]+)/g), ([, size]) => Number(size)));
  expect.soft(widthOf(svg), view).toBeCloseTo(85, 0);
  expect.soft((smallest * widthOf(svg) * 72) / 25.4 / pixels, view).toBeGreaterThanOrEqual(7);
  expect.soft(unspaced(svg), view).toContain(unspaced(LABELS[0]));
}

test("with long labels, every view fits a phone and passes axe, and every figure saves", async ({ page }) => {
  await expectNoFault(page, "start");
  await expectContrast(page, "start");
  await openLabelledExample(page);
  await openShare(page);
  await expectNoFault(page, "sharing");
  await page.keyboard.press("Escape");
  await openStudyMenu(page);
  await expectNoFault(page, "the study's menu");
  await page.keyboard.press("Escape");
  await show(page, "view=decisions");
  await expectNoFault(page, "hidden decisions");
  await button(page, "Show their decisions").click();
  await expect(page.locator(".side-by-side")).toContainText(LABELS[0]);

  await page.setViewportSize({ width: 390, height: 800 });
  const saved = new Set();
  for (const view of new Set([...COLOURFUL, ...VIEWS, ...OF_A_STUDY])) {
    await show(page, view);
    // The other routes differ from one of these only in their choices.
    if (SCREENS.includes(view) || !VIEWS.includes(view)) await expectNoFault(page, view);
    if (COLOURFUL.includes(view)) await expectContrast(page, view);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(390);
    expect.soft((await page.evaluate(stickingOut)).slice(0, 3), view).toEqual([]);
    if (!VIEWS.includes(view)) continue;
    for (const title of await page.locator("figure").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))) {
      if (!saved.has(title)) await expectToSave(page, title);
      saved.add(title);
    }
  }
  expect(saved.size).toBeGreaterThan(15);
  for (const view of ["view=charts&measure=p", "view=differences&topic=8", "view=trends&lines=8,30", "view=tree"])
    await expectReadable(page, view);
});

test("every view of a dropped state looks the same from its link", async ({ page, visit }) => {
  await open(page, ...SMALL_STUDY);
  await goTo(page, "Compare");
  // The second run is the first with two of its topics made one, so that there is a merge to show.
  await open(page, written("merged.txt", textOf(plain("state.gz")).replace(/^([^#].* )3$/gm, "$14")));
  const recipient = await visit(null);
  // Training needs the state itself, the tour leaves out what a link cannot show, and the others show one's own
  // work or repeat the charts.
  for (const view of SCREENS.filter(
    (each) => !/view=(train|tour|decisions|files|handin|class|specialisation)|step=/.test(each),
  ).map(forSmallModel)) {
    await show(page, view);
    const answers = view.includes("picks") ? ["Include my answers"] : [];
    await follow(recipient, await shareLink(page, "Include document names and text", ...answers));
    expect.soft(await displayed(recipient), view).toEqual(await displayed(page));
  }
});

test("with no storage and no server, every view shows, and so it does in the single file that saves the work", async ({
  visit,
}) => {
  const { url, stop } = await serve();
  const page = await visit(url, { init: forbidStorage, fetchesAhead: true });
  await open(page, plain("diagnostics.xml"));
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByName(new URL("standalone.html", location).href).length))
    .toBe(1);
  stop();
  await page.context().setOffline(true);
  await open(page, ...SMALL_STUDY);
  await type(page, 1, "Rescued");
  await expect(page.getByText("This browser cannot save your work")).toBeVisible();
  const views = SCREENS.map(forSmallModel);
  for (const view of views) {
    await show(page, view);
    await expect(page.locator("main"), view).not.toContainText("could not be shown");
  }
  const copy = await offline(
    visit,
    await singleFile(page, undefined, "Put the documents in the file", "Include my answers"),
  );
  await expect(rows(copy, "Your results")).toHaveCount(10);
  for (const view of views.filter((each) => !/compare|decisions|class/.test(each))) {
    await show(copy, view);
    await expect(copy.locator(".empty"), view).toHaveCount(0);
  }
  await link(copy, "Topics").click();
  await expect(label(copy, 1)).toHaveValue("Rescued");
});

for (const [file, reasons] of Object.entries({
  "plain/diagnostics.xml": { "view=topic&tab=documents": "needs a state file or a document-topic table" },
  "plain/doc-topics.txt": {
    "view=topic&tab=pairs": "needs a topic-word table and the texts",
    "view=differences": "This needs metadata",
  },
  "plain/topic-keys.txt": { "view=specialisation": "need a state file or a complete document-topic table" },
  "r-topicmodels/beta-long.csv": {
    "view=stoplist": "Counting words needs a complete document-topic table and the texts, for an estimate",
  },
  "empty-topics/state.gz": { "view=trends": "This needs metadata" },
})) {
  test(`from ${file} alone, every view shows what it can or says what it needs`, async ({ page }) => {
    await open(page, fixture(`models/${file}`));
    const textOfView = async (view) => {
      await show(page, view);
      return page.evaluate(() => document.querySelector("main").textContent);
    };
    for (const view of SCREENS.filter((each) => !/view=(handin|class|decisions)/.test(each))) {
      const text = await textOfView(forSmallModel(view).replace(/topic=\d+/, "topic=2"));
      expect(text, view).toMatch(/\w/);
      expect(text, view).not.toMatch(/could not be shown|Something went wrong|NaN|undefined|Infinity/);
    }
    for (const [view, reason] of Object.entries(reasons)) expect(await textOfView(view)).toContain(reason);
  });
}
