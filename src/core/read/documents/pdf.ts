import type { PDFPageProxy } from "unpdf/pdfjs";
import { InputError, UnusableFile } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import { whole } from "../../text/numbers.ts";
import { counted } from "../../text/counts.ts";
import { chunksOfStream } from "../input.ts";
import { confirmedFields, Removals, type DocumentText } from "./document.ts";
import { runningHeads, type Placed } from "./runningHeads.ts";

const OCR = "Run it through a program for text recognition (OCR) first.";
const SCAN = `This PDF has no text layer: it is a scan, or only pictures of pages. ${OCR}`;
const NO_LETTERS = `The fonts of this PDF do not say which letters they show, so its text cannot be read. ${OCR}`;
const NO_MAP =
  "uses a Chinese, Japanese or Korean font whose table of characters is not in the file, and text in that font cannot be read.";
const PARTLY_DAMAGED = "Parts of it are damaged, so some of its text may be missing.";
const PASSWORD = "This PDF is protected by a password. Save a copy without one.";

type TextContent = Awaited<ReturnType<PDFPageProxy["getTextContent"]>>;

async function piecesOn(page: PDFPageProxy): Promise<Placed[]> {
  const [, b, , d, , f] = page.getViewport({ scale: 1 }).transform;
  // `getTextContent` loops over the stream in a way that Safari does not have.
  const items: TextContent["items"] = [];
  const stream = page.streamTextContent() as ReadableStream<TextContent>;
  for await (const content of chunksOfStream(stream)) items.push(...content.items);
  page.cleanup();
  const pieces = items.flatMap((item) => {
    if (!("str" in item)) return [];
    const [x, y] = (item.transform as number[]).slice(4);
    return { text: item.str, y: b * x + d * y + f, endsLine: item.hasEOL, height: item.height };
  });
  // The library marks no line's end where the text jumps back up, or on to another block.
  return pieces.map(({ text, y, endsLine, height }, index) => {
    const next = pieces.at(index + 1);
    const jumps = next && text !== "" && Math.abs(next.y - y) > 1.5 * Math.max(height, next.height, 5);
    return { text: endsLine || (jumps && next.text !== "") ? `${text}\n` : text, y };
  });
}

/** Each accent by itself, and as it combines with a letter. */
const [ACCENTS, COMBINING] = ["´`¨ˆ˜ˇ¸", "\u0301\u0300\u0308\u0302\u0303\u030c\u0327"];
const LIGATURES = ["ff", "fi", "fl", "ffi", "ffl"];
const FIRST_LIGATURE = 0x1b;

/** TeX's older fonts print an accent before its letter, and keep ligatures in the place of control characters. */
const fromTex = (text: string): string =>
  text
    .replace(/([´`¨ˆ˜ˇ¸]) ?([aeiouıyncszr])/giu, (_, accent: string, letter: string) =>
      (letter.replace("ı", "i") + COMBINING[ACCENTS.indexOf(accent)]).normalize(),
    )
    .replace(/\p{Cc}/gu, (sign) => LIGATURES[sign.charCodeAt(0) - FIRST_LIGATURE] ?? sign);

function isGarbled(text: string): boolean {
  const signs = text.slice(0, 100_000).replace(/\s/g, "");
  return signs.replace(/[\p{Cc}\p{Co}\ufffd]/gu, "").length < 0.8 * signs.length;
}

/** Books have blank pages, which are worth no warning. */
const NOTABLE_SHARE = 0.1;

function textOfPages(pages: Placed[][]): Required<Pick<DocumentText, "text" | "removed" | "notices">> {
  const removals = new Removals();
  const heads = runningHeads(pages);
  for (const row of heads) removals.add("running heads and page numbers", row.map(({ text }) => text).join(" "));
  const inMargins = new Set(heads.flat());
  const texts = pages.map((pieces) =>
    pieces
      .map((piece) => (inMargins.has(piece) ? "\n" : piece.text))
      .join("")
      .replace(/ *\n\s*/g, "\n")
      .trim(),
  );
  const blank = texts.flatMap((text, page) => (/\p{L}/u.test(text) ? [] : page + 1));
  for (const page of blank) removals.add("pages with no text", `page ${page}`);
  const notice = `It has no text on ${whole(blank.length)} of its ${counted(pages.length, "page")}, such as page ${blank[0]}. If those are scans, they need text recognition (OCR).`;
  return {
    // A word may be divided between two pages, so no blank line parts them.
    text: texts.filter(Boolean).join("\n"),
    removed: removals.list(),
    notices: blank.length >= NOTABLE_SHARE * pages.length ? [notice] : [],
  };
}

async function readPages(data: Uint8Array, stopAtErrors: boolean): Promise<DocumentText> {
  const { getDocument, PasswordException } = await import("./pdfLibrary.ts");
  let lacksMap = false;
  /** Nothing is fetched. The shapes of letters are not needed, but a missing table of characters loses text. */
  class NoFiles {
    fetch({ kind }: { kind: string }): Promise<never> {
      lacksMap ||= kind === "cMapUrl";
      return Promise.reject(new Error("Not bundled"));
    }
  }
  const task = getDocument({
    data,
    stopAtErrors,
    verbosity: 0,
    useWorkerFetch: false,
    BinaryDataFactory: NoFiles,
    useWasm: false,
    useSystemFonts: false,
    disableFontFace: true,
  });
  try {
    const pdf = await task.promise;
    checkLimit("pdfPages", pdf.numPages);
    const pages: Placed[][] = [];
    let length = 0;
    for (let page = 1; page <= pdf.numPages; page++) {
      pages.push(await piecesOn(await pdf.getPage(page)));
      for (const { text } of pages[page - 1]) length += text.length;
      checkLimit("pdfText", length);
    }
    const info = (await pdf.getMetadata()).info as Record<string, string | undefined>;
    const { text: printed, removed, notices } = textOfPages(pages);
    const text = /TeX|dvips/.test(`${info.Creator} ${info.Producer}`) ? fromTex(printed) : printed;
    if (isGarbled(text)) throw new UnusableFile(NO_LETTERS);
    if (!/\p{L}/u.test(text)) throw new UnusableFile(lacksMap ? `This PDF ${NO_MAP} ${OCR}` : SCAN);
    return {
      text,
      fields: confirmedFields(text, { title: info.Title, author: info.Author }),
      removed,
      notices: lacksMap ? [`It ${NO_MAP}`, ...notices] : notices,
    };
  } catch (error) {
    throw error instanceof PasswordException ? new UnusableFile(PASSWORD) : error;
  } finally {
    await task.destroy();
  }
}

/** The library passes over damage in silence, unless it is told to stop there. It uses up the bytes that it is given. */
export async function readPdf(data: Uint8Array): Promise<DocumentText> {
  try {
    return await readPages(data.slice(), true);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { notices = [], ...salvaged } = await readPages(data, false);
    return { ...salvaged, notices: [PARTLY_DAMAGED, ...notices] };
  }
}
