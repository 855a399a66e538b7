// Results go to stdout, and messages and progress to stderr.
import { fstatSync, writeFileSync } from "node:fs";
import type { Writable } from "node:stream";
import { InputError } from "../core/model/errors.ts";
import { printable } from "../core/write/textTable.ts";

export interface Streams {
  stdout: Writable & { fd?: number };
  stderr: Writable & { isTTY?: boolean };
}

export interface Terminal {
  /** Writes all of a result, or throws. */
  print: (text: string) => Promise<void>;
  say: (message: string) => void;
  /** Replaces the line of progress, which only a person at a terminal sees. */
  showProgress: (text: string) => void;
}

const REASONS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "the file would be larger than this system allows",
  ENOENT: "its folder does not exist",
  EACCES: "you do not have permission to write there",
};

export function writeError(error: unknown, file?: string): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError(`The output could not be written: ${REASONS[code] ?? message}.`, { file });
}

async function writeWhole(stream: Streams["stdout"], text: string): Promise<void> {
  // On a file, Node's stream ignores a write that took only part of the text.
  if (stream.fd !== undefined && fstatSync(stream.fd).isFile()) return writeFileSync(stream.fd, text);
  return new Promise((resolve, reject) => {
    stream.once("error", reject);
    stream.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

export function terminalOf({ stdout, stderr }: Streams): Terminal {
  // A reader such as `head`, or a closed terminal, may stop listening. The work must still be finished.
  stderr.on("error", () => {});
  return {
    print: (text) =>
      writeWhole(stdout, text).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "EPIPE") throw writeError(error);
      }),
    say(message) {
      stderr.write(`topicscope: ${message.split("\n").map(printable).join("\n")}\n`);
    },
    showProgress(text) {
      if (stderr.isTTY) stderr.write(`\r\x1b[K${text}`);
    },
  };
}
