import { writeFileSync } from "node:fs";
import { textInLink } from "../support/exports.js";
import { expect, follow, heading, link, open, shareLink, show, test } from "./page.js";

test("a work is reached from its passage, and its chart opens any passage by key or by pointer", async ({
  inExample,
}) => {
  const page = await inExample("view=document&document=1");
  await link(page, "Whole work").click();
  await expect(heading(page)).toHaveText("1790_george_washington_n");
  const cursor = page.getByRole("figure").getByRole("link", { name: /^Passage/ });
  await cursor.focus();
  for (const key of ["End", "Home", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(heading(page)).toHaveText("1790_george_washington_n_002");

  await show(page, "view=work&document=2");
  await cursor.click({ position: { x: 5, y: 45 } });
  await expect(heading(page)).toHaveText("1790_george_washington_n_000");
});

test("the note names its work and leads there, and a link keeps the name back", async ({ page, visit }) => {
  // Topic 0 lies in the first of four works, with 40 tokens to each passage.
  const sources = ["pg1", "pg2", "pg3", "pg4"].flatMap((work) => [`${work}_1`, `${work}_2`]);
  const tokens = sources.flatMap((source, row) =>
    Array.from({ length: 40 }, (_, at) => `${row} ${source} ${at} ${row < 2 ? "0 ball 0" : "1 sea 1"}\n`),
  );
  const files = Object.entries({
    "state.txt": `#doc source pos typeindex type topic\n#alpha : 1 1\n#beta : 0.01\n${tokens.join("")}`,
    "books.csv": "file,title\npg1,Emma\npg2,Persuasion\npg3,Sanditon\npg4,Lady Susan\n",
  }).map(([name, text]) => {
    writeFileSync(test.info().outputPath(name), text);
    return test.info().outputPath(name);
  });
  await open(page, ...files);
  await show(page, "view=topic&topic=0");
  const notes = (of) => of.getByRole("list", { name: "Notes", exact: true });
  // 2 × 41 of 2 × 41 + 6 × 1, with the prior.
  await expect(notes(page)).toContainText("Emma holds 93% of it.");
  const ofTopic = await shareLink(page);
  await link(notes(page), "Emma").click();
  await expect(heading(page)).toHaveText("Emma");
  const ofWork = await shareLink(page);
  expect(textInLink(ofTopic) + textInLink(ofWork)).not.toMatch(/Emma|Sanditon|pg\d_/);
  const recipient = await visit(ofTopic);
  await expect(notes(recipient)).toContainText("That work holds 93% of it.");
  await expect((await follow(recipient, ofWork)).getByRole("figure")).toContainText(
    "Work 1, from first passage to last",
  );
});
