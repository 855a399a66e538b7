import { counted } from "../text/counts.ts";
import { baseName, folderOf, liesIn } from "../text/paths.ts";

const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

/** Names that programs give their output, and that say nothing of the project. */
const USUAL_NAME = /state|diagnostics|topics?\b|keys|gamma|beta|theta|phi|output|model|counts|weights|^a link$/i;

/** A zip counts as a folder, unless it is one file's, as dt.json.zip is. */
const folderName = (path: string): string =>
  baseName(folderOf(path).replace(/\/?[^/]*\.\w+\.zip$/i, "")).replace(/\.zip$/i, "");

export function distinctName(name: string, taken: { name: string }[]): string {
  let distinct = name;
  for (let copy = 2; taken.some((each) => each.name === distinct); copy++) distinct = `${name} (${copy})`;
  return distinct;
}

const stemOf = (path: string): string => baseName(path).replace(/(\.[a-z]\w*)+$/i, "");

/** Its folder's name, or else its number of topics and the date. `others` came with it, and it must differ from theirs. */
export function runName(path: string, topics: number, time: number, others: string[] = []): string {
  const name = folderName(path);
  const alike = others.filter((other) => other !== path && folderName(other) === name);
  if (alike.some((other) => folderOf(other) === folderOf(path))) return stemOf(path) || baseName(path);
  if (alike.length > 0 && name) return `${folderName(folderOf(path))}/${name}`;
  return name || `${counted(topics, "topic")}, ${dayOf(time)}`;
}

/** The name of the folder that holds all the runs, or of a file that the user named. It is blank if there is neither. */
function givenName(paths: string[]): string {
  let shared = paths[0];
  while (shared !== "" && !paths.every((path) => liesIn(path, folderOf(shared)))) shared = folderOf(shared);
  const stem = stemOf(paths[0]);
  const own = paths.length === 1 && !USUAL_NAME.test(stem.replaceAll("_", " ")) ? stem : "";
  return folderName(shared) || own;
}

/** `other` is another path that the first run goes by, for when these give no name. The last resort is the date. */
export const studyName = (paths: string[], time: number, other = ""): string =>
  givenName(paths) || givenName([other]) || `Study of ${dayOf(time)}`;

/** A hint of what a file is before it has been read. Nothing but the order of the reading and a limit depend on it. */
export const isNamedAsState = (path: string): boolean => /(^|[^a-z])state([._-]?\d+)?\.gz$/i.test(path);
