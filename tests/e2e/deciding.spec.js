import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { topicscope } from "../support/command.js";
import { readExpected } from "../support/expected.js";
import { field, label, type } from "./labels.js";
import {
  button,
  download,
  expect,
  fixture,
  goTo,
  heading,
  ids,
  link,
  open,
  plain,
  reload,
  rows,
  show,
  test,
} from "./page.js";

test("triage by keyboard survives a reload, and moves to a clean profile in a project", async ({ page, visit }) => {
  await open(page, plain("state.gz"));
  await show(page, "view=triage&sort=-p");
  for (const keys of ["l", "Receipts", "\n", "n", "a clear one", "\n", "kbju"]) await page.keyboard.type(keys);
  await expect(page.getByText("4 of 12 decided")).toBeVisible();
  await page.keyboard.type("zzy");
  await expect(page.getByText("3 of 12 decided")).toBeVisible();
  await page.keyboard.type("s?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Undo and redo");
  await page.keyboard.press("Escape");

  const order = readExpected(plain("expected.json")).topics.sort((a, b) => b.p - a.p);
  async function expectEverything(each) {
    await show(each, "columns=label,verdict,note");
    await expect(label(each, order[0].id)).toHaveValue("Receipts");
    await expect(field(each, "Note", order[0].id)).toHaveValue("a clear one");
    for (const [rank, verdict] of ["keep", "background", "junk", ""].entries()) {
      await expect(field(each, "Verdict", order[rank].id)).toHaveValue(verdict);
    }
    await goTo(each, "Stoplist");
    await expect(each.getByText("Your list: 20 words")).toBeVisible();
  }
  await reload(page);
  await expect(page.getByText("3 of 12 decided")).toBeVisible();
  await expectEverything(page);
  await goTo(page, "Topics");
  await expect(heading(page)).toContainText("9 of 12 topics are still undecided");

  await goTo(page, "Write-up");
  const { path } = await download(button(page, "Download project file"));
  const elsewhere = await visit();
  await open(elsewhere, path);
  await expectEverything(elsewhere);
  expect(JSON.parse((await topicscope("metrics", path, "--format", "json")).stdout).topics[order[0].id].p).toBeCloseTo(
    order[0].p,
    9,
  );
});

test("in a table sorted by label, a row stays put while its label is typed, and each letter is saved", async ({
  page,
}) => {
  await open(page, plain("state.gz"));
  await button(page, "Columns").click();
  await page.getByLabel("Label", { exact: true }).check();
  await page.keyboard.press("Escape");
  await button(page, "Label").click();
  await label(page, 5).pressSequentially("Zebra");
  expect((await ids(page))[5]).toBe(5);
  await page.keyboard.press("Enter");
  await page.keyboard.type("Aardvark");
  await reload(page);
  await expect(label(page, 6)).toHaveValue("Aardvark");
  expect((await ids(page)).slice(0, 2)).toEqual([6, 5]);
});

test("hiding says what share of the tokens is hidden, changes no measure, and passes the focus on", async ({
  page,
}) => {
  const tokens = readExpected(plain("diagnostics.xml")).topics.map((topic) => topic.tokens);
  await open(page, plain("state.gz"));
  const before = await rows(page).nth(1).textContent();
  await field(page, "Verdict", 0).selectOption("junk");
  await button(page, "Hide").click();
  await page.getByLabel("Hide topics judged junk").check();
  await expect(
    page.getByText(`${((100 * tokens[0]) / tokens.reduce((a, b) => a + b)).toFixed(1)}% of the tokens`),
  ).toBeVisible();
  expect(await ids(page)).not.toContain(0);
  expect(await rows(page).first().textContent()).toBe(before);

  await field(page, "Verdict", 3).focus();
  await field(page, "Verdict", 3).selectOption("junk");
  expect(await ids(page)).not.toContain(3);
  await expect(field(page, "Verdict", 4)).toBeFocused();
});

test("labels go out to CSV and come back, and reach the write-up as text", async ({ page, visit }) => {
  await open(page, plain("state.gz"));
  await type(page, 1, "=sum(a1) & café");
  await goTo(page, "Write-up");
  expect((await download(button(page, "LaTeX"))).text).toContain("=sum(a1) \\& café");
  expect((await download(button(page, "Markdown"))).text).toContain("=sum\\(a1\\) \\& café");
  await expect(page.getByRole("region", { name: "Methods" })).toContainText("[FILL IN: iterations and seed]");
  const { path, text } = await download(button(page, "Export labels"));
  expect(text).toMatch(/^\ufefftopic,label[^]*\r\n1,'=sum\(a1\) & café,/);
  const word = unzipSync(readFileSync((await download(button(page, "Word"))).path));
  expect(strFromU8(word["word/document.xml"])).toContain("=sum(a1) &amp; café");
  const elsewhere = await visit();
  await open(elsewhere, plain("diagnostics.xml"), path);
  await expect(label(elsewhere, 1)).toHaveValue("=sum(a1) & café");
});

test("the stoplist takes words from anywhere, and warns of one with a space", async ({ page }) => {
  await open(page, fixture("models/words-with-spaces/state.gz"));
  const { id, words } = readExpected(fixture("models/words-with-spaces/expected.json")).topics.find((topic) =>
    topic.words.join("").includes(" "),
  );
  await show(page, `view=topic&topic=${id}`);
  await button(page, "Add all to the stoplist").click();
  await goTo(page, "Stoplist");
  await page.getByLabel("Words to add").fill("été, hiver");
  await page.keyboard.press("Enter");
  await expect(page.getByText("cannot stop a word that holds a space")).toBeVisible();
  await expect(page.getByText(/It would remove [\d,]+ tokens/)).toBeVisible();
  const { text } = await download(button(page, "Download extra-stopwords.txt"));
  expect(text.trim().split("\n")).toEqual([...words.filter((word) => !word.includes(" ")), "été", "hiver"]);
});

test("labels are carried to a new run after review, but not over weak matches, and it can be undone", async ({
  page,
}) => {
  await open(page, fixture("models/sotu/diagnostics.xml"));
  await goTo(page, "Compare");
  await open(page, fixture("second-seed/diagnostics.xml"));
  const weak = parseInt(await rows(page, "Matches").filter({ hasText: "weak" }).last().textContent());
  await goTo(page, "Topics");
  await type(page, 30, "Money");
  await type(page, weak, "Doubtful");
  await show(page, "view=compare&tab=carry");
  await expect(page.getByLabel(`Carry topic ${weak}`)).not.toBeChecked();
  const carried = rows(page, "Decisions to carry").first().getByRole("cell").nth(2);
  await button(page, "Carry 1 topic to B").click();
  await expect(carried).toContainText("Money");
  await button(page, "Undo").click();
  await expect(carried).not.toContainText("Money");
  await button(page, "Carry 1 topic to B").click();
  await button(page, "Go on with B").click();
  await reload(page);
  await goTo(page, "Topics");
  await expect(rows(page).filter({ has: link(page, "Money") })).toContainText("silver");
  await expect(link(page, "Doubtful")).toHaveCount(0);
});
