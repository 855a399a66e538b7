// zip.js, fitted to our files and chunks.
import {
  configure,
  Reader,
  WARNING_PREPENDED_DATA,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { InputError } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import { DamagedArchive, type Gunzip } from "./gzip.ts";
import { chunksOfStream, streamOf, type Chunks, type InputFile } from "./input.ts";

export interface ZipEntry {
  name: string;
  size: number;
  /** Unpacks it piece by piece, and verifies its checksum after the last. */
  chunks(): Chunks;
}

const [STORED, DEFLATED] = [0, 8];

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  checkLocalDirectory: false,
  // Nothing is written to a disk, so a name such as "/" or "../a.txt" does no harm.
  filenameValidation: "tolerant",
} as const;

/** In a zip that is cut off, the directory that is found may be that of a zip within it. A wrong count hides files. */
const SIGNS_OF_LOSS: string[] = [WARNING_PREPENDED_DATA, WARNING_TRAILING_CENTRAL_DIRECTORY_DATA];

const damaged = (): InputError => new DamagedArchive("The zip is damaged or cut off. Download or copy it again.");

class Source extends Reader<InputFile> {
  /** Why the file itself could not be read, which is no fault of the zip. */
  failure: unknown;

  constructor(private readonly file: InputFile) {
    super(file);
    this.size = file.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.file.read(Math.min(start, this.size), Math.min(start + length, this.size)).catch((error: unknown) => {
      this.failure = error;
      throw error;
    });
  }
}

/** The command and the page inflate on another thread, which repays the way there only for a large file. */
const LARGE = 1 << 20;

const asDecompressionStream = (gunzip: Gunzip) =>
  class {
    private readonly packed = new TransformStream<Uint8Array, Uint8Array>();
    readonly writable = this.packed.writable;
    readonly readable = streamOf(gunzip(chunksOfStream(this.packed.readable)));
  };

async function* unpack(entry: FileEntry, source: Source, gunzip: Gunzip): Chunks {
  if (entry.encrypted) throw new InputError("It is protected by a password. Unpack the zip and open its files.");
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)
    throw new InputError("It is packed by an unusual method. Unpack the zip and open its files.");
  const isLarge = entry.uncompressedSize > LARGE;
  // Members that are read at the same time must not wait for each other, as they would for workers.
  configure({
    maxWorkers: 1000,
    chunkSize: 1 << 16,
    DecompressionStream: isLarge ? asDecompressionStream(gunzip) : DecompressionStream,
  });
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  // Once zip.js has begun to write, it holds the stream and passes a failure on by itself.
  entry.getData(writable).catch((error: unknown) => (writable.locked ? undefined : writable.abort(error)));
  try {
    yield* chunksOfStream(readable);
  } catch {
    throw source.failure ?? damaged();
  }
}

export async function readDirectory(file: InputFile, gunzip: Gunzip): Promise<ZipEntry[]> {
  const source = new Source(file);
  const zip = new ZipReader(source, OPTIONS);
  const files: ZipEntry[] = [];
  let [count, size] = [0, 0];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      checkLimit("zipEntries", ++count);
      checkLimit("zip", (size += entry.uncompressedSize));
      // Some programs give a file a folder's attribute, so only the name tells. zip.js reads either kind.
      if (/[/\\]$/.test(entry.filename)) continue;
      files.push({
        name: entry.filename,
        size: entry.uncompressedSize,
        chunks: () => unpack(entry as FileEntry, source, gunzip),
      });
    }
  } catch (error) {
    throw source.failure ?? (error instanceof InputError ? error : damaged());
  }
  if (zip.warnings?.some(({ reason }) => SIGNS_OF_LOSS.includes(reason))) throw damaged();
  return files;
}
