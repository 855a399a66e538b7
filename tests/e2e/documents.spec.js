import { docxOf, pdfOf, proseLines, run } from "../support/documents.js";
import { written } from "./files.js";
import { button, expect, notices, offline, open, plain, rows, table, test } from "./page.js";

const allWritten = (files) => Object.entries(files).map((file) => written(...file));

function librariesFetchedBy(page) {
  const names = [];
  page.context().on("request", (request) => names.push(...(/library-([a-z]+)/.exec(request.url())?.slice(1) ?? [])));
  return names;
}

const PDF = pdfOf([0, 2, 4].map((seed) => ({ head: "Journal of Tides", lines: proseLines(seed) })));

test("documents are trained on, over a reload, and one that cannot be read is listed", async ({ page }) => {
  const fetched = librariesFetchedBy(page);
  const files = allWritten({
    "sea.pdf": PDF,
    "land.docx": docxOf(proseLines(1).map(run)),
    "coast.rtf": `{\\rtf1 ${proseLines(6).join("\\par ")}}`,
    "farm.md": `# Farm\n\n${proseLines(3).join("\n")}`,
    "scan.pdf": pdfOf([{}]),
  });
  await open(page, ...files);
  const status = page.getByRole("status").filter({ hasText: "4 texts" });
  await expect(status).toBeVisible();
  await expect(notices(page)).toContainText("scan.pdf: This PDF has no text layer");
  expect(fetched).toEqual(expect.arrayContaining(["mammoth", "marked", "pdf", "rtf"]));
  expect(fetched).not.toContain("yaml");
  await page.reload();
  await expect(status).toBeVisible();
  await page.getByLabel("Topics", { exact: true }).fill("2");
  await button(page, "Train").click();
  await expect(rows(page)).toHaveCount(2);
  await expect(table(page)).toContainText("harbour");
  await expect(table(page)).toContainText("granary");
  await expect(table(page)).not.toContainText("journal");
});

test("a paper beside a model fetches no library", async ({ page }) => {
  const fetched = librariesFetchedBy(page);
  await open(page, plain("state.gz"), ...allWritten({ "paper.pdf": PDF }));
  await expect(rows(page).first()).toBeVisible();
  await expect(notices(page)).toContainText("This is a PDF, not a model's output");
  expect(fetched).toEqual([]);
});

test("the single file says that a PDF needs the full page", async ({ visit }) => {
  const page = await offline(visit, "dist/page/standalone.html");
  await open(page, ...allWritten({ "sea.pdf": PDF }));
  await expect(page.getByText("Use the full page or the command line")).toBeVisible();
});
