#!/usr/bin/env node
import { version } from "../../package.json";
import { InputError, Unavailable } from "../core/model/errors.ts";
import { parseArguments, UsageError } from "./arguments.ts";
import { HELP } from "./help.ts";
import { say } from "./messages.ts";

const COMMANDS = {
  serve: () => import("./serve.ts"),
  metrics: () => import("./metrics.ts"),
  export: () => import("./export.ts"),
  compare: () => import("./compare.ts"),
};

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  const call = parseArguments(process.argv.slice(2));
  if (call.flags.help) process.stdout.write(HELP);
  else if (call.flags.version) process.stdout.write(`${version}\n`);
  else await (await COMMANDS[call.command]()).run(call);
} catch (error) {
  const isFromSystem = error instanceof Error && "syscall" in error;
  if (error instanceof UsageError) say(`${error.message}\nTry: topicscope --help`);
  else if (error instanceof InputError || error instanceof Unavailable || isFromSystem) say(error.message);
  else throw error;
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
