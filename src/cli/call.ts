import type { Repair } from "../core/model/repairs.ts";
import { oneOf, type CommandName } from "./flag.ts";
import type { Flags } from "./flags.ts";
import type { Reading } from "./readingFlags.ts";
import type { Terminal } from "./terminal.ts";

/** What a command is asked to do, and where it answers. */
export interface Call extends Reading, Terminal {
  command: CommandName;
  paths: string[];
  flags: Flags;
  /** In the order in which they were given. */
  repairs: Repair[];
}

/** The writer that `--format` names. */
export const chosenFormat = <Writer>({ flags }: Call, formats: Record<string, Writer>): Writer =>
  formats[oneOf(Object.keys(formats))(flags.format ?? "table", "--format")];

/** The name of the first flag that was given, of those in a table. */
export const firstGiven = ({ flags }: Call, table: object): string | undefined =>
  Object.keys(flags).find((name) => name in table);
