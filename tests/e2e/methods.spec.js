import { expect, link, settled, shareLink, show, test } from "./page.js";

const methods = (page) => page.getByRole("region", { name: "Methods" });
const describing = (page) => link(page, "Describe this in the methods text");

test("the methods describe the comparison or the trend that was made, also in a link", async ({ visit }) => {
  const page = await visit("#example=sotu");
  await show(page, "view=differences&column=party&a=Democratic&b=Republican&where=year:1900..2021");
  await describing(page).click();
  await expect(methods(page)).toContainText(
    /Democratic \(\d+ presidents\).*year 1900–2021.*by their tokens.*permutation/s,
  );
  const recipient = await visit(await shareLink(page));
  await expect(methods(recipient)).toContainText(/\(\d+ presidents\).*by their tokens.*permutation/s);

  await show(page, "view=trends&column=year&lines=3&bands=1");
  await describing(page).first().click();
  await settled(page);
  await expect(methods(page)).toContainText(/bins of the column “year”.*gamma intervals/s);
  await expect(methods(page)).not.toContainText("permutation");
});
