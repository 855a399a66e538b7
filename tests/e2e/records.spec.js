import { writeFileSync } from "node:fs";
import { upTo } from "../support/plain.js";
import { button, expect, open, rows, show, table, test } from "./page.js";

const WORDS = String.raw`harbour vessel anchor captain voyage caf\'e meadow plough barley cattle orchard`.split(" ");
const AUTHORS = ["Ames, A.", "Ames, A. and Cole, C.", "AMES, A.", "Birch, B.", "Birch, B.", "Ames, A. and Birch, B."];

function entry(row) {
  const abstract = upTo(40).map((at) => `the ${WORDS[(row + at * at + (row + 1) * at) % WORDS.length]}`);
  return `@article{paper${String.fromCharCode(97 + row)},\n author = {${AUTHORS[row]}},\n abstract = {${abstract.join(" ")}}\n}\n`;
}

test("a BibTeX export trains, and its authors are groups wherever they are listed", async ({ page }) => {
  const file = test.info().outputPath("library.bib");
  writeFileSync(file, upTo(AUTHORS.length).map(entry).join(""));
  await open(page, file);
  await page.getByLabel("Topics").fill("2");
  await button(page, "Train").click();
  await expect(rows(page)).toHaveCount(2);
  await expect(table(page)).toContainText("café");

  await show(page, "view=differences&column=author&unit=work");
  const main = page.getByRole("main");
  await expect(main).toContainText("Ames, A. (3 documents)");
  await expect(main).toContainText("Birch, B. (2 documents)");
  await expect(main).toContainText("1 with the values of both groups");

  await show(page, "view=trends&column=author");
  await expect(main).toContainText("such as “AMES, A.” into “Ames, A.”");
  await expect(main).toContainText("2 documents list several values");
});
