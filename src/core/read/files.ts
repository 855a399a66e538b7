import { group } from "d3";
import { InputError, LimitError, UnusableFile } from "../model/errors.ts";
import type { ReadOptions } from "../model/settings.ts";
import { isModelKind, type ParsedFile, type SkippedFile } from "../model/types.ts";
import { folderOf, holdsAnyOf, liesIn } from "../text/paths.ts";
import { assembled } from "./assemble.ts";
import { flatFormatOf, isNamedAsDocument, packedFormatOf, type FlatFormat } from "./documents/recognise.ts";
import { straysAmong } from "./documents/strays.ts";
import { declaredEncoding, markedEncoding, triedAsUtf8 } from "./encoding.ts";
import type { Format, Head, Reader } from "./format.ts";
import { FORMATS, readerFor, RECORD_FORMATS } from "./formats.ts";
import { DamagedArchive, platformGunzip, type Gunzip } from "./gzip.ts";
import { chunksOf, collect, fromBytes, HEAD_SIZE, peek, startsWith, type Chunks, type InputFile } from "./input.ts";
import type { FileToRead, Platform, ReadFiles, SavedContents } from "./platform.ts";
import { familyOf, TextTotal, TooMuchText } from "./textTotal.ts";
import { NOT_ITS_KIND, whyUnusable } from "./unusable.ts";
import { zipEntries } from "./zip.ts";

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\._|~\$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/;
/** Such as .env or .gitignore. R calls its own workspace .RData. */
const HIDDEN_FILE = /(^|[/\\])\.(?!rdata$)[^./\\][^/\\]*$/i;
const DAMAGED_DOCUMENT = "This document is damaged or cut off. Download or copy it again.";
const DEEPEST_PACKING = 4;
const DAMAGE_SEARCH_BYTES = 1 << 28;

/** Damage in a packed file first shows as a broken row, and the checksum that tells the real cause comes later. */
async function searchForDamage(chunks: Chunks): Promise<void> {
  let size = 0;
  for await (const chunk of chunks) if ((size += chunk.length) > DAMAGE_SEARCH_BYTES) return;
}

