// Some formats are made of several files. Each is read as a piece, and the pieces that came together become one part.
import { greatest, group } from "d3";
import type { ParsedFile, Part } from "../model/contents.ts";
import { closeness, folderOf } from "../text/paths.ts";
import type { ReadFiles } from "./platform.ts";

/** Some files, the main one first, and what they are together or why they are nothing. */
export type Assembly = { parts: Part[] } & ({ reading: ParsedFile } | { reason: string });

/** It is called once for all the pieces of its format, and sees the other files too. */
type Assembler<Contents> = (pieces: Piece<Contents>[], others: Part[]) => Assembly[];

export type Piece<Contents> = Part & { piece: { contents: Contents; assemble: Assembler<Contents> } };

export const pieceOf = <Contents>(contents: Contents, assemble: Assembler<Contents>): ParsedFile => ({
  kind: "piece",
  piece: { contents, assemble },
});

export const isPiece = <Contents>(part: Part): part is Piece<Contents> => part.kind === "piece";

export function assembled({ parts, skipped }: ReadFiles): ReadFiles {
  const result: ReadFiles = { parts: parts.filter((part) => !isPiece(part)), skipped: [...skipped] };
  for (const [assemble, pieces] of group(parts.filter(isPiece), ({ piece }) => piece.assemble)) {
    const assemblies = assemble(pieces, result.parts);
    const taken = new Set(assemblies.flatMap((assembly) => assembly.parts));
    result.parts = result.parts.filter((part) => !taken.has(part));
    for (const assembly of assemblies) {
      if ("reason" in assembly) {
        for (const { file, input } of assembly.parts) result.skipped.push({ file, input, reason: assembly.reason });
      } else {
        const [main, ...others] = assembly.parts.map(({ file, input, options }) => ({ file, input, options }));
        result.parts.push({ ...assembly.reading, ...main, bundle: assembly.parts[0].bundle, pieces: others });
      }
    }
  }
  return result;
}

/** A file that was zipped by itself, as dt.json.zip is, counts as lying where its zip does. */
const pathOf = ({ file }: Part): string => file.replace(/([^/]+)\.zip\/\1$/, "$1");

/**
 * The candidate that goes with a file: the one in its folder whose name is most like its own. One from another folder
 * will do only if there is no choice, either of candidates or of `rivals`, which are all the files of the same kind.
 */
export function partnerOf<Other extends Part>(part: Part, candidates: Other[], rivals: Part[]): Other | undefined {
  if (candidates.length === 1 && rivals.length === 1) return candidates[0];
  const beside = candidates.filter(
    (other) => other.bundle === part.bundle && folderOf(pathOf(other)) === folderOf(pathOf(part)),
  );
  return greatest(beside, (other) => closeness(pathOf(other), pathOf(part)));
}
