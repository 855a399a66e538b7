// Readings, versions of a corpus and what leaves, as a returning user meets them.
import { readFileSync } from "node:fs";
import { topicscope } from "../support/command.js";
import { textInFile, textInLink } from "../support/exports.js";
import { serveFolders } from "../support/host.js";
import { LARGE_TOKENS, largeState } from "../support/largeState.js";
import { stories } from "../support/stories.js";
import { folderOfStories, written } from "./files.js";
import { label } from "./labels.js";
import {
  button,
  download,
  expect,
  facts,
  fixture,
  follow,
  goTo,
  link,
  notices,
  open,
  openLinkSharing,
  plain,
  reload,
  rows,
  shareLink,
  show,
  singleFile,
  test,
} from "./page.js";
import { holdStorage } from "./storage.js";

const main = (page) => page.getByRole("main");
const TEXTS = fixture("import-files/clean.tsv.gz");

test("sorted metadata is a question that shows both answers, and the answer outlasts a reload", async ({ page }) => {
  await open(page, ...["theta.csv", "meta.csv"].map((name) => fixture(`hard-inputs/sorted-metadata/${name}`)));
  await expect(main(page)).toContainText("How do the rows of meta.csv find their documents?");
  await link(page, "Answer").click();
  await expect(page.getByLabel("Joined in row order")).toContainText("Column 1: 49");
  await button(page, "Join in row order").click();
  await expect(main(page)).toContainText("meta.csv is joined in row order.");
  await reload(page);
  await show(page, "view=differences&column=treatment&a=yes&b=no");
  await expect(main(page)).toContainText("20.1");
});

test("the form outlasts a reload, and a text is left out inside the study", async ({ page }) => {
  await open(page, folderOfStories());
  await page.getByLabel("Topics", { exact: true }).fill("4");
  await page.getByLabel("Iterations").fill("20");
  await page.getByLabel("More words to leave out").fill("spoon");
  await page.reload();
  await expect(main(page)).toContainText("3 texts");
  await expect(page.getByLabel("More words to leave out")).toHaveValue("spoon");
  await expect(page.getByLabel("Topics", { exact: true })).toHaveValue("4");
  await button(page, "Train").click();
  await label(page, 1).fill("Kept");

  await goTo(page, "Files");
  await button(page, "Leave out texts, or cut them otherwise").click();
  await expect(page.getByLabel("More words to leave out")).toHaveValue("spoon");
  await page.getByText("More choices").click();
  await page.getByRole("checkbox", { name: /^Badger/ }).uncheck();
  await expect(main(page)).toContainText("2 texts");
  await page.getByLabel("Iterations").fill("20");
  await button(page, "Train").click();
  await expect(main(page)).toContainText(/A is “4 topics, seed 1, 1 text left out”/);
  await expect(main(page)).toContainText("B has your decisions on 1 topic");

  await goTo(page, "Files");
  await page
    .getByRole("button", { name: /^Remove the run/ })
    .first()
    .dblclick();
  await expect(page.getByRole("list", { name: "Runs" }).getByRole("listitem")).toHaveCount(1);
});

test("a large file that has only just been dropped outlasts a reload", async ({ page }) => {
  const state = written("state.txt", largeState());
  const tokens = `${LARGE_TOKENS.toLocaleString("en-US")} tokens`;
  page.on("dialog", (dialog) => dialog.accept());
  // The study cannot be stored before the reload.
  await holdStorage(page);
  await page.locator("input[type=file]").first().setInputFiles(state);
  await page.waitForFunction(() => localStorage.getItem("topicscope-unfiled drop"));
  await page.reload();
  await expect(facts(page)).toContainText(tokens);
  await page.waitForFunction(() => !localStorage.getItem("topicscope-unfiled drop"));
  await page.reload();
  await expect(facts(page)).toContainText(tokens);
});

