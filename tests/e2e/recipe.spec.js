import { topicscope } from "../support/command.js";
import { textOf } from "../support/paths.js";
import { stories } from "../support/stories.js";
import { seriousFaults } from "./accessibility.js";
import { folderOfStories, written } from "./files.js";
import { button, download, expect, goTo, open, rows, settled, show, test } from "./page.js";

const OPENING =
  "See www.example.org: the parlia-\nment of the ﬁshers debated the Corn Laws in publick. Debating, debated.";

test("the form's recipe is the command's, is marked in the original text, and is told and kept", async ({ page }) => {
  const folder = folderOfStories(stories().map(([name, text]) => [name, `${OPENING} ${text}`]));
  await open(page, folder);
  await expect(page.getByRole("list", { name: "What is done to the texts" })).toContainText("line ends (3)");
  await page.getByLabel("More words to leave out").fill("unicorn kettle");
  await expect(page.getByText("1 of your 2 stop words occurs")).toContainText("Not in the texts: “unicorn”.");
  await page.getByLabel("What the model sees of").fill("Falcon");
  await expect(page.locator(".tokens")).toContainText("Weasel");

  await page.getByText("More choices").click();
  await expect(page.getByText("3, such as “www.example.org:”")).toBeVisible();
  await page.getByLabel("Count the forms of a stem").check();
  await page.getByLabel("Phrases of your own").fill("corn laws");
  await page.getByLabel("Replacements").fill("publick -> public\npublick -> open");
  await expect(page.getByRole("alert")).toContainText("The replacements cannot be read");
  await expect(button(page, "Train")).toBeDisabled();
  await page.getByLabel("Replacements").fill("publick -> public");
  await page.getByRole("option", { name: /^otter/ }).click();
  await expect(page.getByText("5 names are left out")).toBeVisible();
  await page.getByLabel("Topics").fill("4");
  await page.getByLabel("Iterations").fill("50");
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, "Train").click();
  await expect(rows(page)).toHaveCount(4);

  await goTo(page, "Files");
  const { path } = await download(button(page, "Download state.gz"));
  const lists = {
    "--stoplist": "unicorn kettle",
    "--add-phrases": "corn laws",
    "--replace": "publick,public",
    "--keep-names": "Otter",
  };
  const flags = Object.entries(lists).flatMap(([flag, text]) => [flag, written(`${flag}.txt`, text)]);
  const output = test.info().outputPath("runs");
  await topicscope("train", folder, "--topics", "4", "--iterations", "50", "--stem", ...flags, "-o", output);
  expect(textOf(path) === textOf(`${output}/k4-seed1/state.gz`)).toBe(true);

  await page.reload();
  await settled(page);
  await show(page, "view=document&document=0");
  await expect(page.locator("main")).toContainText("See www.example.org: the parlia- ment of the ﬁshers");
  const marked = await page.locator("main .text a").allTextContents();
  expect(marked.slice(0, 7)).toEqual([
    "parlia-\nment",
    "ﬁshers",
    "debated",
    "Corn Laws",
    "publick",
    "Debating",
    "debated",
  ]);
  await show(page, "view=writeup");
  await expect(page.locator("main")).toContainText("stemmed by Snowball’s English stemmer (Porter 2001)");

  await goTo(page, "Train");
  await button(page, "Leave out texts, or cut them otherwise").click();
  await expect(page.getByText("5 names are left out")).toBeVisible();
  await page.getByText("More choices").click();
  await expect(page.getByLabel("Count the forms of a stem")).toBeChecked();
  await expect(page.getByLabel("Phrases of your own")).toHaveValue("corn laws");
});

test("other texts start afresh, can take over the earlier choices, and may be mere titles", async ({ page }) => {
  const table = (name, titles) =>
    written(name, ["id,year,title", ...titles.map((title, row) => `${row},1900,${title}`)].join("\n"));
  const titlesOf = (subject) =>
    ["fells", "floods", "spares", "misses", "nears", "nears"].map(
      (verb) => `The ${subject} ${verb} the old harbour of the town`,
    );
  await open(page, table("storms.csv", titlesOf("storm")));
  await page.getByLabel("More words to leave out").fill("harbour");
  await button(page, "Leave out the 1 text that others hold").click();
  await expect(page.getByRole("status").filter({ hasText: "texts give" })).toContainText("5 texts");
  await button(page, "Remove these texts").click();
  await open(page, table("gales.csv", titlesOf("gale")));
  await expect(button(page, "Leave out harbour")).toBeVisible();
  await button(page, "Use the choices and lists of your last texts").click();
  await expect(page.getByLabel("More words to leave out")).toHaveValue("harbour");
});
