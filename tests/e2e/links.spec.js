import { readFileSync } from "node:fs";
import { range } from "d3";
import { readExpected } from "../support/expected.js";
import { serveFolders } from "../support/host.js";
import {
  button,
  expect,
  facts,
  fixture,
  follow,
  goTo,
  heading,
  ids,
  open,
  openShare,
  rows,
  settled,
  shareLink,
  show,
  test,
} from "./page.js";

test("a view that the link cannot feed says so, until the files are dropped", async ({ page, visit }) => {
  const state = fixture("models/paths-with-spaces/state.gz");
  await open(page, state);
  await show(page, "view=topic&topic=1&tab=documents");
  const recipient = await visit(await shareLink(page));
  await expect(rows(recipient, "Documents of topic 1").first()).toContainText(/^Document \d+/);
  await expect(recipient.getByRole("main")).not.toContainText(/vol \d|\.txt/);
  await show(recipient, "view=topic&topic=2");
  await expect(recipient.getByText("This is not part of the link")).toBeVisible();
  await open(recipient, state);
  await expect(rows(recipient, "Top words of topic 2")).toHaveCount(20);

  const withWords = await visit(await shareLink(page, "Include every topic’s per-word measures"));
  await show(withWords, "view=topic&topic=2");
  await expect(rows(withWords, "Top words of topic 2")).toHaveCount(20);
});

test("Share leads with a file on this computer, and with the example's short link to a published copy", async ({
  inExample,
  site,
}) => {
  const page = await inExample("sort=-p");
  const [field, file] = [page.getByLabel("Link", { exact: true }), button(page, "Download single HTML file")];
  await openShare(page);
  await expect(file).toBeInViewport();
  await expect(field).toBeHidden();
  await page.getByText("Or send a link").click();
  await expect(field).toHaveValue(`${site}#example=sotu&sort=-p`);
  await expect(page.getByRole("dialog")).toContainText("of no use to others");
  await page.getByLabel("Published address").fill("https://example.org/topics/");
  await page.keyboard.press("Escape");
  await openShare(page);
  await expect(field).toBeInViewport();
  await expect(field).toHaveValue("https://example.org/topics/#example=sotu&sort=-p");
  await expect(file).toBeHidden();
  await page.keyboard.press("Escape");
  await show(page, "view=charts&topic=3&present=join");
  await expect(page.locator(".address")).toHaveText("https://example.org/topics/#example=sotu");

  await show(page, `sort=${range(2000).join()}`);
  await openShare(page);
  await expect(page.getByRole("dialog")).toContainText("too long for mail or chat, so send a file");
  await expect(file).toBeInViewport();
  await expect(field).toBeHidden();

  await page.getByText("Or send a link").click();
  await page.getByLabel("Published address").fill("http://localhost:4710/");
  await page.keyboard.press("Escape");
  await show(page, "view=charts&present=join");
  await expect(button(page, "Make the file for the class")).toBeVisible();
  await expect(page.locator(".address")).toHaveCount(0);

  await show(page, "view=words");
  await openShare(page);
  await page.getByLabel("Published address").clear();
  await page.keyboard.press("Escape");
});

test.describe("a link of version 1", () => {
  const frozen = readFileSync(fixture("stored/version-1-link.txt"), "utf8").trim();

  test("opens at its view, with its labels", async ({ visit }) => {
    const page = await visit(frozen);
    const { topics } = readExpected(fixture("models/paths-with-spaces/expected.json"));
    await expect(heading(page)).toHaveText("Topic 1 Café <b>");
    await expect(rows(page, "Top words of topic 1").locator("td:nth-child(2)")).toHaveText(topics[1].words);
    await goTo(page, "Topics");
    expect(await ids(page)).toEqual(topics.toSorted((a, b) => b.p - a.p).map(({ id }) => id));
  });

  test("that is cut short is explained", async ({ visit }) => {
    await expect((await visit(frozen.slice(0, -200))).getByRole("alert")).toContainText("cut short or altered");
  });
});

test.describe("hosted files", () => {
  test.use({ allowedErrors: /404|CORS|ERR_FAILED/ });
  const folder = fixture("models/plain");
  let host;
  test.beforeEach(async () => (host = await serveFolders({ "/open/": folder, "/closed/": folder, "/slow/": folder })));
  test.afterEach(() => host.close());

  test("open without credentials, show their host, and share as a short link", async ({ page, site }) => {
    await page.context().addCookies([{ name: "secret", value: "1", url: host.url }]);
    const url = `${site}#src=${host.url}/open/diagnostics.xml&src=${host.url}/open/doc-topics.txt`;
    await page.goto(url);
    await expect(facts(page)).toContainText(`from ${new URL(host.url).host}`);
    expect(host.served.map(({ headers }) => [headers.cookie, headers.referer])).toEqual([
      [undefined, undefined],
      [undefined, undefined],
    ]);
    expect(await shareLink(page)).toBe(url);
  });

  test("show progress while they download", async ({ page, site }) => {
    await page.goto(`${site}#src=${host.url}/slow/state.gz`);
    await expect(page.getByRole("region", { name: "Progress" })).toContainText(
      `Downloading from ${new URL(host.url).host}`,
    );
    await button(page, "Cancel").click();
    await settled(page);
    await expect(button(page, "Open the example")).toBeVisible();
  });

  test("that cannot be fetched say why", async ({ page, site }) => {
    for (const [address, cause] of [
      [`${host.url}/open/gone.gz`, "404, not found"],
      [`${host.url}/closed/state.gz`, "Access-Control-Allow-Origin"],
      ["data:text/plain,hello", "not an http or https address"],
    ]) {
      await expect((await follow(page, `${site}#src=${address}`)).getByRole("alert")).toContainText(cause);
    }
  });
});
