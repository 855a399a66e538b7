import { topicscope } from "../support/command.js";
import { serveFolders } from "../support/host.js";
import { field, type } from "./labels.js";
import {
  button,
  chooseRun,
  displayed,
  download,
  example,
  expect,
  fixture,
  goTo,
  learn,
  link,
  offline,
  open,
  openShare,
  plain,
  rows,
  settled,
  shareLink,
  show,
  singleFile,
  table,
  test,
} from "./page.js";

const HOSTILE = "<img src=x onerror=alert(1)>";

async function judge(page, verdicts) {
  for (const [id, verdict] of verdicts.entries()) await field(page, "Verdict", id).selectOption(verdict);
  await settled(page);
}

test("links stay within 8,000 characters, and short ones within 2,000, which show what the sender saw, and add up", async ({
  page,
  visit,
}) => {
  await open(page, example("state.gz"));
  for (const view of ["view=charts", "view=specialisation", "view=topic&topic=39", "sort=-p"]) {
    await show(page, view);
    expect((await shareLink(page)).length, view).toBeLessThanOrEqual(8000);
  }
  await type(page, 30, "Money");
  const recipient = await visit(null);
  for (const view of ["view=charts", "view=topic&topic=30", "view=charts&measure=coherence"]) {
    await show(page, view);
    const url = await shareLink(page, "Short link");
    expect(url.length, view).toBeLessThanOrEqual(2000);
    await recipient.goto(url);
    await settled(recipient);
    await expect(recipient.getByRole("main")).toContainText("Money");
    if (view.includes("topic="))
      await expect(rows(recipient, "Top words of topic 30")).toHaveText(
        // A link has no state, and so offers no repair.
        (await rows(page, "Top words of topic 30").allTextContents()).map((row) => row.replace("Take out…", "")),
      );
  }
  expect(await displayed(recipient)).toEqual(await displayed(page));
  await goTo(recipient, "Topics");
  await link(recipient, "Back to Topic 30").click();
  await expect(recipient.getByRole("region", { name: "Measures" })).toContainText("Coherence");
});

test("two coders who disagree, one of them blind", async ({ page, visit }) => {
  await open(page, plain("state.gz"));
  await judge(page, ["keep", "keep", "junk", "junk"]);
  await type(page, 0, "The owner’s label");
  const second = await visit(await shareLink(page, "Send it blind"));
  await expect(second.getByRole("main")).not.toContainText("The owner’s label");
  await expect(second.locator(".chip")).toHaveCount(0);
  await judge(second, ["keep", "keep", "junk", "keep"]);
  await type(second, 0, HOSTILE);
  await openShare(second);
  await second.getByLabel("Your name").fill(HOSTILE);
  await second.keyboard.press("Escape");

  await goTo(page, "Coders");
  await page.getByLabel("A coder’s link").fill(await shareLink(second));
  await button(page, "Add").click();
  // Of 8 verdicts 5 are “keep”, and one pair differs: α = 1 − (2/8) / (2·5·3/56).
  const agreement = page.getByText(
    "2 coders agree on 75% of the 4 topics that two or more have judged. Krippendorff’s α is 0.53 (no interval, with fewer than 10 topics).",
  );
  await expect(agreement).toBeVisible();
  await expect(page.getByRole("columnheader", { name: HOSTILE })).toBeVisible();
  await expect(page.locator(".side-by-side tbody .id")).toHaveText(["3", "0", "1", "2"]);
  // On a narrow screen, what was received stands below the table and covers none of it.
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 800, height: 500 });
  const [grid, panel] = await Promise.all(
    [".side-by-side", "aside.coders"].map((each) => page.locator(each).boundingBox()),
  );
  expect(panel.y).toBeGreaterThanOrEqual(grid.y + grid.height);
  await page.setViewportSize(wide);
  await button(page, `Take from ${HOSTILE} keep`).click();
  await button(page, "Keep mine The owner’s label").click();
  await expect(page.getByRole("heading", { name: "No difference is left to settle" })).toBeVisible();
  await expect(agreement).toBeVisible();
  await show(page, "view=topics");
  await judge(page, ["junk"]);
  await goTo(page, "Write-up");
  await expect(page.getByRole("main")).toContainText(/Before settling their differences.*Krippendorff.{1,60}0\.53/);
  await expect(page.locator("img")).toHaveCount(0);
});

