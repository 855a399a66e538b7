import { stories } from "../support/stories.js";
import { seriousFaults } from "./accessibility.js";
import { folderOfStories } from "./files.js";
import { button, expect, open, test } from "./page.js";

test("the form says how the files were read, and the user can read them otherwise", async ({ page }) => {
  const dated = stories().map(([name, text], at) => [`185${at}_${name}`, text]);
  await open(
    page,
    folderOfStories([
      ...dated,
      ["README.txt", "These stories were gathered for a class."],
      ["stopwords.txt", "# mine\nship\nrose\n"],
    ]),
  );
  const sources = page.getByRole("region", { name: "How the files were read" });
  await expect(sources).toContainText(/Left out 2 files.*README\.txt.*Each of 3 files.*column “year”/);

  await button(sources, "Leave out its 2 words").click();
  await expect(page.getByLabel("More words to leave out")).toHaveValue("ship rose");
  await expect(sources).not.toContainText("is not applied");

  await page.getByText("More choices").click();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByLabel("Part 2 of the name").fill("animal");
  await page.getByLabel("Part 1 of the name").fill("");
  await page.keyboard.press("Enter");
  await expect(sources).toContainText("column “animal”");
  await expect(sources).not.toContainText("column “year”");

  await page.getByLabel("Files such as a README are texts too").click();
  await expect(sources).toContainText("Each of 5 files");
});