test("files in one old encoding are one question", async ({ page }) => {
  await open(page, folderOfStories(stories().map(([name, text]) => [name, Buffer.from(`Café. ${text}`, "latin1")])));
  await expect(page.getByLabel("Use the answer for all of these 3 files")).toBeChecked();
  await page.getByRole("button", { name: /Western European/ }).click();
  await expect(main(page)).toContainText("3 texts");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a link holds no group's name, label or answer that was not ticked", async ({ page, visit }) => {
  const names = readFileSync(plain("doc-topics.txt"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[1]);
  const table = `name,year,source\n${names.map((name, row) => `${name},${parseInt(name)},SECRET-${row % 2}.txt\n`).join("")}`;
  await open(page, plain("state.gz"), TEXTS, written("SECRET.csv", table));
  await label(page, 3).fill("Hidden label");
  await show(page, "view=trends&column=source");
  const trend = await shareLink(page);
  expect(textInLink(trend)).not.toContain("SECRET");
  const recipient = await visit(trend);
  await expect(main(recipient)).toContainText(/Unnamed group 1[^]*Unnamed group 2/);
  expect(textInLink(await shareLink(page, "Include the names of groups"))).toContain("SECRET-0.txt");

  await show(page, "view=trends&column=year&lines=3&split=source");
  await page
    .getByRole("link", { name: /: SECRET-0.txt, / })
    .first()
    .press("Enter");
  await expect(main(page)).toContainText("and source SECRET-0.txt");
  const ofLine = await shareLink(page);
  expect(textInLink(ofLine)).not.toContain("SECRET");
  await expect(main(await follow(recipient, ofLine))).toContainText("and source Unnamed group");

  await show(page, "view=topics&q=hidden");
  await openLinkSharing(page);
  await expect(page.getByRole("list", { name: "The link holds" })).toContainText("Your labels");
  await page.getByLabel("Include my labels").uncheck();
  await expect(page.getByRole("list", { name: "The link holds" })).not.toContainText("Your labels");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/ids=3/);
  const filtered = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(textInLink(filtered)).not.toMatch(/q=|hidden/i);
  await expect(rows(await follow(recipient, filtered))).toHaveCount(1);
  await page.keyboard.press("Escape");

  await show(page, "view=game&set=1&picks=012&round=3");
  expect(textInFile(readFileSync(await singleFile(page)))).not.toContain("picks");
  expect(await shareLink(page)).not.toContain("picks");
  expect(await shareLink(page, "Include my answers")).toContain("picks=012");
});

test("a short link and the exported labels are one's own, after another's have come", async ({ page }) => {
  await open(page, plain("state.gz"), fixture("stored/v2-corpus/labels.csv"));
  await label(page, 5).fill("My own");
  await show(page, "view=charts");
  const sent = textInLink(await shareLink(page, "Short link"));
  await goTo(page, "Write-up");
  for (const text of [sent, (await download(button(page, "Export labels"))).text]) {
    expect(text).toContain("My own");
    expect(text).not.toContain("Second coder");
  }
});

test("a blind link to a published run fetches no labels, from this release's folder or the last's", async ({
  visit,
  site,
}) => {
  const released = fixture("stored/v2-corpus/site");
  const folder = test.info().outputPath("site");
  await topicscope("export", `${released}/study`, "--documents", "-o", `${folder}/`);
  const server = await serveFolders({ "/new/": folder, "/open/": released });
  for (const address of [`${server.url}/new/index.html`, `${site}#list=${server.url}/open/study.json`]) {
    const teacher = await visit(address);
    await expect(label(teacher, 1)).toHaveValue("Second coder");
    await show(teacher, "view=document&document=1");
    await expect(main(teacher)).toContainText("These conditions tend to clog");
    await show(teacher, "view=topics");
    const blind = await shareLink(teacher, "Send it blind");
    server.served.length = 0;
    const coder = await visit(blind);
    await expect(label(coder, 1)).toHaveValue("");
    await expect(notices(coder)).toHaveCount(0);
    const fetched = server.served.map(({ path }) => path).join();
    expect(fetched).toContain("state.gz");
    expect(fetched).not.toMatch(/labels|decisions/);
  }
  server.close();
});
