// Which label `TextDecoder` gets. Nothing is guessed: it is what the file declares, or what the user says.
import { startsWith, type Chunks } from "./input.ts";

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

/** Tries the first chunk that has more than ASCII. The `chunks` that it gives begin at the start again. */
export async function triedAsUtf8(source: Chunks): Promise<{ isUtf8: boolean; chunks: Chunks }> {
  const iterator = source[Symbol.asyncIterator]();
  const held: Uint8Array[] = [];
  let isUtf8 = false;
  for (let size = 0; size < LONGEST_ASCII;) {
    const next = await iterator.next();
    if (next.done) break;
    held.push(next.value);
    size += next.value.length;
    if (isAscii(next.value)) continue;
    isUtf8 = isValidUtf8(next.value);
    break;
  }
  const next = (): Promise<IteratorResult<Uint8Array>> =>
    held.length > 0 ? Promise.resolve({ value: held.shift()! }) : iterator.next();
  return { isUtf8, chunks: { [Symbol.asyncIterator]: () => ({ next }) } };
}
