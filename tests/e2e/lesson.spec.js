// docs/how-to/teach.md, taught to three browsers, and the slides that it is taught with.
import { existsSync } from "node:fs";
import { topicscope } from "../support/command.js";
import { folderOfStories } from "./files.js";
import { field, type } from "./labels.js";
import {
  button,
  download,
  expect,
  fixture,
  goTo,
  learn,
  link,
  offline,
  open,
  plain,
  reload,
  rows,
  settled,
  show,
  singleFile,
  table,
  test,
} from "./page.js";

const PROJECTOR = { viewport: { width: 1024, height: 768 } };
const words = (page) => page.getByRole("group", { name: "Words" }).getByRole("button");
const tab = (page, name) => link(page.getByRole("navigation", { name: "Views" }), name).click();
const qrCode = (page) => page.getByRole("img", { name: "QR code of the link" });

/** Answers questions with one key, and counts the intruders that the page says were found. */
async function play(page, key, from, to) {
  let found = 0;
  for (let question = from; question <= to; question++) {
    await expect(page.getByText(`Question ${question} of 10`)).toBeVisible();
    await page.keyboard.press(key);
    found += await page.getByText("Right.", { exact: true }).count();
    await page.keyboard.press("Enter");
  }
  return found;
}

async function handIn(page, name) {
  await learn(page, "Hand in");
  await page.getByLabel("Your name").fill(name);
  return page.getByLabel("Your code").inputValue();
}

test("the lesson loses nothing, whatever slips the class makes", async ({ page: teacher, visit }) => {
  await open(teacher, plain("state.gz"));
  await type(teacher, 7, "The teacher’s");
  const withLabels = await singleFile(teacher, "with-labels.html");
  await learn(teacher, "Present this view");
  await expect(teacher.getByRole("main")).toContainText("its address would not work on yours");
  await expect(qrCode(teacher)).toHaveCount(0);
  await button(teacher, "Make the file for the class").click();
  await teacher.getByLabel("Put the documents in the file").check();
  const { path } = await download(button(teacher, "Download single HTML file"));
  await button(teacher, "Close").click();
  await button(teacher, "Leave presentation").click();

  // A reloads, clicks the tab, asks for new questions, plays again, and follows a link to the set.
  const a = await offline(visit, path);
  await expect(field(a, "Label", 7)).toHaveValue("");
  await field(a, "Verdict", 0).selectOption("keep");
  await learn(a, "Game");
  let foundByA = await play(a, "1", 1, 3);
  await reload(a);
  await tab(a, "Game");
  foundByA += await play(a, "1", 4, 10);
  await tab(a, "Game");
  await button(a, "New questions").click();
  await play(a, "1", 1, 1);
  await link(a, "Your 10 answers in set 1").click();
  await button(a, "Play these again").click();
  await play(a, "2", 1, 2);
  await expect(a.getByText("Your first answers are kept")).toBeVisible();
  await show(a, "view=game&set=1");
  await expect(a.getByText(`You found ${foundByA} of 10 intruders`)).toBeVisible();
  await expect(rows(a, "Your results").locator("td:last-child")).toHaveText(Array(10).fill(/^−\d/));
  const codes = [await handIn(a, "A")];

  // B accepts the labels in another file of the teacher's, and hands in before and after the game.
  const b = await offline(visit, withLabels);
  await button(b, "Accept them").click();
  await field(b, "Verdict", 0).selectOption("junk");
  await reload(b);
  codes.push(await handIn(b, "B"));
  await tab(b, "Game");
  const foundByB = await play(b, "3", 1, 10);
  codes.push(await handIn(b, "B"));

  // C opens an address with someone's answers in it, and then plays the wrong set.
  const c = await offline(visit, path);
  await show(c, "view=game&set=1&picks=0000000000&round=10");
  await expect(c.getByText("not handed in as yours")).toBeVisible();
  await show(c, "view=game&set=3");
  await words(c).first().click();
  codes.push(await handIn(c, "C"), await handIn(teacher, "Teacher"), codes[0]);

  await tab(teacher, "Class");
  await teacher.getByLabel("Students’ codes").fill(codes.join("\n"));
  await button(teacher, "Add the codes").click();
  await expect(teacher.getByRole("alert").getByRole("listitem")).toHaveText([
    /“Teacher” was made in this browser/,
    /“B” and “A” handed in more than once/,
    /“C” played set 3, and not set 1/,
  ]);
  await reload(teacher);
  await expect(teacher.getByRole("heading", { name: "The work of 3 students" })).toBeVisible();
  await expect(rows(teacher, "Labels and verdicts")).toHaveText([/^0 .*1··1·$/]);
  for (const [set, questions] of [10, 1, 1].entries())
    await expect(rows(teacher, `Intruders in set ${set + 1}`)).toHaveCount(questions);
  const { text } = await download(button(teacher, "Download every answer as CSV"));
  const answers = (name, ending) => text.match(new RegExp(`^${name},.*${ending},set 1\\r?$`, "gm"))?.length ?? 0;
  expect(["A", "B", "C"].map((name) => [answers(name, ""), answers(name, ",1")])).toEqual([
    [10, foundByA],
    [10, foundByB],
    [0, 0],
  ]);
  await show(teacher, "view=class&present=1");
  await expect(table(teacher, "Intruders in set 1")).toBeVisible();

  // In the second half, A trains on texts of their own, twice. The first half's work is still there afterwards.
  const first = a.url();
  await link(a, "topicscope").click();
  const [chooser] = await Promise.all([a.waitForEvent("filechooser"), button(a, "A folder of texts").click()]);
  await chooser.setFiles(folderOfStories());
  await a.getByText("More choices").click();
  await a.getByLabel("Leave out", { exact: true }).selectOption("No names");
  await a.getByLabel("Topics", { exact: true }).fill("6");
  await button(a, "Train").click();
  await type(a, 0, "My own");
  await link(a, "Judge them one by one").click();
  await a.keyboard.press("k");
  await goTo(a, "Stoplist");
  await a
    .getByRole("button", { name: /^Add all/ })
    .first()
    .click();
  await a.getByRole("button", { name: /^Train again/ }).click();
  await expect(button(a, "Review and carry them")).toBeVisible();
  await a.goto(first);
  await expect(a.getByRole("list", { name: "The code holds" })).toContainText(
    /on 1 topic.*10 questions of set 1.*1 question of set 2/,
  );
});

