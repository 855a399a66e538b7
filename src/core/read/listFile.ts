// The text of a user's own list, whichever program saved it. It is unpacked and decoded as every other file is.
import Papa from "papaparse";
import { InputError, UnusableFile } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import type { ParsedFile } from "../model/contents.ts";
import { asMember, unpack, whyUnmeant, type Member } from "./archives.ts";
import { flatFormatOf } from "./documents/documentSignatures.ts";
import { withEncoding } from "./encoding.ts";
import type { OpenFile } from "./format.ts";
import { fromBytes, startsWith } from "./input.ts";
import type { FileToRead } from "./platform.ts";
import { wholeText } from "./text.ts";

/** What the user has said of the encoding of all files, and of single ones. */
export type ListOptions = Partial<Pick<FileToRead, "options" | "inner">>;

const AS_PLAIN_TEXT = "Save the list as plain text in UTF-8.";

const holdsNoList = (kind: string): InputError =>
  new InputError(`This is ${kind}, and no list could be read from it. ${AS_PLAIN_TEXT}`);

async function textOfDocument(format: string, reading: Promise<ParsedFile[]>): Promise<string> {
  const documents = await reading.catch((error: unknown) => {
    if (error instanceof UnusableFile && !error.place.remedy) return [];
    throw error;
  });
  if (documents.length !== 1) throw holdsNoList(`a document (${format})`);
  return documents[0].lines!.join("\n");
}

async function textOfPlain(file: OpenFile): Promise<string> {
  const { name, head, chunks, options } = file;
  const format = flatFormatOf(name, head);
  // In a list, a line that begins with # is a comment and no heading.
  if (format && format !== "Markdown")
    return textOfDocument(format, (await import("./documents/readDocument.ts")).readFlat(format, file));
  if (/^\s*<(?:\?xml|!doctype|html)/i.test(head.text)) throw holdsNoList("a web page or XML");
  if (startsWith(head.bytes, 0xd0, 0xcf, 0x11, 0xe0))
    throw new InputError(`This is an old or protected Word or Excel file. ${AS_PLAIN_TEXT}`);
  if (head.text.includes("\0")) throw new InputError(`This is not a text file. ${AS_PLAIN_TEXT}`);
  return wholeText(chunks, "ownList", options.encoding);
}

const textOf = (member: Member, isBinding: boolean): Promise<string> =>
  unpack(member, {}, async (unpacked) => {
    const { name, options } = member;
    if (unpacked.kind === "plain") return textOfPlain({ name, ...(await withEncoding(unpacked, options, isBinding)) });
    if (unpacked.kind === "document") {
      const { format, entries } = unpacked;
      return textOfDocument(format, (await import("./documents/readDocument.ts")).readPacked(format, entries));
    }
    if (unpacked.kind === "workbook") {
      const sheets = await (await import("./tables/workbook.ts")).cellsOfSheets(unpacked.entries);
      if (sheets.size > 1)
        throw new InputError("This workbook has several sheets. Save the one with the list by itself.");
      return Papa.unparse([...sheets.values()].flat(), { delimiter: "\t" });
    }
    const members = unpacked.kind === "archive" ? unpacked.members.filter((each) => !whyUnmeant(each.name)) : [];
    if (members.length !== 1) throw holdsNoList("a zip of several files, or an office document");
    return textOf(members[0], isBinding);
  });

/** Makes a reader of files from a reader of text. Any error names the file. */
export const listReader =
  <List>(read: (text: string, file: string) => List) =>
  async (bytes: Uint8Array, file: string, { options, inner }: ListOptions = {}): Promise<List> => {
    try {
      checkLimit("ownList", bytes.length);
      const own = inner?.[file] ?? options;
      return read(await textOf(asMember(fromBytes(file, bytes), own), own?.encoding !== options?.encoding), file);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, { ...error.place, file }) : error;
    }
  };
