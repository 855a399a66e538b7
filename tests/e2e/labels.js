import { settled } from "./page.js";

export const field = (page, name, id) => page.getByLabel(`${name} for topic ${id}`, { exact: true });
export const label = (page, id) => field(page, "Label", id);

export async function type(page, id, text) {
  await label(page, id).fill(text);
  await settled(page);
}
