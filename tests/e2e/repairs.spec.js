import { readFileSync } from "node:fs";
import { scratchFolder, topicscope } from "../support/command.js";
import { textOf } from "../support/paths.js";
import { seriousFaults } from "./accessibility.js";
import { button, expect, fixture, ids, link, notices, open, settled, show, test } from "./page.js";

const STATE = fixture("models/plain/state.gz");

const dialog = (page) => page.getByRole("dialog");
const result = (page) => page.getByRole("region", { name: "Result of the repair" });
const collected = (page) => page.getByRole("region", { name: "Collected repairs" });
const newTopics = (page) => result(page).getByRole("list", { name: "New topics" }).getByRole("link");
const half = (page, name) => dialog(page).getByRole("region", { name: `${name} topic` });
const heading = (page) => page.getByRole("heading", { level: 1 });
const runs = (page) => page.getByRole("combobox", { name: "Run", exact: true }).getByRole("option");
const labelField = (page) =>
  page.getByRole("region", { name: "Your decision" }).getByRole("textbox", { name: /^Label/ });

async function label(page, text) {
  await labelField(page).fill(text);
  await labelField(page).press("Enter");
}

async function expectAccessible(page) {
  await settled(page);
  expect([...(await seriousFaults(page)), ...(await seriousFaults(page, { contrast: true }))]).toEqual([]);
}

async function arrived(page) {
  await expect(result(page)).toBeVisible({ timeout: 60_000 });
  await settled(page);
}

test("the guide takes a mixed topic to two labelled ones", async ({ visit }) => {
  test.slow();
  const page = await visit("#example=sotu&runs=sotu");
  await page.getByRole("combobox", { name: "Run", exact: true }).selectOption({ label: "15 topics, seed 1" });
  await settled(page);
  await show(page, "view=topic&topic=12");
  await expect(heading(page)).toContainText("trade tariff foreign");
  await button(page.getByRole("list", { name: "Notes" }), "Split…").click();
  await expect(half(page, "First")).toContainText("tariff");
  await expect(half(page, "Second")).toContainText("farmers");
  await button(page, "Apply now").click();
  await arrived(page);
  await expect(result(page)).toContainText(/Splitting topic 12 .* helped: NPMI .* “Mixed” is gone/);
  await expect(newTopics(page)).toHaveText([/^15 trade tariff/, /^16 .*agriculture/]);
  await label(page, "Trade and tariffs");
  await newTopics(page).last().click();
  await expect(labelField(page)).toHaveValue("");
  await label(page, "Agriculture");
  await button(result(page), "Keep").click();
  await show(page, "view=topics&ids=12,15,16");
  expect(await ids(page)).toEqual([15, 16]);
  for (const text of ["Trade and tariffs", "Agriculture"]) await expect(link(page, text)).toBeVisible();
});

test("a split that did not help says so and can be kept, and a second survives some slips", async ({ visit }) => {
  test.slow();
  const page = await visit("#example=sotu&view=topic&topic=30");
  await label(page, "Money");
  await show(page, "view=topic&topic=15");
  await button(page.getByRole("list", { name: "Notes" }), "Split…").click();
  await expect(half(page, "Second")).toContainText("children");
  await button(half(page, "Second"), "Move district to the first topic").click();
  await expectAccessible(page);
  await button(page, "Apply now").click();
  await arrived(page);
  await expect(result(page)).toContainText(/Splitting topic 15 .* did not help: NPMI/);
  await expect(newTopics(page)).toHaveText([/^50 .*district/, /^51 .*children/]);
  await expectAccessible(page);
  for (const [word, text] of [
    ["district", "The capital"],
    ["children", "Children and family"],
  ]) {
    await newTopics(page).filter({ hasText: word }).click();
    await expect(labelField(page)).toHaveValue("");
    await label(page, text);
    await expect(heading(page)).toContainText(text);
  }
  await button(result(page), "Keep").click();
  await expect(result(page)).toBeHidden();
  await settled(page);
  await page.reload();
  await show(page, "view=topics&ids=15,30,50,51");
  expect(await ids(page)).toEqual([30, 50, 51]);
  for (const text of ["Money", "The capital", "Children and family"]) await expect(link(page, text)).toBeVisible();

  await show(page, "view=triage&topic=30");
  const before = await runs(page).allTextContents();
  await button(page, "Repair this topic…").dblclick();
  await expect(half(page, "First")).toBeVisible();
  await button(page, "Apply now").dblclick();
  await arrived(page);
  await page.reload();
  await arrived(page);
  await expect(newTopics(page)).toHaveText([/^52 /, /^53 /]);
  await expect(runs(page)).toHaveCount(before.length + 1);
  await expect(page.getByRole("region", { name: "Best documents" })).toContainText(/1[89]\d\d/);
  await button(result(page), "Discard").dblclick();
  await expect(heading(page)).toHaveText("Topic 30 Money");
  await expect(runs(page)).toHaveText(before);
  await show(page, "view=topics&ids=50,51");
  await expect(link(page, "The capital")).toBeVisible();
});

