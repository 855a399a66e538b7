import { InputError, LimitError, UnusableFile } from "../model/errors.ts";
import type { ReadOptions } from "../model/settings.ts";
import type { ParsedFile } from "../model/types.ts";
import { folderOf, holdsAnyOf, liesIn } from "../text/paths.ts";
import { assembled } from "./assemble.ts";
import type { Head, Reader } from "./format.ts";
import { readerFor } from "./formats.ts";
import { DamagedArchive, platformGunzip, type Gunzip } from "./gzip.ts";
import { chunksOf, collect, fromBytes, HEAD_SIZE, peek, startsWith, type Chunks, type InputFile } from "./input.ts";
import type { FileToRead, Platform, ReadFiles, SavedContents } from "./platform.ts";
import { encodingError, samplesOf } from "./text.ts";
import { zipEntries } from "./zip.ts";

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\._|~\$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/;
/** Such as .env or .gitignore. R calls its own workspace .RData. */
const HIDDEN_FILE = /(^|[/\\])\.(?!rdata$)[^./\\][^/\\]*$/i;
const DEEPEST_PACKING = 4;
const DAMAGE_SEARCH_BYTES = 1 << 28;

/** Damage in a packed file first shows as a broken row, and the checksum that tells the real cause comes later. */
async function searchForDamage(chunks: Chunks): Promise<void> {
  let size = 0;
  for await (const chunk of chunks) if ((size += chunk.length) > DAMAGE_SEARCH_BYTES) return;
}

function headOf(bytes: Uint8Array, { encoding }: ReadOptions): string {
  if (!encoding && (startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff))) {
    const likely = bytes[0] === 0xff ? "utf-16le" : "utf-16be";
    throw new UnusableFile(encodingError(bytes).reason, {
      remedy: { kind: "encoding", samples: samplesOf(bytes), likely },
    });
  }
  // A head that is the whole file ends in a whole line.
  return new TextDecoder(encoding).decode(bytes) + (bytes.length < HEAD_SIZE ? "\n" : "");
}

/** A file on the way down through archives. */
interface Visit {
  name: string;
  options: ReadOptions;
  depth: number;
  bundle?: string;
  isFromProject?: boolean;
}

/** Unpacks whatever is packed in one file, and hands each file within to the reader that recognises its content. */
class FileWalker {
  readonly result: ReadFiles = { parts: [], skipped: [] };
  /** The reader of each piece. */
  readonly assemblers = new Map<ParsedFile["piece"], Reader>();
  private readonly input: FileToRead;
  private readonly platform: Platform;
  private readonly gunzip: Gunzip;
  private readonly inner: Map<string, ReadOptions>;
  private readonly isWanted: (name: string) => boolean;

  constructor(input: FileToRead, platform: Platform) {
    this.input = input;
    this.platform = platform;
    this.inner = new Map(Object.entries(input.inner ?? {}));
    this.gunzip = platform.gunzip ?? platformGunzip;
    this.isWanted = input.only ? holdsAnyOf(input.only) : () => true;
  }

  /** An answer about one of the things in a file, such as a sheet, holds for the whole file. */
  private optionsWithin({ name, options }: Visit): ReadOptions {
    return this.inner.get(name) ?? [...this.inner].find(([part]) => folderOf(part) === name)?.[1] ?? options;
  }

  async visit(visit: Visit, source: Chunks, file?: InputFile): Promise<void> {
    const { name } = visit;

    if (SYSTEM_FILE.test(name) || HIDDEN_FILE.test(name)) {
      const reason = SYSTEM_FILE.test(name) ? "The operating system made this file." : "This is a hidden file.";
      this.result.skipped.push({ file: name, reason, cause: "system" });
      return;
    }
    try {
      await this.open({ ...visit, options: this.inner.get(name) ?? visit.options }, source, file);
    } catch (error) {
      if (!(error instanceof InputError) || error.place.file) throw error;
      const place = { ...error.place, file: name };
      const isDamaged = !(error instanceof UnusableFile);
      if (isDamaged && !this.platform.skipsDamage) throw new InputError(error.reason, place);
      this.result.skipped.push({ ...place, reason: error.reason, cause: isDamaged ? "damage" : undefined });
    }
  }

  private add(readings: ParsedFile[], { name, options, bundle, isFromProject }: Visit): void {
    for (const reading of readings) {
      const file = reading.within === undefined ? name : `${name}/${reading.within}`;
      this.result.parts.push({ ...reading, file, options, bundle, isFromProject });
    }
  }

