// Calls the built command in this process, which saves starting Node. Vitest leaves an .mjs file and its imports as they are.
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { main } from "../../dist/node/cli.js";

export async function topicscope(...args) {
  const streams = { stdout: new PassThrough(), stderr: new PassThrough() };
  const [stdout, stderr] = [text(streams.stdout), text(streams.stderr)];
  const status = await main(args, streams);
  streams.stdout.end();
  streams.stderr.end();
  return { status, stdout: await stdout, stderr: await stderr };
}

/** What a command prints with `--format json`. */
export async function json(...args) {
  const { status, stdout, stderr } = await topicscope(...args, "--format", "json");
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
