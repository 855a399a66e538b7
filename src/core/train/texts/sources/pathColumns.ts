// Levels of folders and parts of file names, as columns.
import { max, quantile, range } from "d3";
import { quote } from "../../../model/errors.ts";
import { whole } from "../../../text/numbers.ts";
import { counted } from "../../../text/counts.ts";
import { stemOf, stepsBelowShared } from "./wholeFiles.ts";
import type { Account, FoundText, PathColumn } from "./sourceTypes.ts";
import { some } from "./wording.ts";

/** With a value for each file. */
interface Offer extends Pick<PathColumn, "key" | "label"> {
  values: string[];
}

const MOST_PARTS = 8;
const EXAMPLES = 3;
/** The share of the files that must follow a pattern. */
const MOST = 0.8;
const YEAR = String.raw`(?:1[4-9]\d\d|20[0-4]\d)`;
const DATE = String.raw`(${YEAR})[-_.]?(0[1-9]|1[0-2])[-_.]?(0[1-9]|[12]\d|3[01])`;
const TIMES = [
  { name: "date", whole: new RegExp(`^${DATE}$`), within: new RegExp(String.raw`(?<!\d)${DATE}(?!\d)`, "g") },
  { name: "year", whole: new RegExp(`^${YEAR}$`), within: new RegExp(String.raw`(?<!\d)${YEAR}(?!\d)`, "g") },
];

const holdsForMost = (values: string[], test: (value: string) => boolean): boolean =>
  values.filter(test).length >= MOST * values.length;

/** A date stays one part, whatever it is written with. The last part takes the rest of a longer name. */
function nameParts(given: string[]): Offer[] {
  const stems = given.map((stem) => stem.replace(TIMES[0].within, "$1\0$2\0$3"));
  const separator =
    ["_", " - ", "-", ".", " "].find((sign) => holdsForMost(stems, (stem) => stem.includes(sign))) ?? "/";
  const parts = stems.map((stem) => stem.split(separator));
  const count = Math.min(MOST_PARTS, Math.floor(quantile(parts, 1 - MOST, ({ length }) => length)!));
  return range(count).map((part) => ({
    key: `part${part + 1}`,
    label: count === 1 ? "File name" : `Part ${part + 1} of the name`,
    values: parts.map((own) =>
      own
        .slice(part, part === count - 1 ? undefined : part + 1)
        .join(separator)
        .replaceAll("\0", "-")
        .trim(),
    ),
  }));
}

const timeOf = ({ values }: Offer): (typeof TIMES)[number] | undefined =>
  TIMES.find((time) => holdsForMost(values, (value) => time.whole.test(value)));

/** As in “Moby Dick (1851)”, where it is no part of its own. */
function timeWithin(stems: string[]): Offer[] {
  const offers = TIMES.map(({ name, within }) => ({
    key: name,
    label: `The ${name} in the name`,
    values: stems.map((stem) => {
      const found = stem.match(within) ?? [];
      return found.length === 1 ? found[0].replace(TIMES[0].within, "$1-$2-$3") : "";
    }),
  }));
  return offers.filter(timeOf).slice(0, 1);
}

function offersOf(paths: string[][]): Offer[] {
  const stems = paths.map((steps) => stemOf(steps.at(-1)!));
  const levels = range(max(paths, ({ length }) => length - 1)!).map((level) => ({
    key: `folder${level + 1}`,
    label: `Folder level ${level + 1}`,
    values: paths.map((steps) => (level < steps.length - 1 ? steps[level] : "")),
  }));
  const parts = nameParts(stems);
  return [...levels, ...parts, ...(parts.some(timeOf) ? [] : timeWithin(stems))];
}

/** Turns lists such as “year,author,title” into the `pathColumns` of `Sourcing`. A blank or “-” passes over a place. */
export function pathColumnsNamed(lists: { nameParts?: string; folderLevels?: string }): Record<string, string> {
  const named = (kind: string, list?: string): [string, string][] =>
    list?.split(",").map((name, place) => [`${kind}${place + 1}`, name.trim().replace(/^-$/, "")]) ?? [];
  return Object.fromEntries([...named("part", lists.nameParts), ...named("folder", lists.folderLevels)]);
}

/** Adds those that are named, and returns all that are on offer. A year or a date needs no naming, unless the texts have one. */
export function addPathColumns(texts: FoundText[], chosen: Record<string, string>, account: Account): PathColumn[] {
  const files = [...new Set(texts.map(({ file }) => file))];
  const paths = stepsBelowShared(files);
  const fileOf = new Map(files.map((file, index) => [file, index]));
  const taken = new Set<string>();
  for (const { metadata } of texts) for (const name of metadata.keys()) taken.add(name);
  const spoken = new Set([...taken, ...Object.values(chosen)].map((name) => name.trim().toLowerCase()));
  function add(name: string, values: string[]): void {
    taken.add(name);
    for (const { file, metadata } of texts) metadata.set(name, values[fileOf.get(file)!]);
  }

  const offers = offersOf(paths);
  const columns = offers.flatMap((offer): PathColumn[] => {
    const { key, label } = offer;
    const isChosen = Object.hasOwn(chosen, key);
    const found = timeOf(offer);
    const time = !isChosen || chosen[key] === found?.name ? found : undefined;
    const values = time ? offer.values.map((value) => (time.whole.test(value) ? value : "")) : offer.values;
    const distinct = [...new Set(values)];
    if (!isChosen && distinct.length < 2) return [];
    const name = isChosen ? chosen[key].trim() : time && !spoken.has(time.name) ? time.name : "";
    const examples = distinct.filter(Boolean).slice(0, EXAMPLES);
    if (name) {
      const column = taken.has(name) ? `${name} (${label.toLowerCase()})` : name;
      const blank = values.filter((value) => !value).length;
      spoken.add(name);
      add(column, values);
      account.readings.push(
        `${label} gives the column ${quote(column)}, as in ${quote(examples[0] ?? "")}.${blank > 0 ? ` It is blank for ${whole(blank)} of ${counted(files.length, "file")}.` : ""}`,
      );
    }
    return [{ key, label, name, examples }];
  });
  const unmet = Object.entries(chosen).filter(([key, name]) => name && !offers.some((offer) => offer.key === key));
  if (unmet.length > 0)
    account.warnings.push(
      `Paths such as ${quote(paths[0].join("/"))} have no folder or part to give ${some(unmet.map(([, name]) => quote(name)))}.`,
    );

  const folders = paths.map((steps) => steps.slice(0, -1).join("/"));
  if (!taken.has("folder") && folders.some(Boolean)) add("folder", folders);
  return columns;
}
