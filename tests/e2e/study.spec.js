// Ways to lose work that only a browser can show. The others are played in tests/session.
import { readFileSync } from "node:fs";
import { expected } from "../support/released.js";
import { written } from "./files.js";
import { field, label, type } from "./labels.js";
import {
  button,
  download,
  drop,
  expect,
  heading,
  ids,
  link,
  notices,
  offline,
  open,
  openShare,
  plain,
  reload,
  rows,
  settled,
  show,
  test,
} from "./page.js";
import { holdStorage } from "./storage.js";

const STATE = plain("state.gz");

async function expectLabels(page, labels) {
  await show(page, "view=topics");
  for (const [id, text] of Object.entries(labels)) await expect(label(page, id)).toHaveValue(text);
}

test("sorted by label, Triage and Next keep the order that they began with", async ({ page }) => {
  // Each of these sorts before the last, so a topic would move as soon as it was labelled.
  const names = ["c", "b", "a"];
  await open(page, STATE);
  await show(page, "sort=label");
  await show(page, "view=triage&sort=label");
  for (const name of names) await page.keyboard.type(`l${name}\nk`);
  await expect(page.getByText("3 of 12 decided")).toBeVisible();
  await expectLabels(page, names);

  await show(page, "sort=label");
  const order = [2, 1, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  expect(await ids(page)).toEqual(order);
  await show(page, "view=topic&topic=2&sort=label");
  for (const id of order.slice(0, 4)) {
    await type(page, id, `z${id}`);
    await page.getByRole("link", { name: /^Next/ }).click();
  }
  await expect(heading(page)).toContainText("Topic 4");
});

test("a reload keeps a run that has only just appeared, and a label that storage has yet to take", async ({ page }) => {
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("tbody tr")) return;
      observer.disconnect();
      location.reload();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await Promise.all([page.waitForEvent("load"), drop(page, STATE)]);
  await expect(rows(page)).toHaveCount(expected.length);

  await settled(page);
  await holdStorage(page);
  await label(page, 1).pressSequentially("Just typed");
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
  await page.reload();
  await expect(label(page, 1)).toHaveValue("Just typed");
  await type(page, 1, "Typed later");
  await reload(page);
  await expect(label(page, 1)).toHaveValue("Typed later");
});

test("unticked labels stay out of the HTML file, and work is unsaved until a file holds it", async ({
  page,
  visit,
}) => {
  const unsaved = button(page, "Not saved to a file");
  const include = page.getByLabel("Include my labels");
  const warning = page.getByText("still shows the same topics in the same order");
  await open(page, STATE);
  await expect(unsaved).toBeHidden();
  await type(page, 1, "Private");
  await openShare(page);
  await include.uncheck();
  await expect(warning).toBeHidden();
  const { path } = await download(button(page, "Download single HTML file"));
  await page.keyboard.press("Escape");
  await expect(label(await offline(visit, path), 1)).toHaveValue("");

  await show(page, "q=Private");
  await openShare(page);
  await include.uncheck();
  await expect(warning).toBeVisible();
  await include.check();
  await expect(warning).toBeHidden();
  await page.keyboard.press("Escape");
  await unsaved.click();
  await download(button(page, "Download project file"));
  await page.keyboard.press("Escape");
  await expect(unsaved).toBeHidden();
  await field(page, "Verdict", 1).selectOption("keep");
  await reload(page);
  await expect(unsaved).toBeVisible();
});

test("when the model's worker ends, the page says so and opens the model again", async ({ page }) => {
  await open(page, STATE);
  await type(page, 1, "Mine");
  await expect.poll(() => page.workers().length).toBe(1);
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(() => close()))]);
  await show(page, "view=topic&topic=1");
  await expect(page.getByRole("region", { name: "The model has stopped" })).toContainText("Your decisions are saved");
  await button(page, "Open it again").click();
  await expect(rows(page, "Top words of topic 1").locator("td:nth-child(2)")).toHaveText(expected[1].words);
  await expect(label(page, 1)).toHaveValue("Mine");
});

test("differences are taken singly or all at once, can be undone, and stay settled", async ({ page }) => {
  const differences = page.locator(".side-by-side tr.open");
  const theirs = written("theirs.csv", "topic,label\n1,Their 1\n2,Their 2\n3,Their 3\n4,Their 4\n5,Their 5\n");
  await open(page, STATE);
  for (const id of [1, 2, 3, 4]) await type(page, id, `My ${id}`);
  await open(page, theirs);
  await expect(differences).toHaveCount(4);
  await button(page, "Take from theirs.csv Their 1").click();
  await button(page, "Keep mine My 2").click();
  await expect(differences).toHaveCount(2);
  await button(page, "Take all from theirs.csv").click();
  await expect(differences).toHaveCount(0);
  await button(notices(page), "Undo").click();
  await expect(differences).toHaveCount(2);
  await expectLabels(page, { 1: "Their 1", 2: "My 2", 3: "My 3", 4: "My 4", 5: "Their 5" });

  await link(page, "Review the differences").click();
  await button(page, "Take all from theirs.csv").click();
  await reload(page);
  await open(page, theirs);
  await expectLabels(page, { 1: "Their 1", 2: "My 2", 3: "Their 3", 4: "Their 4", 5: "Their 5" });
  await expect(link(page, "Review the differences")).toBeHidden();
});

test("beside a state, a picture is reported and Windows-1252 metadata is asked about", async ({ page }) => {
  const names = readFileSync(plain("doc-topics.txt"), "utf8").match(/(?<=^\d+\t)\S+/gm);
  const lines = names.map((name, index) => `${name},${index % 2 ? "Québec" : "Orléans"}\n`);
  const metadata = written("places.csv", Buffer.from(`name,place\n${lines.join("")}`, "latin1"));
  const picture = written("chart.png", await page.screenshot());
  await open(page, STATE, plain("doc-topics.txt"), picture, metadata);
  await expect(notices(page)).toContainText("Skipped chart.png");
  const choice = page.getByRole("dialog").getByRole("button", { name: /windows-1252/ });
  await expect(choice).toContainText("Orléans");
  await choice.click();
  await expect(notices(page)).toContainText("now has places.csv");
  await expect(notices(page)).toContainText("Skipped chart.png");
  await reload(page);
  await show(page, "view=topic&topic=1&tab=trend&column=place");
  await expect(page.getByRole("main")).toContainText("Québec");
});

test("in Triage, undo brings back a label that was overwritten, and an edited note keeps its line break", async ({
  page,
}) => {
  await open(page, STATE, written("labels.csv", 'topic,label,note\n1,Trade,"first\nsecond"\n'));
  await show(page, "view=triage&topic=3");
  await page.keyboard.type("lFirst\nlMistake\n");
  await expect(label(page, 3)).toHaveValue("Mistake");
  await page.keyboard.type("z");
  await expect(label(page, 3)).toHaveValue("First");
  await page.keyboard.type("y");
  await expect(label(page, 3)).toHaveValue("Mistake");

  await show(page, "view=triage&topic=1");
  const note = field(page, "Note", 1);
  await note.press("ControlOrMeta+End");
  await note.press("Shift+Enter");
  await page.keyboard.type("third\n");
  await reload(page);
  await expect(note).toHaveValue("first\nsecond\nthird");
});
