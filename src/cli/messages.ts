import { printable } from "../core/write/textTable.ts";

// A reader such as `head`, or a closed terminal, may stop listening. The work must still be finished.
process.stderr.on("error", () => {});

export function say(message: string): void {
  process.stderr.write(`topicscope: ${message.split("\n").map(printable).join("\n")}\n`);
}

/** Shows progress only to a person at a terminal, and wipes it at the end. */
export async function withProgress<T>(work: (onProgress: (share: number) => void) => Promise<T>): Promise<T> {
  const show = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  try {
    return await work((share) => show(`Reading… ${Math.floor(share * 100)}%`));
  } finally {
    show("");
  }
}
