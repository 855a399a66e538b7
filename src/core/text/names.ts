import { baseName, folderOf } from "./paths.ts";

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A name as people would write it: a `file:` URL becomes its path. */
export const readableName = (name: string): string => (name.startsWith("file:") ? unescaped(name.slice(5)) : name);

/** Numbers within a name are padded, so that chapter 2 comes before chapter 10. */
export const naturalKey = (name: string): string =>
  name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));

/** The folders that all of some paths share, with the slash after them. */
export function sharedFolders(paths: string[]): string {
  let shared = folderOf(paths[0]);
  while (shared !== "" && !paths.every((path) => path.startsWith(shared) && /[/\\]/.test(path[shared.length] ?? "")))
    shared = folderOf(shared);
  return shared && paths[0].slice(0, shared.length + 1);
}

/** It may stand before the number that a passage was given, as in Emma.txt_012. */
const EXTENSION = /(?<=[^/\\])\.[a-z][a-z\d]{1,3}(?:\.gz)?(?=(?:_\d+)?$)/i;

/** Takes from any of some names the folders and the extension that all of them share. */
export function shortener(names: string[]): (name: string) => string {
  const paths = names.filter(Boolean).map(readableName);
  const folders = paths.length > 0 ? sharedFolders(paths) : "";
  const extension = EXTENSION.exec(paths[0] ?? "")?.[0];
  const isShared = extension !== undefined && paths.every((path) => EXTENSION.exec(path)?.[0] === extension);
  return (name) => {
    const path = readableName(name).slice(folders.length);
    return (isShared ? path.replace(EXTENSION, "") : path) || name;
  };
}

const withoutExtension = (path: string): string => path.replace(/(\.[a-z][a-z\d]{0,4})?(\.gz)?$/, "");

/** The ways to spell one name, from the fullest to the barest: the path, ever shorter ends of it, no extension. */
function spellings(name: string): string[] {
  const path = readableName(name.trim()).normalize();
  const folders = path
    .toLowerCase()
    .split(/[/\\]+/)
    .filter(Boolean);
  const ends = folders.map((_, from) => folders.slice(from).join("/"));
  return [`=${path}`, ...ends, ...ends.map(withoutExtension)];
}

/** The folder that a name lies in directly, or a blank. */
export const lastFolderOf = (name: string): string =>
  baseName(folderOf(readableName(name.trim())))
    .normalize()
    .toLowerCase();

export const AMBIGUOUS = -1;

/** Finds names in a list, allowing for paths, `file:` URLs, letter case and extensions. */
export class NameIndex {
  private readonly positions = new Map<string, number>();

  constructor(private readonly names: string[]) {
    names.forEach((name, position) => {
      if (name === "") return;
      for (const spelling of spellings(name)) {
        const known = this.positions.get(spelling) ?? position;
        this.positions.set(spelling, known === position ? position : AMBIGUOUS);
      }
    });
  }

  /** Its position, `AMBIGUOUS` if it fits several names equally well, or `undefined`. */
  find(name: string): number | undefined {
    return (
      this.positions.get(`=${name}`) ??
      spellings(name)
        .map((spelling) => this.positions.get(spelling))
        .find((position) => position !== undefined)
    );
  }

  /** A folder may have been renamed. But where either list knows the other's folder, sport/1.txt is not business/1.txt. */
  findAll(names: string[]): (number | undefined)[] {
    const positions = names.map((name) => this.find(name));
    if (!names.some((name) => /[/\\]/.test(name))) return positions;
    const [sought, held] = [names, this.names].map((all) => all.map(lastFolderOf));
    const [ofSought, ofHeld] = [new Set(sought), new Set(held)];
    return positions.map((position, index) => {
      const [ours, theirs] = [sought[index], held[position ?? AMBIGUOUS]];
      const differs = ours && theirs && ours !== theirs;
      return differs && (ofHeld.has(ours) || ofSought.has(theirs)) ? undefined : position;
    });
  }
}

/** Such as 7, 3, 12 or doc-7, doc-3, doc-12, in any order. Any corpus may have these, so they prove no identity. */
export function areCounting(names: string[]): boolean {
  const numbers = new Set(names.map((name) => Number(/\d+/.exec(name)?.[0])));
  const patterns = new Set(names.map((name) => name.replace(/\d+(_\d+)?/, "")));
  return patterns.size === 1 && [...numbers].every((number) => number <= 2 * numbers.size);
}

/** Names that only count the rows, from 0 or from 1, name nothing: a dropped document would shift them all. */
export const areRowNumbers = (names: string[]): boolean =>
  /^[01]$/.test(names[0]) && names.every((name, row) => name === String(row + Number(names[0])));
