import { seriousFaults } from "./accessibility.js";
import { expect, settled } from "./page.js";

export const dialog = (page) => page.locator("dialog[open]");
export const result = (page) => page.getByRole("region", { name: "Result of the repair" });
export const collected = (page) => page.getByRole("region", { name: "Collected repairs" });
export const newTopics = (page) => result(page).getByRole("list", { name: "New topics" }).getByRole("link");
export const half = (page, name) => dialog(page).getByRole("region", { name: `${name} topic` });
export const labelField = (page) =>
  page.getByRole("region", { name: "Your decision" }).getByRole("textbox", { name: /^Label/ });

export async function labelTopic(page, text) {
  await labelField(page).fill(text);
  await labelField(page).press("Enter");
}

export async function expectAccessible(page) {
  await settled(page);
  expect([...(await seriousFaults(page)), ...(await seriousFaults(page, { contrast: true }))]).toEqual([]);
}

export async function arrived(page) {
  await expect(result(page)).toBeVisible({ timeout: 60_000 });
  await settled(page);
}