  private async read(visit: Visit, head: Head, chunks: Chunks): Promise<void> {
    const reader = await readerFor(head);
    const readings = [await reader.read({ name: visit.name, head, chunks, options: visit.options })].flat();
    for (const { kind, piece } of readings) if (kind === "piece") this.assemblers.set(piece, reader);
    this.add(readings, visit);
  }

  private async open(visit: Visit, source: Chunks, file?: InputFile): Promise<void> {
    const { name, depth } = visit;
    if (depth > DEEPEST_PACKING) throw new UnusableFile("It is packed too many times over. Unpack it first.");
    const deeper = { ...visit, depth: depth + 1 };
    const peeked = await peek(source);
    try {
      if (startsWith(peeked.head, 0x1f, 0x8b)) await this.open(deeper, this.gunzip(peeked.chunks));
      else if (startsWith(peeked.head, 0x50, 0x4b) && peeked.head[2] < 8) {
        await this.openZip(deeper, file ?? fromBytes(name, await collect(peeked.chunks, "innerZip")));
      } else {
        const options = this.optionsWithin(visit);
        const head = headOf(peeked.head, options);
        const saved = await this.platform.saved?.readText(name, head, peeked.chunks);
        if (saved) await this.openSaved(deeper, saved);
        else await this.read({ ...visit, options }, { bytes: peeked.head, text: head }, peeked.chunks);
      }
    } catch (error) {
      const isCertain = [LimitError, UnusableFile, DamagedArchive].some((kind) => error instanceof kind);
      if (depth > 0 && error instanceof InputError && !isCertain) await searchForDamage(peeked.chunks);
      throw error;
    } finally {
      await peeked.close();
    }
  }

  private async openSaved({ depth }: Visit, { parts, files }: SavedContents): Promise<void> {
    this.result.parts.push(...parts);
    for (const { entry, ...inner } of files) {
      if (this.isWanted(inner.name)) await this.visit({ ...inner, depth, isFromProject: true }, entry.chunks());
    }
  }

  private async openZip(visit: Visit, file: InputFile): Promise<void> {
    const entries = await zipEntries(file, this.gunzip);
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    const saved = await this.platform.saved?.readZip(visit.name, entries);
    if (saved) await this.openSaved(visit, saved);
    else if (has("xl/workbook.xml")) {
      const { readSheets } = await import("./tables/workbook.ts");
      const options = this.optionsWithin(visit);
      const { readings, skipped } = await readSheets(entries, options);
      this.add(readings, { ...visit, options });
      for (const { sheet, ...why } of skipped) this.result.skipped.push({ ...why, file: `${visit.name}/${sheet}` });
    } else if (has("[Content_Types].xml") || has("mimetype")) {
      throw new UnusableFile("This is an office document of a kind that cannot be read. Save a table as xlsx or CSV.");
    } else {
      if (entries.length === 0) throw new UnusableFile("The zip is empty.");
      // A project within the zip calls its own files by names that do not begin with the zip's.
      const isPlain = this.input.only?.every((name) => liesIn(name, visit.name));
      for (const entry of entries) {
        const name = `${visit.name}/${entry.name}`;
        if (!isPlain || this.isWanted(name)) await this.visit({ ...visit, name }, entry.chunks());
      }
    }
  }
}

export async function readFiles(files: FileToRead[], platform: Platform = {}): Promise<ReadFiles> {
  const total = files.reduce((size, { file }) => size + file.size, 0);
  const result: ReadFiles = { parts: [], skipped: [] };
  const assemblers = new Map<unknown, Reader>();
  let before = 0;
  for (const [input, toRead] of files.entries()) {
    const { file, options } = toRead;
    let done = 0;
    const read: InputFile["read"] = async (start, end) => {
      const bytes = await file.read(start, end);
      platform.onProgress?.((before + Math.min((done += bytes.length), file.size)) / (total || 1));
      return bytes;
    };
    const watched = { name: file.name, size: file.size, read };
    const walker = new FileWalker(toRead, platform);
    await walker.visit({ name: file.name, options, depth: 0 }, chunksOf(watched), watched);
    const wanted = toRead.only && new Set(toRead.only);
    const isWanted = ({ file: name }: { file: string }): boolean =>
      !wanted || wanted.has(name) || wanted.has(folderOf(name)) || name === file.name;
    for (const part of walker.result.parts.filter(isWanted)) result.parts.push({ ...part, input });
    for (const skipped of walker.result.skipped.filter(isWanted)) result.skipped.push({ ...skipped, input });
    for (const [piece, reader] of walker.assemblers) assemblers.set(piece, reader);
    before += file.size;
  }
  return assemblers.size > 0 ? assembled(result, assemblers) : result;
}
