import { readFileSync } from "node:fs";

const attributes = (text) =>
  Object.fromEntries(
    [...text.matchAll(/([\w-]+)='([^']*)'/g)].map(([, key, value]) => [key, Number.isFinite(+value) ? +value : null]),
  );

/** The topics in MALLET's own XML, which has four decimals, or in a JSON file of reference values. */
export function readExpected(path) {
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".json")) return { topics: JSON.parse(text).topics, tolerance: 1e-6 };
  const topics = [...text.matchAll(/<topic ([^>]*)>(.*?)<\/topic>/gs)].map(([, own, body]) => ({
    ...attributes(own),
    words: [...body.matchAll(/<word ([^>]*)>/g)].map(([, word]) => attributes(word)),
  }));
  return { topics, tolerance: 6e-5 };
}

/** Every place at which `got` is not as `wanted` says. A string stands for a word's entry. */
export function differences(wanted, got, tolerance, where = "topics") {
  const unless = (isRight, found = got) => (isRight ? [] : [`${where} is ${found}, not ${wanted}`]);
  if (wanted === null) return unless(got === null || got === undefined);
  if (typeof wanted === "number") return unless(typeof got === "number" && Math.abs(got - wanted) <= tolerance);
  if (typeof wanted === "string") return unless(got?.word === wanted, got?.word);
  if (Array.isArray(wanted) && got?.length !== wanted.length) {
    return [`${where} has ${got?.length} entries, not ${wanted.length}`];
  }
  return Object.entries(wanted).flatMap(([key, value]) => differences(value, got?.[key], tolerance, `${where}.${key}`));
}
