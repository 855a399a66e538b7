// Which label `TextDecoder` gets. Nothing is guessed: it is what the file declares, or what the user says.
import type { ReadOptions } from "../model/readOptions.ts";
import type { OpenFile } from "./format.ts";
import { HEAD_SIZE, peek, startsWith, type Chunks } from "./input.ts";

export const markedEncoding = (head: Uint8Array): string | undefined =>
  startsWith(head, 0xff, 0xfe) ? "utf-16le" : startsWith(head, 0xfe, 0xff) ? "utf-16be" : undefined;

const DECLARATION = /^\s*<(?:\?xml[^>]*encoding|[^]*?\bmeta\b[^>]*charset)\s*=\s*["']?([\w-]+)/i;

/** What XML or HTML says of itself, unless that is Unicode, which needs no label or has its mark. */
export function declaredEncoding(head: Uint8Array): string | undefined {
  const [, label] = DECLARATION.exec(new TextDecoder().decode(head.subarray(0, 2048))) ?? [];
  try {
    const { encoding } = new TextDecoder(label);
    return encoding.startsWith("utf-") ? undefined : encoding;
  } catch {
    return;
  }
}

const LONGEST_ASCII = 64_000_000;

function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] > 0x7f) return false;
  return true;
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    return /[^\0-\x7f]/.test(
      new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes, { stream: true }),
    );
  } catch {
    return false;
  }
}

/**
 * Makes a file ready for a reader. An encoding that markup declares, or that is given for all files, is not for one that
 * is valid UTF-8. `isBinding` says that the encoding in the options was given for this very file.
 */
export async function withEncoding(
  { head: bytes, chunks }: { head: Uint8Array; chunks: Chunks },
  options: ReadOptions,
  isBinding: boolean,
): Promise<Pick<OpenFile, "head" | "chunks" | "options">> {
  const marked = markedEncoding(bytes);
  const suggested = isBinding || bytes.includes(0) ? undefined : (declaredEncoding(bytes) ?? options.encoding);
  if (marked) options = { ...options, encoding: marked };
  else if (suggested) {
    // The first chunk that has more than ASCII decides.
    let isUtf8 = false;
    ({ chunks } = await peek(chunks, (size, chunk) => {
      if (isAscii(chunk)) return size >= LONGEST_ASCII;
      isUtf8 = isValidUtf8(chunk);
      return true;
    }));
    options = { ...options, encoding: isUtf8 ? undefined : suggested };
  }
  // A head that is the whole file ends in a whole line.
  const text = new TextDecoder(options.encoding).decode(bytes) + (bytes.length < HEAD_SIZE ? "\n" : "");
  return { head: { bytes, text }, chunks, options };
}
