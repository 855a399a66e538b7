import { label } from "./labels.js";
import {
  button,
  download,
  expect,
  fixture,
  notices,
  open,
  reload,
  rows,
  shareLink,
  show,
  table,
  test,
} from "./page.js";

const tool = (path) => fixture(`other-tools/${path}`);

test("an R model and its texts give every diagnostic, marked as estimates wherever they go", async ({
  page,
  visit,
}) => {
  await open(page, tool("r-objects/gibbs.rds"), tool("texts.tsv.gz"));
  await expect(page.getByText(/The texts hold \d+% of the model’s vocabulary/)).toBeVisible();
  await button(page, "Estimate all twelve diagnostics").click();
  await expect(table(page).getByRole("columnheader", { name: /^≈.Tokens/ })).toBeVisible();
  expect((await download(button(page, "Download CSV: Topics"))).text).toMatch(
    /,estimated\r\n1,.*,tokens document_entropy/,
  );
  await reload(page);
  await show(page, "view=charts&measure=coherence&estimate=1");
  expect((await download(button(page, "SVG"))).text).toContain("are estimates");
  await expect((await visit(await shareLink(page))).getByRole("figure")).toContainText("are estimates");
});

test("weights are normalised on request, and topics keep their names", async ({ page }) => {
  await open(page, tool("weights/nmf.csv"));
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /normalise|divide/i })
    .click();
  await expect(rows(page).first()).toBeVisible();
  await show(page, "view=start");
  await open(page, tool("named-topics/theta.csv"), tool("named-topics/phi.csv"));
  await expect(notices(page)).toContainText("Read decisions on");
  await expect(label(page, 0)).not.toHaveValue("");
});