const words = (page) => page.getByRole("group", { name: "Words" }).getByRole("button");

/** In an exported file the tour survives its links and resumes, and a look at a topic keeps the game. */
async function tourAndGame(student) {
  const tour = student.getByRole("region", { name: "Tour" });
  await learn(student, "Tour");
  await link(student, "A clear topic").click();
  await student.getByRole("region", { name: "Top words" }).getByRole("link").first().click();
  await link(tour, "Return to this step").click();
  await button(tour, "Leave the tour").click();
  await learn(student, "Tour");
  await button(student, "Resume at step 2").click();
  await button(tour, "Leave the tour").click();

  await learn(student, "Game");
  await student.getByLabel("Set").fill("12");
  await student.keyboard.press("Enter");
  await words(student).first().click();
  await student.locator(".topic-link").first().click();
  await link(student, "Back to the game").click();
  await expect(student.getByRole("heading", { name: "Find the intruder: set 12" })).toBeVisible();
  await expect(words(student).first()).toHaveAttribute("aria-pressed", "true");
}

test("students hand in by file and by code, and what they wrote stays text in the teacher's page", async ({
  page,
  visit,
}) => {
  await open(page, plain("state.gz"));
  await show(page, "view=game&set=7&words=7");
  const question = await words(page).allTextContents();
  const handedOut = await singleFile(page);
  async function student(name, verdict, text) {
    const own = await offline(visit, handedOut);
    await expect(words(own)).toHaveText(question);
    await words(own).first().click();
    await show(own, "view=topics");
    await field(own, "Verdict", 0).selectOption(verdict);
    await type(own, 0, text);
    await show(own, "view=handin");
    await own.getByLabel("Your name").fill(name);
    return own;
  }
  await open(page, (await download(button(await student(HOSTILE, "keep", `=${HOSTILE}`), "Download as a file"))).path);
  await expect(page.getByRole("heading", { name: "The work of 1 student" })).toBeVisible();
  const second = await student("B", "junk", "Trade");
  const code = await second.getByLabel("Your code").inputValue();
  await page.getByLabel("Students’ codes").fill([code, code.slice(0, 80)].join("\n"));
  await button(page, "Add the codes").click();
  await expect(page.getByRole("alert")).toContainText("2nd code was cut short");
  await expect(table(page, "Labels and verdicts")).toContainText(`=${HOSTILE}`);
  await expect(rows(page, "Intruders in set 7")).toHaveText([/2(0\.0|100)%/]);
  expect((await download(button(page, "Download CSV: Labels and verdicts"))).text).toContain(",1,0,0,1,0,");
  expect((await download(button(page, "Download every answer as CSV"))).text).toContain(
    `${HOSTILE},0,'=${HOSTILE},keep`,
  );
  await expect(page.locator("img")).toHaveCount(0);
  await tourAndGame(second);
});

test("an exported folder opens on a static host, and its links are short for every run", async ({ visit }) => {
  const folder = test.info().outputPath("site");

  await topicscope("export", fixture("study/k10-seed1"), fixture("study/k10-seed2"), "-o", `${folder}/`);
  const host = await serveFolders({ "/course/": folder });
  const teacher = await visit(`${host.url}/course/`);
  await chooseRun(teacher, { index: 1 });
  await show(teacher, "view=topic&topic=3");
  const url = await shareLink(teacher);
  expect(url.length).toBeLessThan(150);
  const student = await visit(url);
  await expect(student.getByRole("main")).toContainText("Comes back in");
  expect(await displayed(student)).toEqual(await displayed(teacher));
  host.close();
});
