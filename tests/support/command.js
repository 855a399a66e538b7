import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { CLI } from "./paths.js";

export const findOnPath = (names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const topicscope = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

/** Starts `topicscope FILE...` on a free port. */
export async function serve(...args) {
  const child = spawn(process.execPath, [CLI, ...args, "--no-open", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), stop: () => child.kill() };
}

/** `hears` resolves once the command has said something. */
export function startTraining(...args) {
  const child = spawn(process.execPath, [CLI, "train", ...args], { stdio: ["ignore", "ignore", "pipe"] });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  return {
    child,
    hears: async (words) => {
      while (!stderr.includes(words)) await once(child.stderr, "data");
    },
    ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })),
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "topicscope-"));
  return { at: (name) => join(folder, name), remove: () => rmSync(folder, { recursive: true, maxRetries: 5 }) };
}
