import { readFileSync } from "node:fs";
import { scratchFolder, topicscope } from "../support/command.js";
import { textOf } from "../support/paths.js";
import { SMALL_STUDY } from "./files.js";
import {
  button,
  expect,
  fixture,
  heading,
  ids,
  link,
  notices,
  open,
  reload,
  runs,
  settled,
  show,
  test,
} from "./page.js";
import {
  arrived,
  collected,
  dialog,
  expectAccessible,
  half,
  labelField,
  labelTopic,
  newTopics,
  result,
} from "./repairing.js";

const STATE = fixture("models/plain/state.gz");

test("a word moves between the halves of a split, which can be kept, and a second split survives some slips", async ({
  page,
}) => {
  await open(page, ...SMALL_STUDY);
  await show(page, "view=topic&topic=3");
  await labelTopic(page, "Money");
  await show(page, "view=topic&topic=5");
  await button(page, "Repair this topic…").click();
  const word = await half(page, "First").getByRole("button").first().textContent();
  const there = button(half(page, "Second"), `Move ${word} to the first topic`);
  const back = button(half(page, "First"), `Move ${word} to the second topic`);
  await back.click();
  await settled(page);
  await expect(there).toBeFocused();
  await page.keyboard.press("Enter");
  await settled(page);
  await expect(back).toBeFocused();
  await page.keyboard.press("Space");
  await expectAccessible(page);
  await button(page, "Apply now").click();
  await arrived(page);
  await expect(result(page)).toContainText(/Splitting topic 5 .* did not help: NPMI/);
  await expect(newTopics(page)).toHaveText([/^12 /, new RegExp(`^13 .*${word}`)]);
  await expectAccessible(page);
  await newTopics(page).last().click();
  await expect(labelField(page)).toHaveValue("");
  await labelTopic(page, "Space");
  await button(result(page), "Keep").click();
  await expect(result(page)).toBeHidden();

  await show(page, "view=triage&topic=3");
  const before = await runs(page).allTextContents();
  await button(page, "Repair this topic…").dblclick();
  await expect(half(page, "First")).toBeVisible();
  await button(page, "Apply now").dblclick();
  await arrived(page);
  await page.reload();
  await arrived(page);
  await expect(newTopics(page)).toHaveText([/^14 /, /^15 /]);
  await expect(runs(page)).toHaveCount(before.length + 1);
  await expect(page.getByRole("region", { name: "Best documents" })).toContainText(/1[89]\d\d|20\d\d/);
  await button(result(page), "Discard").dblclick();
  await expect(heading(page)).toHaveText("Topic 3 Money");
  await expect(runs(page)).toHaveText(before);
  await show(page, "view=topics&ids=5,12,13");
  expect(await ids(page)).toEqual([12, 13]);
  await expect(link(page, "Space")).toBeVisible();
});

test("suggested repairs are collected once, and a long repair can be cancelled while the page is used", async ({
  inExample,
}) => {
  const page = await inExample("view=topics");
  const choose = async (name) => {
    await button(page, "Repair").click();
    await page.getByRole("button", { name }).click();
    await settled(page);
  };
  await choose(/^Suggest repairs/);
  await expect(collected(page)).toContainText("Split topic 15 (district");
  await choose(/^Suggest repairs/);
  await expect(notices(page)).toContainText("There is no further repair to suggest.");
  await button(notices(page), "Dismiss").last().click();
  const removals = collected(page).getByRole("button", { name: /^Remove: / });
  for (let left = await removals.count(); left > 0; left--) {
    await removals.first().click();
    await expect(removals).toHaveCount(left - 1);
  }

  await choose(/^Thin out/);
  await dialog(page).getByLabel("Words peculiar to one").selectOption("value of the column “president”");
  await expect(dialog(page)).toContainText("takes about as long as training");
  await button(page, "Apply now").click();
  const progress = page.getByRole("region", { name: "Progress" }).filter({ hasText: "Repairing" });
  await link(page, "gold silver bonds").click();
  await expect(page.getByRole("region", { name: "Best documents" }).getByRole("listitem")).toHaveCount(3);
  await button(progress, "Cancel").click();
  await settled(page);
  await expect(progress).toBeHidden();
  await expect(runs(page)).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("repairs are collected from where they are wanted, edited, and applied together after a reload", async ({
  page,
}) => {
  await open(page, STATE);
  const all = await ids(page);
  await show(page, "view=topic&topic=0&tab=related");
  const merge = page.getByRole("button", { name: /^Merge with topic/ }).first();
  const twin = Number((await merge.getAttribute("aria-label")).split(" ").at(-1));
  const [third] = all.filter((id) => id !== 0 && id !== twin);
  await merge.click();
  await expectAccessible(page);
  await button(page, "Collect for later").click();
  await expect(collected(page)).toContainText("1 repair collected");

  await show(page, `view=topic&topic=${third}`);
  await page
    .getByRole("button", { name: /^Take out: / })
    .first()
    .click();
  await button(page, "Collect for later").click();
  await expect(collected(page)).toContainText("2 repairs collected");

  await show(page, "view=topics");
  await button(page, "Repair").click();
  await page.getByRole("button", { name: /^Start a topic/ }).click();
  await dialog(page).getByLabel("Words").fill("zzyzx");
  await button(page, "Collect for later").click();
  await expect(dialog(page).getByRole("alert")).toContainText("zzyzx");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /^Edit: Take/ }).click();
  await button(page, "Out of the corpus").click();
  await button(page, "Save in the list").click();
  await expect(dialog(page)).toBeHidden();
  await reload(page);
  await expect(collected(page).getByRole("listitem")).toHaveText([/^Merge topic 0 /, /out of the corpus/]);
  await expectAccessible(page);
  await button(page, "Apply them together").click();
  await arrived(page);
  await expect(collected(page)).toBeHidden();
  expect(await ids(page)).toEqual([...all.filter((id) => id !== 0 && id !== twin), all.length]);

  await page.goBack();
  await page.getByRole("button", { name: /^Remove: Merge/ }).click();
  await expect(collected(page).getByRole("listitem")).toHaveCount(1);
  await link(page, "See the result").click();
  await arrived(page);
});

