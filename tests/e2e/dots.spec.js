import { expect, settled, show, test } from "./page.js";

/** Each label with the dots, as they are drawn. A label and its dot lead to the same address. */
function drawn(svg) {
  const middle = ({ left, right, top, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
  const onScreen = (line, end) =>
    new DOMPoint(line[`x${end}`].baseVal.value, line[`y${end}`].baseVal.value).matrixTransform(line.getScreenCTM());
  const dots = Array.from(svg.querySelectorAll("a[aria-label] > path"), (path) => ({
    ...middle(path.getBoundingClientRect()),
    href: path.parentNode.getAttribute("href"),
  }));
  return Array.from(svg.querySelectorAll(".dot-label"), (label) => {
    const [text, line] = [[...label.querySelectorAll("text")].at(-1), label.querySelector("line")];
    const box = text.getBoundingClientRect();
    const own = dots.find(({ href }) => href === label.getAttribute("href"));
    const toBox = ({ x, y }) =>
      Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
    const toMiddle = ({ x, y }) => Math.hypot(middle(box).x - x, middle(box).y - y);
    const isRight = line
      ? Math.hypot(onScreen(line, 1).x - own.x, onScreen(line, 1).y - own.y) < 1 && toBox(onScreen(line, 2)) < 3
      : dots.every((dot) => dot === own || (toBox(dot) > toBox(own) && toMiddle(dot) > toMiddle(own)));
    return { text: text.textContent, isRight };
  });
}

test("every label is nearest to its own dot, or a line leads from that dot to it", async ({ inExample }) => {
  const page = await inExample("view=topics");
  for (const width of [1366, 390]) {
    await page.setViewportSize({ width, height: 680 });
    for (const route of [
      "view=map&topic=7",
      "view=scatter&topic=3",
      "view=scatter&x=tokens&y=p&log=x",
      "view=specialisation",
    ]) {
      await show(page, route);
      const labels = await page.locator("svg:has(.dot-label)").first().evaluate(drawn);
      expect(labels.length, route).toBeGreaterThan(3);
      expect(
        labels.filter(({ isRight }) => !isRight),
        `${route} at ${width}`,
      ).toEqual([]);
    }
  }
});

test("on the map a click chooses a topic, also after brushing, beside a small dot and with a slip of the hand", async ({
  inExample,
}) => {
  const page = await inExample("view=map&ids=9,19");
  const chosen = page.getByRole("complementary", { name: "The chosen topic", exact: true });
  const dotOf = (id) => page.locator(`a[aria-label^="${id} "] > path`);
  await dotOf(30).click();
  await expect(chosen).toContainText("30 gold");

  // Nothing lies to the left of the leftmost dot.
  const dots = await page
    .locator("a[aria-label] > path")
    .evaluateAll((all) =>
      all.map((path) => ({ name: path.parentNode.ariaLabel, left: path.getBoundingClientRect().left })),
    );
  const id = parseInt(dots.reduce((a, b) => (b.left < a.left ? b : a)).name);
  await dotOf(id).scrollIntoViewIfNeeded();
  const { x, y, height } = await dotOf(id).boundingBox();
  await page.mouse.move(x - 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 6, y + height / 2 + 2);
  await page.mouse.up();
  await settled(page);
  await expect(chosen.getByRole("heading").first()).toHaveText(new RegExp(`^${id}\\b`));
});
