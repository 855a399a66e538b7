import { writeFileSync } from "node:fs";
import { topicscope } from "../support/command.js";
import { label } from "./labels.js";
import {
  button,
  download,
  expect,
  facts,
  fixture,
  goTo,
  ids,
  offline,
  open,
  rows,
  settled,
  shareLink,
  show,
  singleFile,
  test,
} from "./page.js";

test("the example's single file holds its hosted files, and opens from a disk at its view", async ({
  inExample,
  visit,
}) => {
  const copy = await offline(visit, await singleFile(await inExample("sort=-p")));
  expect((await ids(copy))[0]).toBe(9);
  await show(copy, "view=documents&find=panama");
  await expect(rows(copy, "Documents").first()).toContainText("Panama");
});

test("the command line's file leaves the documents out, and takes a dropped state", async ({ visit }) => {
  const [state, path] = [fixture("models/paths-with-spaces/state.gz"), test.info().outputPath("report.html")];
  expect((await topicscope("export", state, "-o", path)).status).toBe(0);
  const page = await offline(visit, path);
  await show(page, "view=topic&topic=2");
  await expect(rows(page, "Top words of topic 2")).toHaveCount(20);
  await goTo(page, "Documents");
  await expect(page.getByText("This is not part of the link or file")).toBeVisible();
  await open(page, state);
  await expect(rows(page, "Documents").first()).toContainText(/^vol 0\//);
});

test("markup in a word, a name or a label stays text in the page, a link, an SVG and the single file", async ({
  page,
  visit,
}) => {
  const markup = "</script><img/src=x/onerror=alert(1)>";
  const path = test.info().outputPath("state.txt");
  const words = [markup, markup, "b", "c", "d", "e"];
  const tokens = words.map((word, i) => `0 ${markup} ${i} ${Math.max(0, i - 1)} ${word} ${Math.max(0, i - 3)}\n`);
  writeFileSync(path, `#doc source pos typeindex type topic\n#alpha : 1 1 1\n#beta : 0.01\n${tokens.join("")}`);
  await open(page, path);
  await label(page, 1).fill(markup);
  await goTo(page, "Charts");
  const { text } = await download(button(page, "SVG").first());
  expect(text).toContain("&lt;/script&gt;");
  expect(text).not.toMatch(/<\/script|<img/);
  await goTo(page, "Topics");
  for (const each of [page, await visit(await shareLink(page)), await offline(visit, await singleFile(page))]) {
    await expect(rows(each).locator("td.words").filter({ hasText: markup })).toHaveCount(2);
    await expect(each.locator("img")).toHaveCount(0);
    await expect(each.locator("meta[http-equiv]")).toHaveAttribute(
      "content",
      /^default-src 'none'; script-src '(self|sha256-[^']+)' 'wasm-unsafe-eval';/,
    );
  }
});

test("printing leaves out the controls", async ({ inExample }) => {
  const page = await inExample("view=topics");
  await page.emulateMedia({ media: "print" });
  await settled(page);
  await expect(button(page, "Share")).toBeHidden();
  await expect(facts(page)).toBeVisible();
  await expect(rows(page).last()).toBeVisible();

  await page.emulateMedia({ media: null });
});