test("a word moves between the halves by click and by key, and ends in the topic that it was moved to", async ({
  page,
}) => {
  await open(page, STATE);
  await show(page, "view=topic&topic=1");
  await button(page, "Repair this topic…").click();
  const word = await half(page, "First").getByRole("button").first().textContent();
  const there = button(half(page, "Second"), `Move ${word} to the first topic`);
  const back = button(half(page, "First"), `Move ${word} to the second topic`);
  await back.click();
  await settled(page);
  await expect(there).toBeFocused();
  await page.keyboard.press("Enter");
  await settled(page);
  await expect(there).toBeHidden();
  await expect(back).toBeFocused();
  await page.keyboard.press("Space");
  await button(page, "Apply now").click();
  await arrived(page);
  await expect(newTopics(page).last()).toContainText(word);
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
  await settled(page);
  await page.reload();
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

test("suggested repairs are collected once, and a long repair can be cancelled while the page is used", async ({
  visit,
}) => {
  const page = await visit("#example=sotu");
  const choose = async (name) => {
    await button(page, "Repair").click();
    await page.getByRole("button", { name }).click();
    await settled(page);
  };
  await choose(/^Suggest repairs/);
  await expect(collected(page)).toContainText("Split topic 15 (district");
  await choose(/^Suggest repairs/);
  await expect(notices(page)).toContainText("There is no further repair to suggest.");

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

test("a drifted topic is marked in the table and on its page, until it has been looked at", async ({ page }) => {
  await open(page, STATE);
  await show(page, "view=topic&topic=0");
  await button(page, "Repair this topic…").click();
  await button(page, "Dissolve").click();
  await button(page, "Apply now").click();
  await arrived(page);
  // Which topics drift is up to the sampler, so the stored result is given one.
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("topicscope-studies"));
    const store = database.transaction("records", "readwrite").objectStore("records");
    const [record] = await done(store.getAll(IDBKeyRange.bound("study ", "study \uffff")));
    record.study.runs.at(-1).repaired.drifted = [2];
    await done(store.put(record, `study ${record.study.id}`));
  });
  await page.reload();
  await link(page, "Show the topics that are marked for another look").click();
  await settled(page);
  expect(await ids(page)).toEqual([2]);
  await link(page, "Look again").click();
  await expectAccessible(page);
  await button(page, "I have looked").click();
  await show(page, "view=topics");
  await expect(link(page, "Look again")).toBeHidden();
});

test("without a state the page says what repairs need, and a blind copy offers none", async ({ page }) => {
  await open(page, fixture("models/plain/diagnostics.xml"));
  await button(page, "Repair").click();
  await expect(page.getByText("Repairs need the run’s state file")).toBeVisible();
  await show(page, "view=topic&topic=1");
  await expect(page.getByRole("button", { name: /^(Repair|Take out|Split)/ })).toHaveCount(0);
  await open(page, STATE);
  await expect(button(page, "Repair this topic…")).toBeVisible();
  await show(page, "view=topic&topic=1&blind=1");
  await expect(page.getByRole("button", { name: /^(Repair|Take out|Split)/ })).toHaveCount(0);
});

test("a topic is started by keys alone, and MALLET's repaired run is downloaded and replayed", async ({ page }) => {
  const [{ words }] = JSON.parse(readFileSync(fixture("models/plain/expected.json"), "utf8")).topics;
  await open(page, STATE);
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
});

test("the kinds of repair stay under the pointer, and the results of many are summed up", async ({ page }) => {
  await open(page, STATE);
  for (const topic of [0, 1, 2, 3, 4]) {
    await show(page, `view=topic&topic=${topic}`);
    await button(page, "Repair this topic…").click();
    await expect(half(page, "First")).toBeVisible();
    const before = await button(page, "Dissolve").boundingBox();
    await button(page, "Dissolve").click();
    expect(await button(page, "Dissolve").boundingBox()).toMatchObject({ y: before.y });
    await button(page, "Collect for later").click();
    await expect(dialog(page)).toBeHidden();
  }
  await button(page, "Apply them together").click();
  await arrived(page);
  await expect(result(page).getByText(/^Of 5 repairs/)).toBeVisible();
  await expect(result(page).getByText(/^Dissolving topic 4/)).toBeHidden();
  await result(page).getByText("Each repair").click();
  await expect(result(page).getByText(/^Dissolving topic 4/)).toBeVisible();
});