function headOf(bytes: Uint8Array, { encoding }: ReadOptions): string {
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

/** Documents are slow to read, so they wait until it is known whether they only lie beside a model. */
type DocumentTurn = "waits" | "is read" | "is a stray";

/** What the walkers of one reading share. */
interface Walk {
  platform: Platform;
  total: TextTotal;
  turnOf(document: string): DocumentTurn;
}

/** Unpacks whatever is packed in one file, and hands each file within to the reader that recognises its content. */
class FileWalker {
  readonly result: ReadFiles = { parts: [], skipped: [] };
  /** The reader of each piece. */
  readonly assemblers = new Map<ParsedFile["piece"], Reader>();
  /** The documents that were passed over for now. */
  readonly waiting: string[] = [];
  private readonly input: FileToRead;
  private readonly walk: Walk;
  private readonly platform: Platform;
  private readonly gunzip: Gunzip;
  private readonly inner: Map<string, ReadOptions>;
  private readonly isWanted: (name: string) => boolean;

  constructor(input: FileToRead, walk: Walk) {
    const { platform } = walk;
    this.walk = walk;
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
      if (!(error instanceof InputError) || error.place.file || error instanceof TooMuchText) throw error;
      const place = { ...error.place, file: name };
      const isDamaged = !(error instanceof UnusableFile) && !isNamedAsDocument(name);
      if (isDamaged && !this.platform.skipsDamage) throw new InputError(error.reason, place);
      const reason = error instanceof DamagedArchive && isNamedAsDocument(name) ? DAMAGED_DOCUMENT : error.reason;
      this.result.skipped.push({ ...place, reason, cause: isDamaged ? "damage" : undefined });
    }
  }

  private add(readings: ParsedFile[], { name, options: given, bundle, isFromProject }: Visit): void {
    // The sheets of a workbook share their options.
    const options = readings.some(({ isResaved }) => isResaved) ? { ...given, isResaved: true } : given;
    for (const reading of readings) {
      const file = reading.within === undefined ? name : `${name}/${reading.within}`;
      const part = { ...reading, file, options, bundle, isFromProject };
      if (!this.isHeld({ isFromProject })) this.walk.total.add(part);
      this.result.parts.push(part);
    }
  }

  /** A file that a study holds is read as its options record. */
  private isHeld({ isFromProject }: Pick<Visit, "isFromProject">): boolean {
    return Boolean(this.input.isHeld || isFromProject);
  }

  private turnOf(visit: Visit): DocumentTurn {
    const turn = this.isHeld(visit) ? "is read" : this.walk.turnOf(visit.name);
    if (turn === "waits") this.waiting.push(visit.name);
    return turn;
  }

  /** An encoding that is given for all files, or that markup declares, is not for a file that is valid UTF-8. */
  private async withEncoding(visit: Visit, head: Uint8Array, chunks: Chunks): Promise<[ReadOptions, Chunks]> {
    const given = this.optionsWithin(visit);
    const marked = markedEncoding(head);
    if (marked) return [{ ...given, encoding: marked }, chunks];
    if (this.isHeld(visit) || given.encoding !== this.input.options.encoding || head.includes(0))
      return [given, chunks];
    const encoding = declaredEncoding(head) ?? given.encoding;
    if (!encoding) return [given, chunks];
    const tried = await triedAsUtf8(chunks);
    return [{ ...given, encoding: tried.isUtf8 ? undefined : encoding }, tried.chunks];
  }

  /** A study may hold a file from before its format had a reader. */
  private wasPlainText(visit: Visit, head: Head): boolean {
    return this.isHeld(visit) && !visit.options.isExtracted && !whyUnusable(head.bytes, head.text);
  }

  private documentIn(visit: Visit, head: Head): FlatFormat | undefined {
    const format = flatFormatOf(visit.name, head);
    if (!format || [...FORMATS, ...RECORD_FORMATS].some((each) => each.recognises(head))) return;
    return this.wasPlainText(visit, head) || visit.options.layout ? undefined : format;
  }

  private recordsIn(visit: Visit, head: Head): Format | undefined {
    if (FORMATS.some((each) => each.recognises(head)) || this.wasPlainText(visit, head)) return;
    return RECORD_FORMATS.find((each) => each.recognises(head));
  }

  private async read(visit: Visit, head: Head, chunks: Chunks): Promise<void> {
    const { name, options } = visit;
    const format = this.documentIn(visit, head);
    const turn = format && this.turnOf(visit);
    if (turn === "waits") return;
    if (format && turn === "is read") {
      const { readFlat } = await import("./documents/read.ts");
      const readings = await readFlat(format, { name, head, chunks, options });
      return this.add(readings, { ...visit, options: { ...options, isExtracted: true } });
    }
    if (isNamedAsDocument(name) && !this.isHeld(visit))
      throw new UnusableFile(whyUnusable(head.bytes, head.text) ?? NOT_ITS_KIND);
    const records = this.recordsIn(visit, head);
    const reader = await (records?.reader() ?? readerFor(head));
    const readings = [await reader.read({ name, head, chunks, options, isHeld: this.isHeld(visit) })].flat();
    for (const { kind, piece } of readings) if (kind === "piece") this.assemblers.set(piece, reader);
    this.add(readings, records ? { ...visit, options: { ...options, isExtracted: true } } : visit);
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
        const [options, chunks] = await this.withEncoding(visit, peeked.head, peeked.chunks);
        const head = headOf(peeked.head, options);
        const saved = await this.platform.saved?.readText(name, head, chunks);
        if (saved) await this.openSaved(deeper, saved);
        else await this.read({ ...visit, options }, { bytes: peeked.head, text: head }, chunks);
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
    const format = packedFormatOf(visit.name, entries);
    if (saved) await this.openSaved(visit, saved);
    else if (format) {
      const turn = this.turnOf(visit);
      if (turn === "is a stray") throw new UnusableFile(`This is a document (${format}), not a model's output.`);
      if (turn === "is read") this.add(await (await import("./documents/read.ts")).readPacked(format, entries), visit);
    } else if (has("xl/workbook.xml")) {
      const { readSheets } = await import("./tables/workbook.ts");
      const options = this.optionsWithin(visit);
      const { readings, skipped } = await readSheets(entries, options, this.isHeld(visit));
      this.add(readings, { ...visit, options });
      for (const { sheet, ...why } of skipped) this.result.skipped.push({ ...why, file: `${visit.name}/${sheet}` });
    } else if (has("[Content_Types].xml") || has("mimetype")) {
      throw new UnusableFile(
        "This is an office document of a kind that cannot be read. Save a table as xlsx or CSV, and a text as docx or PDF.",
      );
    } else {
      if (entries.length === 0) throw new UnusableFile("The zip is empty.");
      // A project within the zip calls its own files by names that do not begin with the zip's.
      const isPlain = this.input.only?.every((name) => liesIn(name, visit.name));
      if (!this.input.only)
        this.walk.total.expect(entries.map(({ name, size }) => ({ name: `${visit.name}/${name}`, size })));
      for (const entry of entries) {
        const name = `${visit.name}/${entry.name}`;
        if (!isPlain || this.isWanted(name)) await this.visit({ ...visit, name }, entry.chunks());
      }
    }
  }
}

