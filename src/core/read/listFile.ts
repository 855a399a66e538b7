// The text of a user's own list, whichever program saved it.
import Papa from "papaparse";
import { InputError } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import { markedEncoding } from "./encoding.ts";
import { fromBytes, startsWith } from "./input.ts";
import { zipEntries } from "./zip.ts";

const AS_PLAIN_TEXT = "Save the list as plain text in UTF-8.";

const DOCUMENTS: [start: RegExp, name: string][] = [
  [/^\{\\rtf/, "rich text (RTF)"],
  [/^%PDF/, "a PDF"],
  [/^PK\p{Cc}/u, "a Word document, or another kind of zip"],
  [/^\s*<(?:\?xml|!doctype|html)/i, "a web page or XML"],
];

async function textOfWorkbook(bytes: Uint8Array, file: string): Promise<string | undefined> {
  const entries = await zipEntries(fromBytes(file, bytes));
  if (!entries.some(({ name }) => name === "xl/workbook.xml")) return;
  const sheets = await (await import("./tables/workbook.ts")).cellsOfSheets(entries);
  if (sheets.size > 1) throw new InputError("This workbook has several sheets. Save the one with the list by itself.");
  return Papa.unparse([...sheets.values()].flat(), { delimiter: "\t" });
}

async function textOfDocument(bytes: Uint8Array, file: string, name: string): Promise<string> {
  const { readFiles } = await import("./files.ts");
  const { parts } = await readFiles([{ file: fromBytes(file, bytes), options: {} }]);
  const [{ lines, extraction } = {}] = parts;
  if (parts.length === 1 && lines && extraction) return lines.join("\n");
  throw new InputError(`This is ${name}, and no list could be read from it. ${AS_PLAIN_TEXT}`);
}

function plainText(bytes: Uint8Array): string {
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    throw new InputError(`This is an old or protected Word or Excel file. ${AS_PLAIN_TEXT}`);
  const text = new TextDecoder(markedEncoding(bytes)).decode(bytes);
  if (text.includes("\0")) throw new InputError(`This is not a text file. ${AS_PLAIN_TEXT}`);
  if (text.includes("\ufffd")) throw new InputError("The list is not UTF-8. Save it in that encoding.");
  return text;
}

async function textOf(bytes: Uint8Array, file: string): Promise<string> {
  checkLimit("ownList", bytes.length);
  const head = new TextDecoder().decode(bytes.subarray(0, 100));
  const [, name] = DOCUMENTS.find(([start]) => start.test(head)) ?? [];
  if (!name) return plainText(bytes);
  return (head.startsWith("PK") ? await textOfWorkbook(bytes, file) : undefined) ?? textOfDocument(bytes, file, name);
}

/** What `read` makes of the file's text. Any error names the file. */
export async function listIn<List>(bytes: Uint8Array, file: string, read: (text: string) => List): Promise<List> {
  try {
    return read(await textOf(bytes, file));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { line: error.place.line, file }) : error;
  }
}
