import type { Token } from "rtf-stream-parser/dist/src/tokenize.js";
import { UnusableFile } from "../../model/errors.ts";
import { decodeWhole } from "../text.ts";
import { Removals, type DocumentText } from "./document.ts";

/** The code pages that `TextDecoder` does not know as windows-NUMBER. */
const ENCODINGS: Record<string, string> = {
  cp866: "ibm866",
  cp932: "shift_jis",
  cp936: "gbk",
  cp949: "euc-kr",
  cp950: "big5",
  cp10000: "macintosh",
  cp10007: "x-mac-cyrillic",
};

/** Control words that the library passes over, though they part words. TextEdit ends a paragraph with a bare `\`. */
const SYNONYMS = new Map([
  ...["\n", "\r", "row", "page", "sect", "column"].map((word) => [word, "par"] as const),
  ...["cell", "nestcell", "emspace", "enspace"].map((word) => [word, "tab"] as const),
]);

const NO_TEXT = ["info", "pict", "object", "fldinst", "listtext", "xe", "tc", "NeXTGraphic"];
const MARGINS = ["header", "footer"].flatMap((margin) => ["", "l", "r", "f"].map((side) => margin + side));

export async function readRtf(bytes: Uint8Array): Promise<DocumentText> {
  const { Tokenize, ToPlainText } = await import("./rtfLibrary.ts");
  const tokenizer = new Tokenize();
  const converter = new ToPlainText({
    decode: (text, page) => decodeWhole(new TextDecoder(ENCODINGS[page] ?? page.replace("cp", "windows-")), text),
    warn: () => {},
  });
  const check = (error?: Error): void => {
    if (error) throw error;
  };
  const control = (word: string, param?: number): Token => ({ type: 2, word, param });
  const pieces: string[] = [];
  let margin = "";
  const removals = new Removals();
  const liesIn = (names: string[]): boolean => names.some((name) => converter._state.allDestinations?.[name]);

  // Its streams are Node's, so their steps are called directly, as its own synchronous function does.
  let starred = false;
  tokenizer.push = (token: Token) => {
    const word = "word" in token ? (token.word ?? "") : "";
    // LibreOffice marks footnotes as something that a reader may pass over.
    if (starred && word !== "footnote") converter._transform(control("*"), undefined, check);
    starred = word === "*";
    if (starred) return true;
    const synonym = SYNONYMS.get(word);
    const meant = synonym ? control(synonym) : word === "mac" ? control("ansicpg", 10_000) : token;
    if (word === "_") converter.push("-");
    else converter._transform(meant, undefined, check);
    if (word === "footnote") converter.push(" ");
    if (margin && !liesIn(MARGINS)) {
      removals.add("running heads and page numbers", margin);
      margin = "";
    }
    return true;
  };
  converter.push = (text: string) => {
    if (liesIn(NO_TEXT)) return true;
    if (liesIn(MARGINS)) margin += text;
    else pieces.push(text);
    return true;
  };
  // One character for each byte, which no encoding of `TextDecoder` gives.
  tokenizer._transform(new TextDecoder("utf-16le").decode(Uint16Array.from(bytes)).trimStart(), "latin1", check);
  tokenizer._flush(check);
  if (!converter._done) throw new UnusableFile("The RTF is cut off before its end. Download or copy it again.");
  return { text: pieces.join(""), removed: removals.list() };
}
