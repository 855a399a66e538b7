import { SMALL_STUDY } from "./files.js";
import { field } from "./labels.js";
import { expect, fixture, link, open, settled, shareLink, show, test } from "./page.js";

const methods = (page) => page.getByRole("region", { name: "Methods" });
const describing = (page) => link(page, "Describe this in the methods text");

test("the methods describe the comparison that was made, also in a link", async ({ page, visit }) => {
  await open(page, ...SMALL_STUDY);
  await show(page, "view=differences&column=party&a=Democratic&b=Republican&where=year:1900..2021");
  await describing(page).click();
  await expect(methods(page)).toContainText(
    /Democratic \(\d+ presidents\).*year 1900–2021.*by their tokens.*permutation/s,
  );
  const recipient = await visit(await shareLink(page));
  await expect(methods(recipient)).toContainText(/\(\d+ presidents\).*by their tokens.*permutation/s);
});

test("the methods describe the trend that was drawn", async ({ inExample }) => {
  const page = await inExample("view=trends&column=year&lines=3&bands=1");
  await describing(page).first().click();
  await settled(page);
  await expect(methods(page)).toContainText(/bins of the column “year”.*gamma intervals/s);
  await expect(methods(page)).not.toContainText("permutation");
});

test("a link tells of the study's other runs, and its sender's verdicts are not the reader's", async ({
  page,
  visit,
}) => {
  await open(page, ...["k10-seed1", "k20-seed1"].map((name) => fixture(`study/${name}`)));
  await show(page, "view=topics");
  await field(page, "Verdict", 0).selectOption("junk");
  await show(page, "view=writeup");
  await expect(methods(page)).toContainText(/one of 2 runs in our study, with 10 and 20 topics.*marked 1 as junk/s);
  const recipient = await visit(await shareLink(page));
  await expect(methods(recipient)).toContainText(/one of 2 runs in our study.*1 verdict that you received/s);
  await expect(methods(recipient)).not.toContainText("marked");
});