const FEWEST_SIBLINGS = 5;

/** Where there is no model, a damaged file among many texts of its kind is one of them, and must not stop the rest. */
function amongTexts({ parts, skipped }: ReadFiles): SkippedFile[] {
  if (!skipped.some(({ cause }) => cause === "damage") || parts.some(({ kind }) => isModelKind(kind))) return skipped;
  const texts = group(
    parts.filter(({ lines }) => lines),
    ({ file }) => familyOf(file),
  );
  const isText = ({ file, cause }: SkippedFile): boolean =>
    cause === "damage" && (texts.get(familyOf(file))?.length ?? 0) >= FEWEST_SIBLINGS;
  return skipped.map((file) => (isText(file) ? { ...file, cause: undefined } : file));
}

export async function readFiles(files: FileToRead[], platform: Platform = {}): Promise<ReadFiles> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  const result: ReadFiles = { parts: [], skipped: [] };
  const assemblers = new Map<unknown, Reader>();
  const total = new TextTotal();
  total.expect(files.map(({ file }) => file));
  let [before, shown] = [0, 0];

  /** Gives the documents in the file that wait. */
  async function readOne(input: number, turnOf: Walk["turnOf"], waited?: string[]): Promise<string[]> {
    const { file, options, only } = files[input];
    let done = 0;
    const read: InputFile["read"] = async (start, end) => {
      const bytes = await file.read(start, end);
      shown = Math.max(shown, before + Math.min((done += bytes.length), file.size));
      platform.onProgress?.(shown / (size || 1));
      return bytes;
    };
    const watched = { name: file.name, size: file.size, read };
    const walker = new FileWalker({ ...files[input], only: waited ?? only }, { platform, total, turnOf });
    await walker.visit({ name: file.name, options, depth: 0 }, chunksOf(watched), watched);
    const wanted = only && new Set(only);
    const isWanted = ({ file: name }: { file: string }): boolean =>
      !wanted || wanted.has(name) || wanted.has(folderOf(name)) || name === file.name;
    for (const part of walker.result.parts.filter(isWanted)) result.parts.push({ ...part, input });
    for (const skipped of walker.result.skipped.filter(isWanted)) result.skipped.push({ ...skipped, input });
    for (const [piece, reader] of walker.assemblers) assemblers.set(piece, reader);
    if (walker.waiting.length === 0) before += file.size;
    return walker.waiting;
  }

  const waiting: string[][] = [];
  for (const input of files.keys()) waiting.push(await readOne(input, () => "waits"));
  const strays = platform.wantsTexts ? new Set() : straysAmong(waiting.flat(), result.parts);
  for (const [input, documents] of waiting.entries())
    if (documents.length > 0) await readOne(input, (name) => (strays.has(name) ? "is a stray" : "is read"), documents);
  result.skipped = amongTexts(result);
  return assemblers.size > 0 ? assembled(result, assemblers) : result;
}
