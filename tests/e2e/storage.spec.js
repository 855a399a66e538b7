import { readFileSync } from "node:fs";
import { label } from "./labels.js";
import {
  button,
  expect,
  fixture,
  goTo,
  heading,
  link,
  open,
  openStudy,
  openStudyMenu,
  plain,
  reload,
  rows,
  settled,
  studies,
  test,
} from "./page.js";
import { holdStorage } from "./storage.js";

test("a listed study opens with its settings, and a second run is scored on as many words", async ({ page, site }) => {
  const topWords = page.getByRole("spinbutton", { name: "Top words" });
  await open(page, plain("state.gz"));
  await openStudyMenu(page);
  await topWords.fill("7");
  await page.keyboard.press("Enter");
  await goTo(page, "Compare");
  await open(page, fixture("models/sparse-doc-topics/state.gz"));
  await expect(rows(page, "Matches").first()).toBeVisible();
  await expect(page.getByText("numbers of top words differ")).toHaveCount(0);
  await page.goto(site);
  await openStudy(studies(page));
  await openStudyMenu(page);
  await expect(topWords).toHaveValue("7");
});

test("two tabs keep each other's edits", async ({ page }) => {
  await open(page, plain("state.gz"));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await Promise.all([label(page, 1).pressSequentially("First tab"), label(other, 2).pressSequentially("Second tab")]);
  await expect(label(page, 2)).toHaveValue("Second tab");
  await other.reload();
  await expect(label(other, 1)).toHaveValue("First tab");
});

test("letters typed while storage is slow to answer are kept", async ({ page }) => {
  await open(page, plain("state.gz"));
  await holdStorage(page);
  // News from another tab sets off a read, which has to wait.
  await page.evaluate(() => new BroadcastChannel("topicscope-studies").postMessage(null));
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
  await label(page, 1).pressSequentially("Kept");
  await label(page, 1).evaluate((input) => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(input.value)).observe(input, { attributes: true });
    window.isReleased = true;
  });
  await settled(page);
  await expect(label(page, 1)).toHaveValue("Kept");
  expect(await page.evaluate(() => window.shown)).not.toContain("");
});

test.describe("storage of version 1", () => {
  const frozen = JSON.parse(readFileSync(fixture("stored/version-1-browser.json"), "utf8"));
  const state = fixture("models/paths-with-spaces/state.gz");

  async function restore(page, bytes) {
    await page.evaluate(
      async ([{ work, model }, content]) => {
        const files = content && model.files.map((file) => ({ ...file, blob: new Blob([Uint8Array.from(content)]) }));
        const put = (name, record, keys) =>
          new Promise((resolve) => {
            const request = indexedDB.open(`topicscope-${name}`);
            request.addEventListener("upgradeneeded", () => request.result.createObjectStore(name));
            request.addEventListener("success", () => {
              const transaction = request.result.transaction(name, "readwrite");
              for (const key of keys) transaction.objectStore(name).put(record, key);
              transaction.addEventListener("complete", resolve);
            });
          });
        await put("work", work, work.names);
        await put("models", { ...model, files }, model.fingerprints.slice(0, 1));
      },
      [frozen, bytes],
    );
    await page.reload();
  }

  test("opens from the list of studies, and can be deleted", async ({ page }) => {
    await restore(page, [...readFileSync(state)]);
    await openStudy(studies(page));
    await expect(label(page, 1)).toHaveValue("Café <b>");
    await link(page, "topicscope").click();
    await studies(page).getByRole("button", { name: "Delete" }).click();
    await button(page, "Delete the study and my work on it").click();
    await expect(studies(page)).toHaveCount(0);
    await reload(page);
    await open(page, state);
    await expect(label(page, 1)).toHaveValue("");
  });

  test("asks for a file that was too large to keep, and returns to the view", async ({ page, site }) => {
    await restore(page);
    await page.goto(`${site}#model=${frozen.model.fingerprints[0]}&view=topic&topic=1`);
    await expect(page.getByText("Drop its file again")).toBeVisible();
    await open(page, state);
    await expect(heading(page)).toHaveText("Topic 1 Café <b>");
  });
});
