import { writeFileSync } from "node:fs";
import { upTo } from "../support/plain.js";
import { button, expect, notices, open, show, test } from "./page.js";
import { SCREENS } from "./views.js";

const LABELS = [
  "Reconstruction, suffrage and the federal enforcement of civil rights in the former Confederate states",
  "Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenauszahlungsstelle",
];
const MORE_SCREENS = [
  "view=decisions",
  "view=files",
  "view=runs",
  "view=sizes",
  "view=topics&themes=1",
  "view=map&colour=theme",
  "view=trends",
  "view=topic&topic=7&tab=runs",
];

/** What sticks out of the screen with no way to scroll to it, and what sticks out of a chart. */
function stickingOut() {
  const isHeld = (element) => {
    for (let frame = element.parentElement; frame !== document.body; frame = frame.parentElement)
      if (getComputedStyle(frame).overflowX !== "visible") return true;
    return false;
  };
  return [...document.querySelectorAll("main :not(svg *), main svg text")].flatMap((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    const frame = element.ownerSVGElement?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    const isOut = width > 1 && (left < frame.left - 2 || right > frame.right + 2);
    return isOut && (element.ownerSVGElement || !isHeld(element))
      ? [`${element.tagName}: ${element.textContent.slice(0, 40)}`]
      : [];
  });
}

test("with long labels, every screen fits a phone", async ({ visit }) => {
  test.slow();
  const page = await visit("#example=sotu", { viewport: { width: 390, height: 800 } });
  const path = test.info().outputPath("labels.csv");
  const rowOf = (id) => `${id},"${LABELS[id % 2]} ${id}",keep,"${id < 4 ? LABELS[id >> 1] : ""}"`;
  writeFileSync(path, ["topic,label,verdict,theme", ...upTo(50).map(rowOf)].join("\n"));
  await open(page, path);
  await button(notices(page), "Dismiss").click();
  await show(page, "view=topic&topic=0");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(LABELS[0]);
  await show(page, "view=compare");
  await button(page, "Use the example’s second run").click();
  await expect(page).toHaveURL(/with=/);
  const compared = `&with=${new URLSearchParams(page.url().split("#")[1]).get("with")}`;
  for (const view of [...SCREENS, ...MORE_SCREENS]) {
    await show(page, view.includes("view=compare") ? view + compared : view);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(390);
    expect.soft((await page.evaluate(stickingOut)).slice(0, 3), view).toEqual([]);
  }
});
