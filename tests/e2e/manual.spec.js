import { inProject } from "../support/paths.js";
import { seriousFaults } from "./accessibility.js";
import { button, expect, link, offline, open, plain, settled, test } from "./page.js";

const manualOf = (page) => page.getByRole("dialog", { name: "Manual" });
const heading = (page, name) => manualOf(page).getByRole("article").getByRole("heading", { name, exact: true });

test("a dialog's part of the manual opens with no network, and all that was typed is there on return", async ({
  visit,
  site,
}) => {
  const page = await visit(site, { fetchesAhead: true });
  await open(page, plain("diagnostics.xml"));
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  await link(page, "Manual").click();
  await expect(heading(page, "Find the topics that need a look")).toBeFocused();
  await page.goBack();

  await button(page, "Share").click();
  const share = page.getByRole("dialog", { name: "Share this view" });
  await share.getByText("Or send a link").click();
  await share.getByLabel("Published address").fill("https://exam");
  await share.getByLabel("Send it blind").check();
  await link(share, "Manual").click();
  await expect(heading(page, "Share")).toBeFocused();
  expect(await seriousFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(link(share, "Manual")).toBeFocused();
  await expect(share.getByLabel("Published address")).toHaveValue("https://exam");
  await expect(share.getByLabel("Send it blind")).toBeChecked();
  await expect(page).not.toHaveURL(/manual=/);
});

test("the single file has the manual, with its search, its addresses and Back", async ({ visit }) => {
  const page = await offline(visit, inProject("dist/page/standalone.html"));
  await link(page, "Manual").click();
  await expect(heading(page, "The manual")).toBeFocused();
  await page.keyboard.type("/how do I report agreement?");
  await expect(page.getByRole("navigation", { name: "Results" }).getByRole("link").first()).toHaveText(
    /^Report the agreement/,
  );
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#manual=how-to\/work-with-coders:report-the-agreement$/);
  await expect(heading(page, "Report the agreement")).toBeInViewport();

  await manualOf(page).getByRole("searchbox").clear();
  const contents = page.getByRole("navigation", { name: "Contents" });
  const article = manualOf(page).getByRole("article");
  await link(contents, "Measures").click();
  await article.evaluate((frame) => frame.scrollTo(0, 700));
  await link(contents, "Contents").click();
  await page.goBack();
  await expect.poll(() => article.evaluate((frame) => frame.scrollTop)).toBe(700);

  await page.reload();
  await expect(heading(page, "Measures")).toBeFocused();
  await settled(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await link(contents, "Other measures").click();
  await expect(heading(page, "Other measures")).toBeInViewport();
  await settled(page);
  await button(manualOf(page), "Close").click();
  await link(page, "Manual").click();
  await link(page, "Go on reading “Measures”").click();
  await expect(heading(page, "Other measures")).toBeInViewport();
});