test("repairs need a state, a topic is started by keys alone, and the repaired run is downloaded and replayed", async ({
  page,
}) => {
  const [{ words }] = JSON.parse(readFileSync(fixture("models/plain/expected.json"), "utf8")).topics;
  await open(page, fixture("models/plain/diagnostics.xml"));
  await button(page, "Repair").click();
  await expect(page.getByText("Repairs need the run’s state file")).toBeVisible();
  await show(page, "view=topic&topic=1");
  await expect(page.getByRole("button", { name: /^(Repair|Take out|Split)/ })).toHaveCount(0);
  await open(page, STATE);
  await expect(button(page, "Repair this topic…")).toBeVisible();
  await show(page, "view=topics");
  await button(page, "Repair").click();
  await page.getByRole("button", { name: /^Start a topic/ }).click();
  await expect(dialog(page).getByLabel("Words")).toBeFocused();
  await page.keyboard.type(words.slice(0, 3).join(" "));
  await page.keyboard.press("Enter");
  await arrived(page);
  await show(page, "view=files");
  await expect(page.getByText("was made from another run by 1 repair")).toBeVisible();
  const { at, remove } = scratchFolder();
  for (const name of ["state.gz", "training.json"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${name}`).click()]);
    await download.saveAs(at(`saved/${name}`));
  }
  await topicscope("train", STATE, "--replay", at("saved"), "-o", at("again"));
  expect(textOf(at("again/k13-repair1/state.gz")) === textOf(at("saved/state.gz"))).toBe(true);
  remove();

  await show(page, "view=train");
  await expect(page.getByText("No seed repeats a repaired run.")).toBeVisible();
  await expect(button(page, "Train 4 more seeds")).toHaveCount(0);
  await show(page, "view=topic&topic=1&blind=1");
  await expect(page.getByRole("button", { name: /^(Repair|Take out|Split)/ })).toHaveCount(0);
});

test("the kinds of repair stay under the pointer, the results of many are summed up, and a drifted topic is marked", async ({
  page,
}) => {
  await open(page, STATE);
  for (const topic of [0, 1, 2, 3, 4]) {
    await show(page, `view=topic&topic=${topic}`);
    await button(page, "Repair this topic…").click();
    await expect(half(page, "First")).toBeVisible();
    const dissolve = button(page.locator("dialog"), "Dissolve");
    const before = await dissolve.boundingBox();
    await dissolve.click();
    expect(await dissolve.boundingBox()).toMatchObject({ y: before.y });
    await button(page.locator("dialog"), "Collect for later").click();
    await expect(dialog(page)).toBeHidden();
  }
  await button(page, "Apply them together").click();
  await arrived(page);
  await expect(result(page).getByText(/^Of 5 repairs/)).toBeVisible();
  await expect(result(page).getByText(/^Dissolving topic 4/)).toBeHidden();
  await result(page).getByText("Each repair").click();
  await expect(result(page).getByText(/^Dissolving topic 4/)).toBeVisible();

  // Which topics drift is up to the sampler, so the stored result is given one.
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("topicscope-studies"));
    const store = database.transaction("records", "readwrite").objectStore("records");
    const [record] = await done(store.getAll(IDBKeyRange.bound("study ", "study \uffff")));
    record.study.runs.at(-1).repaired.drifted = [7];
    await done(store.put(record, `study ${record.study.id}`));
  });
  await page.reload();
  await link(page, "Show the topics that are marked for another look").click();
  await settled(page);
  expect(await ids(page)).toEqual([7]);
  await link(page, "Look again").click();
  await expectAccessible(page);
  await button(page, "I have looked").click();
  await show(page, "view=topics");
  await expect(link(page, "Look again")).toBeHidden();
});

test("a run that the command repaired opens under its ids", async ({ page }) => {
  const { at, remove } = scratchFolder();
  await topicscope("train", fixture("models/plain/state.gz"), "--split", "0", "--dissolve", "5", "-o", at("runs"));
  await open(page, ...["state.gz", "training.json"].map((name) => at(`runs/k12-repair1/${name}`)));
  expect((await ids(page)).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13]);
  remove();
});
