import { scratchFolder, topicscope } from "../support/command.js";
import { button, expect, fixture, ids, open, show, test } from "./page.js";

test("a run that the command repaired opens under its ids, and offers no seeds of its own", async ({ page }) => {
  const { at, remove } = scratchFolder();
  await topicscope("train", fixture("models/plain/state.gz"), "--split", "0", "--dissolve", "5", "-o", at("runs"));
  await open(page, ...["state.gz", "training.json"].map((name) => at(`runs/k12-repair1/${name}`)));
  expect((await ids(page)).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13]);
  await show(page, "view=train");
  await expect(page.getByText("No seed repeats a repaired run.")).toBeVisible();
  await expect(button(page, "Train 4 more seeds")).toHaveCount(0);
  remove();
});
