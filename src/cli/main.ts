#!/usr/bin/env node
import { createRequire } from "node:module";
import { version } from "../../package.json";
import { InputError, Unavailable } from "../core/model/errors.ts";
import { commandNamed, helpOf, parseArguments } from "./arguments.ts";
import { COMMANDS } from "./commands.ts";
import { UsageError } from "./flag.ts";
import { locateOptions } from "./optionsOfFiles.ts";
import { readingOf } from "./readingFlags.ts";
import { terminalOf, type Streams, type Terminal } from "./terminal.ts";
import { LIST_FLAGS } from "./trainingFlags.ts";

async function run(args: string[], terminal: Terminal): Promise<void> {
  const asked = parseArguments(args);
  if (asked.flags.help) return terminal.print(helpOf(asked.command));
  if (asked.flags.version) return terminal.print(`${version}\n`);
  const reading = readingOf(asked.flags);
  const lists = LIST_FLAGS.flatMap((flag) => asked.flags[flag] ?? []);
  const ofFiles = await locateOptions(reading.ofFiles, [...asked.paths, ...lists]);
  const call = { ...asked, ...reading, ...terminal, ofFiles };
  const command = await COMMANDS[call.command].load(call);
  await command.run(call);
}

/** Returns the exit status: 1 for bad input, and 2 for bad usage. A fault of the program is thrown. */
export async function main(args: string[], streams: Streams): Promise<number> {
  const terminal = terminalOf(streams);
  try {
    await run(args, terminal);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      const command = args.find(commandNamed);
      terminal.say(`${error.message}\nTry: topicscope ${command ? `${command} ` : ""}--help`);
      return 2;
    }
    const isFromSystem = error instanceof Error && "syscall" in error;
    if (!(error instanceof InputError || error instanceof Unavailable || isFromSystem)) throw error;
    terminal.say(error.message);
    return 1;
  }
}

/** Node's own status for work that neither ends nor fails. */
const UNFINISHED = 13;

// The tests import `main`, and then this file is not the one that Node was started on.
const [, script, ...args] = process.argv;
if (script && createRequire(import.meta.url).resolve(script) === import.meta.filename) {
  // A top-level await would keep the bundler from joining many small modules into this one, which Node loads faster.
  process.exitCode = UNFINISHED;
  void main(args, process).then((status) => (process.exitCode = status));
}
