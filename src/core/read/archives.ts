// Tells what is packed in a file: gzip, zips, workbooks, documents that are zips, projects and exported pages.
import { InputError, LimitError, UnusableFile } from "../model/errors.ts";
import type { ReadOptions } from "../model/readOptions.ts";
import type { Part } from "../model/contents.ts";
import { packedFormatOf, type PackedFormat } from "./documents/documentSignatures.ts";
import { markedEncoding } from "./encoding.ts";
import { DamagedArchive, platformGunzip } from "./gzip.ts";
import { chunksOf, collect, fromBytes, peek, startsWith, type Chunks, type InputFile } from "./input.ts";
import type { Platform, SavedContents } from "./platform.ts";
import { zipEntries, type ZipEntry } from "./zip.ts";

/** A file that was given, or one within it. It is named by the path through the zips that hold it. */
export interface Member extends ZipEntry, Pick<Part, "bundle" | "isFromProject"> {
  options: ReadOptions;
  /** How many times over it is packed. */
  depth: number;
  /** Set if it can be read at any place. A zip that cannot is held in memory. */
  file?: InputFile;
}

export const asMember = (file: InputFile, options: ReadOptions = {}): Member => ({
  name: file.name,
  size: file.size,
  chunks: () => chunksOf(file),
  options,
  depth: 0,
  file,
});

/** A file of files. `saved` are the results in a link, a project or an exported page. */
export interface Archive {
  kind: "archive";
  members: Member[];
  saved?: Part[];
}

export type Unpacked =
  | Archive
  | { kind: "plain"; head: Uint8Array; chunks: Chunks }
  | { kind: "document"; format: PackedFormat; entries: ZipEntry[] }
  | { kind: "workbook"; entries: ZipEntry[] }
  | { kind: "other office file" };

const DEEPEST_PACKING = 4;
const DAMAGE_SEARCH_BYTES = 1 << 28;

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\._|~\$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/;
/** Such as .env or .gitignore. R calls its own workspace .RData. */
const HIDDEN_FILE = /(^|[/\\])\.(?!rdata$)[^./\\][^/\\]*$/i;

/** Nothing, unless it is a file that no user meant to give. */
export function whyUnmeant(name: string): string | undefined {
  if (SYSTEM_FILE.test(name)) return "The operating system made this file.";
  if (HIDDEN_FILE.test(name)) return "This is a hidden file.";
}

/** Damage in a packed file first shows as a broken row, and the checksum that tells the real cause comes later. */
async function searchForDamage(chunks: Chunks): Promise<void> {
  let size = 0;
  for await (const chunk of chunks) if ((size += chunk.length) > DAMAGE_SEARCH_BYTES) return;
}

const ofSaved = ({ depth }: Member, { parts, files }: SavedContents): Archive => ({
  kind: "archive",
  members: files.map(({ entry, ...own }) => ({ ...entry, ...own, depth: depth + 1, isFromProject: true })),
  saved: parts,
});

async function ofZip(zip: Member, file: InputFile, platform: Platform): Promise<Unpacked> {
  const entries = await zipEntries(file, platform.gunzip);
  const has = (name: string): boolean => entries.some((entry) => entry.name === name);
  const saved = await platform.saved?.readZip(zip.name, entries);
  if (saved) return ofSaved(zip, saved);
  const format = packedFormatOf(zip.name, entries);
  if (format) return { kind: "document", format, entries };
  if (has("xl/workbook.xml")) return { kind: "workbook", entries };
  if (has("[Content_Types].xml") || has("mimetype")) return { kind: "other office file" };
  const within = { ...zip, file: undefined, depth: zip.depth + 1 };
  return {
    kind: "archive",
    members: entries.map((entry) => ({ ...within, ...entry, name: `${zip.name}/${entry.name}` })),
  };
}

/** Hands what a file holds to `take`, and then closes it. An archive's members are left for `take` to unpack in turn. */
export async function unpack<Result>(
  member: Member,
  platform: Platform,
  take: (unpacked: Unpacked) => Promise<Result>,
): Promise<Result> {
  const { name, depth, file } = member;
  if (depth > DEEPEST_PACKING) throw new UnusableFile("It is packed too many times over. Unpack it first.");
  const { gunzip = platformGunzip } = platform;
  const { head, chunks, close } = await peek(member.chunks());
  try {
    if (startsWith(head, 0x1f, 0x8b))
      return await unpack(
        { ...member, chunks: () => gunzip(chunks), file: undefined, depth: depth + 1 },
        platform,
        take,
      );
    if (startsWith(head, 0x50, 0x4b) && head[2] < 8)
      return await take(await ofZip(member, file ?? fromBytes(name, await collect(chunks, "innerZip")), platform));
    const saved = await platform.saved?.readText(name, new TextDecoder(markedEncoding(head)).decode(head), chunks);
    return await take(saved ? ofSaved(member, saved) : { kind: "plain", head, chunks });
  } catch (error) {
    const isCertain = [LimitError, UnusableFile, DamagedArchive].some((kind) => error instanceof kind);
    if (depth > 0 && error instanceof InputError && !isCertain) await searchForDamage(chunks);
    throw error;
  } finally {
    await close();
  }
}