test("the first slide gives an address only if it opens the whole model for others", async ({ browser }) => {
  // The host is made up, and the test answers for it.
  const folder = test.info().outputPath("site");
  await topicscope("export", plain("state.gz"), "--documents", "-o", `${folder}/`);
  await topicscope("export", plain("state.gz"), "-o", `${folder}/single.html`);
  async function published(url) {
    const page = await browser.newPage({ offline: true, ...PROJECTOR });
    await page.route("https://course.test/**", (route) => {
      const { pathname } = new URL(route.request().url());
      const path = folder + pathname.replace(/\/$/, "/index.html");
      return existsSync(path) ? route.fulfill({ path }) : route.fulfill({ status: 404 });
    });
    await page.goto(url);
    await settled(page);
    return page;
  }
  for (const url of ["https://course.test/", "https://course.test/single.html"]) {
    const teacher = await published(url);
    await type(teacher, 7, "The teacher’s");
    await learn(teacher, "Present this view");
    await expect(qrCode(teacher)).toBeVisible();
    const student = await published(await teacher.locator(".address").textContent());
    await expect(field(student, "Label", 7)).toHaveValue("");
    await learn(student, "Game");
    await expect(words(student)).toHaveCount(6);
    await student.close();
    if (url.endsWith(".html")) return teacher.close();
    await button(teacher, "Leave presentation").click();
    await open(teacher, fixture("study/k10-seed2"));
    await button(teacher, "Begin a new study").click();
    await expect(rows(teacher)).toHaveCount(10);
    await learn(teacher, "Present this view");
    await expect(teacher.getByRole("main")).toContainText("No short address holds all of this model");
    await teacher.close();
  }
});

/** In pixels of the screen: what overflows, how far down the slide reaches, its median type, and its smallest chart. */
const drawn = (page) =>
  page.evaluate(() => {
    const frames = [...document.querySelectorAll(".stage, .scrolls")];
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const sizes = [];
    while (texts.nextNode()) {
      const { data, parentElement: element } = texts.currentNode;
      if (data.trim() && element.getClientRects().length > 0 && !element.closest("math"))
        sizes.push(Math.round(parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom));
    }
    sizes.sort((a, b) => a - b);
    const chart = document.querySelector("figure svg")?.getBoundingClientRect();
    return {
      overflow: Math.max(...frames.flatMap((f) => [f.scrollHeight - f.clientHeight, f.scrollWidth - f.clientWidth])),
      bottom: document.querySelector("main").getBoundingClientRect().bottom,
      smallest: sizes[0],
      usual: sizes[sizes.length >> 1],
      chart: chart && [chart.width, chart.height],
    };
  });

test("each slide and each step of the tour fills a projector with large type, and the keys go round", async ({
  inExample,
}) => {
  const page = await inExample("present=join", PROJECTOR.viewport);
  async function expectWholeAndGoOn(leastType) {
    const url = page.url();
    await settled(page);
    await expect.poll(async () => (await drawn(page)).overflow, url).toBeLessThanOrEqual(2);
    const slide = await drawn(page);
    expect.soft(slide.bottom, url).toBeGreaterThan(520);
    expect.soft(slide.smallest, url).toBeGreaterThanOrEqual(leastType);
    await page.keyboard.press("ArrowRight");
    await expect(page).not.toHaveURL(url);
    return slide;
  }
  let slides = 0;
  do {
    const { usual, chart = [Infinity, Infinity] } = await expectWholeAndGoOn(14);
    expect.soft([usual >= 14, chart[0] > 900, chart[1] > 400], `slide ${++slides}`).toEqual([true, true, true]);
  } while (!page.url().includes("present=join"));
  expect(slides).toBe(10);
  await show(page, "view=triage&topic=49&present=1");
  await expectWholeAndGoOn(11);
  await show(page, "view=tour&present=1");
  await button(page, "Start the tour").click();
  for (let step = 1; step <= 9; step++) await expectWholeAndGoOn(11);
  expect(page.url()).not.toMatch(/step=|note=/);
});
