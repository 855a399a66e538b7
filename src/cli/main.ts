#!/usr/bin/env node
import { version } from "../../package.json";
import { InputError, Unavailable } from "../core/model/errors.ts";
import { parseArguments, UsageError, type Call } from "./arguments.ts";
import { locateOptions } from "./fileOptions.ts";
import { HELP } from "./help.ts";
import { say } from "./messages.ts";
import { print } from "./print.ts";

const COMMANDS = {
  serve: () => import("./serve.ts"),
  metrics: () => import("./metrics.ts"),
  files: () => import("./files.ts"),
  groups: () => import("./groups.ts"),
  export: () => import("./export.ts"),
  compare: () => import("./compare.ts"),
  study: () => import("./study.ts"),
  train: ({ repairs, flags }: Call) =>
    repairs.length > 0 || flags.replay !== undefined ? import("./repair.ts") : import("./train.ts"),
};

try {
  const call = parseArguments(process.argv.slice(2));
  if (call.flags.help) await print(HELP);
  else if (call.flags.version) await print(`${version}\n`);
  else await (await COMMANDS[call.command](call)).run({ ...call, ofFiles: await locateOptions(call) });
} catch (error) {
  const isFromSystem = error instanceof Error && "syscall" in error;
  if (error instanceof UsageError) say(`${error.message}\nTry: topicscope --help`);
  else if (error instanceof InputError || error instanceof Unavailable || isFromSystem) say(error.message);
  else throw error;
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
