// A file within a folder, a zip or a workbook is named by the path through them.

export const baseName = (path: string): string => path.replace(/^.*[/\\]/s, "");
export const folderOf = (path: string): string => path.replace(/[/\\]?[^/\\]*$/, "");

export const isCalledTable = (path: string): boolean => /\.([ct]sv|tab)(\.gz)?$/i.test(path);

/** Whether a path is that of a file itself, or of something within it. */
export const liesIn = (path: string, file: string): boolean => path === file || path.startsWith(`${file}/`);

/** A test of whether a file is, or holds, one of these. */
export function holdsAnyOf(paths: string[]): (file: string) => boolean {
  const holders = new Set(
    paths.flatMap((path) => path.split("/").map((_, end, steps) => steps.slice(0, end + 1).join("/"))),
  );
  return (file) => holders.has(file);
}

/** How much two paths share: their folder above all, then the numbers and words in their names. */
export function closeness(a: string, b: string): number {
  const pieces = (path: string): string[] => path.match(/\d+|\p{L}+/gu) ?? [];
  return (folderOf(a) === folderOf(b) ? 100 : 0) + pieces(a).filter((piece) => pieces(b).includes(piece)).length;
}
