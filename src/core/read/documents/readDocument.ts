// Hands a document to the reader of its format. One that cannot be read never stops the files beside it.
import { InputError, UnusableFile } from "../../model/errors.ts";
import type { ParsedFile } from "../../model/contents.ts";
import type { OpenFile } from "../format.ts";
import { collect } from "../input.ts";
import { detached, wholeText } from "../text.ts";
import type { ZipEntry } from "../zip.ts";
import type { DocumentText } from "./document.ts";
import type { FlatFormat, PackedFormat } from "./documentSignatures.ts";
import { readHtml } from "./html.ts";
import { readMarkdown } from "./markdown.ts";
import { readEpub, readOpenDocument, readWord } from "./packed.ts";
import { readPdf } from "./pdf.ts";
import { readRtf } from "./rtf.ts";
import { readXml } from "./xmlKinds.ts";

type Reading = Promise<DocumentText | DocumentText[]>;

const markupIn = ({ chunks, options }: OpenFile): Promise<string> => wholeText(chunks, "markup", options.encoding);

const FLAT: Record<FlatFormat, (file: OpenFile) => Reading> = {
  PDF: async ({ chunks }) => readPdf(await collect(chunks, "pdf")),
  RTF: async ({ chunks }) => readRtf(await collect(chunks, "markup")),
  HTML: async (file) => readHtml(await markupIn(file)),
  XML: async (file) => readXml(await markupIn(file)),
  Markdown: async (file) => readMarkdown(await markupIn(file)),
};

const PACKED: Record<PackedFormat, (entries: ZipEntry[]) => Reading> = {
  Word: readWord,
  OpenDocument: readOpenDocument,
  EPUB: readEpub,
};

async function parsed(format: string, reading: Reading): Promise<ParsedFile[]> {
  const read = await reading.catch((error: unknown) => {
    if (error instanceof InputError) throw new UnusableFile(error.reason, error.place);
    throw new UnusableFile(`This ${format} file is damaged, or cannot be read. Copy it again, or save it again.`);
  });
  const documents = [read].flat();
  if (documents.every(({ text }) => text.trim() === ""))
    throw new UnusableFile(`This ${documents[0].format ?? format} file holds no text.`);
  return documents.map(({ text, within, notices, fields = [], removed = [], ...own }) => ({
    kind: "text",
    lines: text.trim().split(/\r\n?|\n/),
    within,
    notices,
    extraction: {
      format: own.format ?? format,
      fields: fields.map(([column, value]) => [column, detached(value)]),
      removed: removed.map((removal) => ({ ...removal, example: detached(removal.example) })),
    },
  }));
}

export const readFlat = (format: FlatFormat, file: OpenFile): Promise<ParsedFile[]> =>
  parsed(format, FLAT[format](file));

export const readPacked = (format: PackedFormat, entries: ZipEntry[]): Promise<ParsedFile[]> =>
  parsed(format, PACKED[format](entries));
