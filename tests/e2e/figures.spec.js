import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { button, download, expect, heading, rows, show, test } from "./page.js";
import { heightOf, partButtons, savedSvg } from "./saved.js";

const csvOf = async (figure) =>
  (await download(button(figure, "CSV"))).text
    .trim()
    .split("\r\n")
    .slice(1)
    .map((line) => line.split(","));
const numberIn = (text) => Number(text.replace(/[,%]/g, "").replace("−", "-")) / (text.endsWith("%") ? 100 : 1);

/** Reads a place in a chart as a reader would, by the first and last tick of its axis. */
async function readerOf(figure, axis, [to, from] = [Number, Number]) {
  const ticks = await figure
    .locator(`.${axis}-axis`)
    .first()
    .locator("g")
    .evaluateAll(
      (all, name) => all.map((tick) => [Number(tick.firstChild.getAttribute(name)), tick.textContent]),
      `${axis}1`,
    );
  const [[a, low], [b, high]] = [ticks[0], ticks.at(-1)].map(([at, text]) => [at, to(numberIn(text))]);
  return (at) => from(low + ((at - a) / (b - a)) * (high - low));
}

const attributes = (locator, name) =>
  locator.evaluateAll((all, key) => all.map((each) => each.getAttribute(key)), name);
const expectClose = (drawn, values, digits) =>
  expect(drawn).toEqual(values.map((value) => expect.closeTo(value, digits)));
const descending = (values) => values.toSorted((a, b) => b - a);

test("every bar of the trends is as tall as its value, in thin bins too", async ({ inExample }) => {
  const page = await inExample("view=trends");
  const figure = page.getByRole("figure");
  const table = await csvOf(figure);
  expect(table.some((row) => row.at(-1) < 3)).toBe(true);
  const panels = await figure.locator("svg > a").evaluateAll((all) =>
    all.map((panel) => {
      const [rules, ...bars] = Array.from(panel.querySelectorAll("path"), (path) => path.getAttribute("d"));
      const [top, bottom] = Array.from(rules.matchAll(/ (\d+)H/g), ([, y]) => Number(y));
      return {
        top: panel.querySelector("g[font-size] text").textContent,
        heights: Array.from(bars.join("").matchAll(/v(-?[\d.]+)/g), ([, height]) => height / (top - bottom)),
      };
    }),
  );
  expect(panels).toHaveLength(50);
  for (const [topic, { top, heights }] of panels.entries()) {
    const values = descending(table.map((row) => Number(row[2 + topic])));
    expect(Math.abs(numberIn(top) - values[0])).toBeLessThanOrEqual(0.005);
    expectClose(
      descending(heights),
      values.map((value) => value / values[0]),
      2,
    );
  }

  // Topic 0 has its peak in the last bin, which holds two addresses.
  await show(page, "view=topic&topic=0&tab=trend");
  const chart = page.getByRole("figure", { name: /, by year$/ });
  const read = await readerOf(chart, "y");
  const tops = await attributes(chart.locator("a rect:nth-of-type(2)"), "y");
  expectClose(
    tops.map(read),
    table.map((row) => Number(row[2])),
    6,
  );
});

test("a line's points, bands and dots stand at their values", async ({ inExample }) => {
  const page = await inExample("view=trends&lines=0,19&bands=1");
  const figure = page.getByRole("figure").first();
  const [table, readX, readY] = [await csvOf(figure), await readerOf(figure, "x"), await readerOf(figure, "y")];
  const placesOf = async (marks) =>
    (
      await marks.evaluateAll((all) => all.map((mark) => mark.querySelector(":scope > g").getAttribute("transform")))
    ).map((text) => text.match(/-?[\d.]+/g).map(Number));
  const points = await placesOf(figure.locator("svg a:not(.dot)"));
  expectClose(
    points.map(([, y]) => readY(y)),
    table.map((row) => Number(row.at(-3))),
    3,
  );

  const outlines = (await attributes(figure.locator(".band"), "d")).join("");
  const ends = table.flatMap((row) => (row.at(-1) ? row.slice(-2).map(Number) : []));
  expect(ends.length).toBeGreaterThan(40);
  expectClose(descending(Array.from(outlines.matchAll(/,([\d.]+)/g), ([, y]) => readY(y))), descending(ends), 4);

  const dots = await placesOf(figure.locator(".dot"));
  expect(dots).toHaveLength(2 * 233);
  const hints = (await attributes(figure.locator(".dot"), "aria-label")).map((hint) =>
    /^(\d{4}).*: <?(.*)$/.exec(hint),
  );
  expectClose(
    dots.map(([x]) => readX(x)),
    hints.map(([, year]) => Number(year)),
    1,
  );
  // A hint is rounded to a whole percent at most.
  const errors = dots.map(([, y], dot) => Math.abs(readY(y) - numberIn(hints[dot][2])));
  expect(Math.max(...errors)).toBeLessThan(0.0053);
});

