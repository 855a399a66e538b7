import { InputError, LimitError, UnusableFile } from "../model/errors.ts";
import type { Part, Reading, SkippedFile } from "../model/types.ts";
import { DamagedArchive, platformGunzip, type Gunzip } from "./gzip.ts";
import {
  chunksOf,
  collect,
  fromBytes,
  HEAD_SIZE,
  peek,
  startsWith,
  type Chunks,
  type InputFile,
  type Peeked,
  type ReadOptions,
} from "./input.ts";
import { stateReader } from "./state/state.ts";
import { encodingError } from "./text.ts";
import { refuseUnusable } from "./unusable.ts";
import { zipEntries } from "./zip.ts";

export interface ReadFiles {
  parts: Part[];
  skipped: SkippedFile[];
  /** Why the first of the skipped files that a user may have meant was not read. */
  refusal?: InputError;
}

export interface Platform {
  gunzip?: Gunzip;
  /** Called with the share of the input's bytes that has been read. */
  onProgress?: (share: number) => void;
}

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\._|~\$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/;
const DEEPEST_PACKING = 4;
const DAMAGE_SEARCH_BYTES = 1 << 28;

/** Damage in a packed file first shows as a broken row, and the checksum that tells the real cause comes later. */
async function searchForDamage(chunks: Chunks): Promise<void> {
  let size = 0;
  for await (const chunk of chunks) if ((size += chunk.length) > DAMAGE_SEARCH_BYTES) return;
}

async function readText({ head: bytes, chunks }: Peeked, options: ReadOptions): Promise<Reading> {
  if (!options.encoding && (startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff))) {
    const { reason, place } = encodingError(bytes);
    throw new UnusableFile(reason.replace("windows-1252", bytes[0] === 0xff ? "utf-16le" : "utf-16be"), place);
  }
  // A head that is the whole file ends in a whole line.
  const head = new TextDecoder(options.encoding).decode(bytes) + (bytes.length < HEAD_SIZE ? "\n" : "");
  if (stateReader.recognises(head)) return stateReader.read(chunks, options, head);
  const { READERS, delimitedReader } = await import("./readers.ts");
  const reader = READERS.find((each) => each.recognises(head));
  if (!reader) refuseUnusable(bytes, head);
  return (reader ?? delimitedReader).read(chunks, options, head);
}

/** Unpacks whatever is packed, and hands each file to the reader that recognises its content. */
class FileWalker {
  readonly result: ReadFiles = { parts: [], skipped: [] };
  private readonly gunzip: Gunzip;

  constructor(gunzip: Gunzip) {
    this.gunzip = gunzip;
  }

  async visit(name: string, source: Chunks, options: ReadOptions, depth: number, file?: InputFile): Promise<void> {
    try {
      if (SYSTEM_FILE.test(name))
        this.result.skipped.push({ file: name, reason: "The operating system made this file." });
      else await this.open(name, source, options, depth, file);
    } catch (error) {
      if (!(error instanceof InputError) || error.place.file) throw error;
      const named = new InputError(error.reason, { ...error.place, file: name });
      if (!(error instanceof UnusableFile)) throw named;
      this.result.skipped.push({ file: name, reason: error.reason });
      this.result.refusal ??= named;
    }
  }

  private async open(
    name: string,
    source: Chunks,
    options: ReadOptions,
    depth: number,
    file?: InputFile,
  ): Promise<void> {
    if (depth > DEEPEST_PACKING) throw new UnusableFile("It is packed too many times over. Unpack it first.");
    const peeked = await peek(source);
    try {
      if (startsWith(peeked.head, 0x1f, 0x8b)) await this.open(name, this.gunzip(peeked.chunks), options, depth + 1);
      else if (startsWith(peeked.head, 0x50, 0x4b) && peeked.head[2] < 8) {
        await this.openZip(file ?? fromBytes(name, await collect(peeked.chunks, "innerZip")), options, depth + 1);
      } else this.result.parts.push({ ...(await readText(peeked, options)), file: name });
    } catch (error) {
      const isCertain = [LimitError, UnusableFile, DamagedArchive].some((kind) => error instanceof kind);
      if (depth > 0 && error instanceof InputError && !isCertain) await searchForDamage(peeked.chunks);
      throw error;
    } finally {
      await peeked.close();
    }
  }

  private async openZip(file: InputFile, options: ReadOptions, depth: number): Promise<void> {
    const entries = await zipEntries(file, this.gunzip);
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (has("xl/workbook.xml")) {
      const { readSheets } = await import("./tables/workbook.ts");
      const sheets = await readSheets(entries, options);
      if (sheets.length === 0) throw new UnusableFile("No sheet of this workbook holds a table.");
      for (const { sheet, reading } of sheets) {
        this.result.parts.push({ ...reading, file: sheets.length > 1 ? `${file.name}/${sheet}` : file.name });
      }
    } else if (has("[Content_Types].xml") || has("mimetype")) {
      throw new UnusableFile("This is an office document of a kind that cannot be read. Save a table as xlsx or CSV.");
    } else if (has("topicscope.json")) {
      const { readProject } = await import("./project.ts");
      const { reading, files } = await readProject(entries);
      this.result.parts.push({ ...reading, file: file.name });
      for (const { entry, name, options: saved } of files) await this.visit(name, entry.chunks(), saved, depth);
    } else {
      if (entries.length === 0) throw new UnusableFile("The zip is empty.");
      for (const entry of entries) await this.visit(`${file.name}/${entry.name}`, entry.chunks(), options, depth);
    }
  }
}

export interface FileToRead {
  file: InputFile;
  options: ReadOptions;
}

export async function readFiles(
  files: FileToRead[],
  { gunzip = platformGunzip, onProgress }: Platform = {},
): Promise<ReadFiles> {
  const total = files.reduce((size, { file }) => size + file.size, 0);
  const walker = new FileWalker(gunzip);
  let before = 0;
  for (const { file, options } of files) {
    let done = 0;
    const read: InputFile["read"] = async (start, end) => {
      const bytes = await file.read(start, end);
      onProgress?.((before + Math.min((done += bytes.length), file.size)) / (total || 1));
      return bytes;
    };
    const watched = { name: file.name, size: file.size, read };
    await walker.visit(file.name, chunksOf(watched), options, 0, watched);
    before += file.size;
  }
  return walker.result;
}
