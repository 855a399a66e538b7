// Reads one of the files that were given, and whatever is packed in it.
import { InputError, UnusableFile } from "../model/errors.ts";
import type { ReadOptions } from "../model/readOptions.ts";
import type { ParsedFile } from "../model/contents.ts";
import { folderOf, holdsAnyOf, liesIn } from "../text/paths.ts";
import { asMember, unpack, whyUnmeant, type Archive, type Member, type Unpacked } from "./archives.ts";
import { isNamedAsDocument } from "./documents/documentSignatures.ts";
import { withEncoding } from "./encoding.ts";
import type { OpenFile } from "./format.ts";
import { formatOf, readTableOrText } from "./formats.ts";
import { DamagedArchive } from "./gzip.ts";
import type { FileToRead, Platform, ReadFiles } from "./platform.ts";
import { TooMuchText, type TextTotal } from "./textTotal.ts";
import { NOT_ITS_KIND, whyUnusable } from "./unusable.ts";

const DAMAGED_DOCUMENT = "This document is damaged or cut off. Download or copy it again.";
const OTHER_OFFICE_FILE =
  "This is an office document of a kind that cannot be read. Save a table as xlsx or CSV, and a text as docx or PDF.";

/** Documents are slow to read, so they wait until it is known whether they only lie beside a model. */
export type DocumentTurn = "waits" | "is read" | "is a stray";

/** `waiting` are the names of the documents that were passed over for now. */
export async function readInput(
  input: FileToRead,
  platform: Platform,
  total: TextTotal,
  turnOfNew: (document: string) => DocumentTurn,
): Promise<ReadFiles & { waiting: string[] }> {
  const { parts, skipped }: ReadFiles = { parts: [], skipped: [] };
  const waiting: string[] = [];
  const inner = new Map(Object.entries(input.inner ?? {}));
  const { only } = input;
  const isWanted = only ? holdsAnyOf(only) : () => true;

  /** A file that a study holds is read as its options record. */
  const isHeld = ({ isFromProject }: Member): boolean => Boolean(input.isHeld || isFromProject);

  /** An answer about one of the things in a file, such as a sheet, holds for the whole file. */
  const optionsWithin = ({ name, options }: Member): ReadOptions =>
    inner.get(name) ?? [...inner].find(([part]) => folderOf(part) === name)?.[1] ?? options;

  function turnOf(member: Member): DocumentTurn {
    const turn = isHeld(member) ? "is read" : turnOfNew(member.name);
    if (turn === "waits") waiting.push(member.name);
    return turn;
  }

  function add(member: Member, readings: ParsedFile[], given = member.options): void {
    const { name, bundle, isFromProject } = member;
    // The sheets of a workbook share their options.
    const options = readings.some(({ isResaved }) => isResaved) ? { ...given, isResaved: true } : given;
    for (const reading of readings) {
      const file = reading.within === undefined ? name : `${name}/${reading.within}`;
      const part = { ...reading, file, options, bundle, isFromProject };
      if (!isHeld(member)) total.add(part);
      parts.push(part);
    }
  }

  async function readPlain(member: Member, file: OpenFile): Promise<void> {
    const { model, records, document } = formatOf(file);
    const asExtracted = { ...file.options, isExtracted: true };
    const turn = document && turnOf(member);
    if (turn === "waits") return;
    if (document && turn === "is read")
      return add(member, await (await import("./documents/readDocument.ts")).readFlat(document, file), asExtracted);
    if (isNamedAsDocument(file.name) && !file.isHeld) throw new UnusableFile(whyUnusable(file.head) ?? NOT_ITS_KIND);
    const read = (await (model ?? records)?.reader()) ?? readTableOrText;
    add(member, [await read(file)].flat(), records ? asExtracted : file.options);
  }

  async function readArchive({ name }: Member, { members, saved }: Archive): Promise<void> {
    if (saved) parts.push(...saved);
    else if (members.length === 0) throw new UnusableFile("The zip is empty.");
    else if (!only) total.expect(members);
    // A project within a zip calls its own files by names that do not begin with the zip's.
    const mayHoldProject = !saved && only?.some((wanted) => !liesIn(wanted, name));
    for (const member of members) if (mayHoldProject || isWanted(member.name)) await visit(member);
  }

  async function readUnpacked(member: Member, unpacked: Unpacked): Promise<void> {
    const { name } = member;
    if (unpacked.kind === "archive") return readArchive(member, unpacked);
    if (unpacked.kind === "other office file") throw new UnusableFile(OTHER_OFFICE_FILE);
    if (unpacked.kind === "document") {
      const { format, entries } = unpacked;
      const turn = turnOf(member);
      if (turn === "is a stray") throw new UnusableFile(`This is a document (${format}), not a model's output.`);
      if (turn === "is read")
        add(member, await (await import("./documents/readDocument.ts")).readPacked(format, entries));
      return;
    }
    const options = optionsWithin(member);
    if (unpacked.kind === "plain") {
      const isBinding = isHeld(member) || options.encoding !== input.options.encoding;
      return readPlain(member, { name, isHeld: isHeld(member), ...(await withEncoding(unpacked, options, isBinding)) });
    }
    const sheets = await (await import("./tables/workbook.ts")).readSheets(unpacked.entries, options, isHeld(member));
    add(member, sheets.readings, options);
    for (const { sheet, ...why } of sheets.skipped) skipped.push({ ...why, file: `${name}/${sheet}` });
  }

  async function visit(given: Member): Promise<void> {
    const { name } = given;
    const unmeant = whyUnmeant(name);
    if (unmeant) {
      skipped.push({ file: name, reason: unmeant, cause: "system" });
      return;
    }
    const member = { ...given, options: inner.get(name) ?? given.options };
    try {
      await unpack(member, platform, (unpacked) => readUnpacked(member, unpacked));
    } catch (error) {
      if (!(error instanceof InputError) || error.place.file || error instanceof TooMuchText) throw error;
      const place = { ...error.place, file: name };
      const isDamaged = !(error instanceof UnusableFile) && !isNamedAsDocument(name);
      if (isDamaged && !platform.skipsDamage) throw new InputError(error.reason, place);
      const reason = error instanceof DamagedArchive && isNamedAsDocument(name) ? DAMAGED_DOCUMENT : error.reason;
      skipped.push({ ...place, reason, cause: isDamaged ? "damage" : undefined });
    }
  }

  await visit(asMember(input.file, input.options));
  return { parts, skipped, waiting };
}
