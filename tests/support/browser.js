import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findOnPath } from "./command.js";

/** The shell comes first, since it starts less than a whole browser does. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function findChrome() {
  return process.env.CHROME_PATH || findOnPath(NAMES) || [chromium.executablePath()].find((path) => existsSync(path));
}

export function ensureChrome() {
  if (findChrome()) return;
  const isDebianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  const command = isDebianRoot
    ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell"
    : "npx playwright install --no-shell chromium";
  console.log(`No Chrome or Chromium is on PATH or in CHROME_PATH. Installing one: ${command}`);
  execSync(command, { stdio: ["ignore", "ignore", "inherit"] });
}

/** Each window would start two more processes for its address bar. */
const UNUSED =
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";

export const launchOptions = () => ({
  executablePath: findChrome(),
  args: ["--disable-background-networking", "--disable-gpu", `--disable-features=${UNUSED}`],
});

/** Drags files or folders from the disk onto the page, as a user does. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await session.detach();
}

/** Waits until the page has had nothing to load or to ask for a few frames in a row. */
export const settled = (page) =>
  page.evaluate(async () => {
    for (let calm = 0; calm < 4;) {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      calm = document.querySelector("[aria-busy=true]") || !document.querySelector("main") ? 0 : calm + 1;
    }
  });

/** Moves to another view of the open model, as a link in the page would. */
export async function show(page, view) {
  await page.evaluate((route) => {
    const kept = [...new URLSearchParams(location.hash.slice(1))].filter(([key]) =>
      /^(example|src|list|model|data|labels|with)$/.test(key),
    );
    location.hash = new URLSearchParams([...kept, ...new URLSearchParams(route)]).toString();
  }, view);
  await settled(page);
}