test("the histogram and the sorted bars are not cut short", async ({ inExample }) => {
  const page = await inExample("view=topic&topic=7&tab=documents");
  const histogram = page.getByRole("figure", { name: /share of each document/ });
  const read = await readerOf(histogram, "y", [Math.sqrt, (root) => root ** 2]);
  const totals = (await csvOf(histogram)).map((row) => Number(row[2]) + Number(row[3])).filter(Boolean);
  expectClose((await attributes(histogram.locator("a rect:nth-of-type(3)"), "y")).map(read), totals, 3);

  await show(page, "view=topic&topic=19&tab=trend&column=party");
  const bars = page.getByRole("figure", { name: /, by party$/ });
  const readX = await readerOf(bars, "x");
  const ends = await bars
    .locator("a rect:not(.hit)")
    .evaluateAll((all) => all.map(({ x, width }) => x.baseVal.value + width.baseVal.value));
  expectClose(
    ends.map(readX),
    (await csvOf(bars)).map((row) => Number(row[2])),
    5,
  );
});

test("a difference's dot and interval, and the dots of its units, stand at their values", async ({ inExample }) => {
  const page = await inExample("view=differences&column=party&rows=all&topic=9");
  const [chart, units] = [page.getByRole("figure").first(), page.getByRole("figure").last()];
  const [table, read] = [await csvOf(chart), await readerOf(chart, "x")];
  expect(table).toHaveLength(50);
  for (const [mark, name, column] of [
    ["circle", "cx", 4],
    ["line", "x1", 5],
    ["line", "x2", 6],
  ]) {
    const values = table.map((row) => 100 * row[column]);
    expectClose((await attributes(chart.locator(`a ${mark}`), name)).map(read), values, 3);
  }
  const shares = (await csvOf(units)).map((row) => 100 * row.at(-1));
  expect(shares).toHaveLength(33);
  expectClose((await attributes(units.locator("a circle"), "cx")).map(await readerOf(units, "x")), shares, 3);
});

for (const view of ["scatter&x=coherence&y=exclusivity", "map"]) {
  test(`the dots of ${view} stand at their values`, async ({ inExample }) => {
    const figure = (await inExample(`view=${view}`)).getByRole("figure").first();
    const table = await csvOf(figure);
    const places = await attributes(figure.locator("a[aria-label] > path"), "transform");
    expect(places).toHaveLength(50);
    for (const [index, axis] of ["x", "y"].entries()) {
      const read = await readerOf(figure, axis);
      const drawn = descending(places.map((text) => read(Number(text.match(/-?[\d.]+/g)[index]))));
      const errors = descending(table.map((row) => Number(row.at(index - 2)))).map((value, at) => value - drawn[at]);
      const pixel = Math.abs(read(1) - read(0));
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(pixel / 10);
    }
  });
}

test("a dot opens its text, and a point of a split line that line's documents", async ({ inExample }) => {
  const page = await inExample("view=trends&lines=19&split=party");
  const dot = page.locator(".dot").first();
  const [year] = /^\d{4}/.exec(await dot.getAttribute("aria-label"));
  await dot.dispatchEvent("click");
  await expect(heading(page)).toContainText(year);
  await page.goBack();
  await page.getByRole("link", { name: /: Republican, 1910–1919/ }).press("Enter");
  await expect(page.getByText(/documents with year 1910–1919 and party Republican/)).toBeVisible();
  await expect(rows(page, "Documents").first()).toContainText("Taft");
  await expect(rows(page, "Documents").filter({ hasText: "Wilson" })).toHaveCount(0);

  await show(page, "view=trends&lines=19&where=year:1901..1903");
  await expect(page.locator(".x-axis text")).toHaveText(["1901", "1902", "1903"]);
});

test("a tall figure's parts hold every row once, and a bare PNG records its resolution", async ({ inExample }) => {
  const page = await inExample("view=trends");
  const figure = page.getByRole("figure");
  expect(await savedSvg(figure, "column")).toMatch(/>[^<]*1\s+of\s+\d\)</);
  const ids = [];
  for (const part of await partButtons(figure)) {
    const { text } = await download(part);
    expect(heightOf(text)).toBeLessThanOrEqual(230);
    ids.push(...Array.from(text.matchAll(/<text x="0"[^>]*>(\d+) /g), ([, id]) => Number(id)));
  }
  expect(ids).toEqual([...Array(50).keys()]);

  const bare = await savedSvg(figure, "column", "bare");
  expect(bare).not.toMatch(/<text[^>]*>(Mean share|Each topic)/);
  const png = readFileSync((await download(button(figure, "PNG"))).path);
  expect(png.readUInt32BE(16)).toBeGreaterThanOrEqual(2 * Number(/viewBox="\S+ \S+ (\d+)/.exec(bare)[1]));
  const at = png.indexOf("pHYs");
  expect((1000 * png.readUInt32BE(16)) / png.readUInt32BE(at + 4)).toBeCloseTo(85, 0);
  expect(png[at + 12]).toBe(1);
  expect(png.readUInt32BE(at + 13)).toBe(crc32(png.subarray(at, at + 13)));
});
