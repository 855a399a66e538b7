// Hands the records of the flags and the commands to commander, which parses the arguments and lays out the help.
import { existsSync } from "node:fs";
import { Command, Option, type CommanderError } from "commander";
import type { Repair } from "../core/model/repairs.ts";
import type { Call } from "./call.ts";
import { COMMANDS } from "./commands.ts";
import { EVERY, UsageError, type CommandName, type Flag, type FlagTable } from "./flag.ts";
import { FLAGS, SECTIONS, type Flags } from "./flags.ts";
import { REPAIRING } from "./trainingFlags.ts";

const NAMED = EVERY.filter((command) => command !== "serve");

export const commandNamed = (word: string): CommandName | undefined => NAMED.find((command) => command === word);

/** Keeps its value under the flag's own name, where commander would make `open: false` of `--no-open`. */
class FlagOption extends Option {
  override negate = false;

  constructor(name: string, { short, takes }: Flag, help?: string) {
    super([short && `-${short},`, `--${name}`, takes && `<${takes}>`].filter(Boolean).join(" "), help);
  }

  override attributeName(): string {
    return this.name();
  }
}

/** Commander writes “error: unknown option '--sead'”, and “(Did you mean --seed?)” on a second line. */
function refuseAsSentence({ message }: CommanderError): never {
  const [fault, guess] = message.replace(/^error: /, "").split("\n(");
  throw new UsageError(`${fault[0].toUpperCase()}${fault.slice(1)}.${guess ? ` ${guess.slice(0, -1)}` : ""}`);
}

/** One parser knows all flags, so that they may also stand before the command. */
function parse(args: string[]): { words: string[]; flags: Flags; repairs: Repair[] } {
  const parser = new Command()
    .argument("[words...]")
    .helpOption(false)
    .configureOutput({ outputError() {} })
    .exitOverride(refuseAsSentence);
  for (const [name, flag] of Object.entries<Flag>(FLAGS)) {
    const option = new FlagOption(name, flag);
    if (flag.takes)
      option.argParser<unknown>((text, earlier) => {
        // Commander takes whatever comes next, so `-o --documents` would write a file of that name.
        if (/^(--|-[a-z]$)/.test(text) && args.includes(text))
          throw new UsageError(`--${name} needs a value. If that is “${text}”, write --${name}=${text}.`);
        const value = flag.read ? flag.read(text, `--${name}`) : text;
        return flag.repeats ? [earlier ?? [], value].flat() : value;
      });
    parser.addOption(option);
  }
  const repairs: Repair[] = [];
  for (const [name, { read }] of Object.entries(REPAIRING))
    parser.on(`option:${name}`, (text: string) => repairs.push(read(text, `--${name}`)));
  parser.parse(args, { from: "user" });
  return { words: parser.args, flags: parser.opts<Flags>(), repairs };
}

export function parseArguments(args: string[]): Pick<Call, "command" | "paths" | "flags" | "repairs"> {
  const { words, flags, repairs } = parse(args);
  const [first = ""] = words;
  const named = commandNamed(first);
  const command = named ?? "serve";
  const paths = words.slice(named ? 1 : 0);
  if (!flags.help && !flags.version) {
    if (!named && /^[a-z]+$/i.test(first) && !existsSync(first))
      throw new UsageError(`“${first}” is no file or folder, and none of the commands ${NAMED.join(", ")}.`);
    const records: FlagTable = FLAGS;
    const stray = Object.keys(flags).find((name) => !records[name].commands.includes(command));
    if (stray) throw new UsageError(`--${stray} does not go with ${named ?? "serving the page"}.`);
    if (named && paths.length === 0) throw new UsageError(`${named} needs a file to read.`);
  }
  return { command, paths, flags, repairs };
}

const FILES =
  "A FILE is a MALLET state or diagnostics.xml, a document-topic or topic-word table, texts, metadata, labels, a project, or a zip or folder of these.";
const RUNS = "A RUN is the file or the folder of one run, or one folder of them all.";

export function helpOf(command: CommandName): string {
  const { usage, summary } = COMMANDS[command];
  const isServing = command === "serve";
  const page = new Command(isServing ? "topicscope" : `topicscope ${command}`)
    .usage(usage)
    .description(`${summary}\n\n${command === "study" ? RUNS : FILES}`)
    .helpOption(false)
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (each) => `topicscope ${each.name()} ${each.usage().split(" -")[0]}` });
  for (const [heading, table] of Object.entries(SECTIONS))
    for (const [name, flag] of Object.entries(table).filter(([, { commands }]) => commands.includes(command))) {
      const help = typeof flag.help === "string" ? flag.help : flag.help(command);
      page.addOption(new FlagOption(name, flag, help).helpGroup(heading));
    }
  page.commandsGroup("Commands (each has its own --help):");
  for (const name of isServing ? NAMED : [])
    page.command(name).usage(COMMANDS[name].usage).description(COMMANDS[name].summary);
  return page.helpInformation();
}
