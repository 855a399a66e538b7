// What the record of a flag holds, and the readers of values that several flags share.

export class UsageError extends Error {}

/** `serve` is what runs when no command is named. */
export const EVERY = ["serve", "metrics", "files", "groups", "export", "compare", "study", "train"] as const;
export type CommandName = (typeof EVERY)[number];

/** Gives the typed value of a flag's text, or throws a `UsageError` that names the flag. */
export type Reader<Value> = (text: string, flag: string) => Value;

export interface Flag {
  commands: readonly CommandName[];
  short?: string;
  /** What the help calls its value. Without it, the flag is a switch. */
  takes?: string;
  /** Without it, the value is the text. */
  read?: Reader<unknown>;
  /** Its values make a list. Of any other flag, the last value counts. */
  repeats?: true;
  help: string | ((command: CommandName) => string);
}

/** By their names, without the dashes in front. */
export type FlagTable = Record<string, Flag>;

type ValueOf<Of> = Of extends { read: Reader<infer Value> } ? Value : Of extends { takes: string } ? string : true;

/** The values of those flags of a table that were given. */
export type ValuesOf<Table> = {
  [Name in keyof Table]?: Table[Name] extends { repeats: true } ? ValueOf<Table[Name]>[] : ValueOf<Table[Name]>;
};

export function refuse(flag: string, rule: string, text: string): never {
  throw new UsageError(`${flag} ${rule}, not “${text}”.`);
}

export const whole =
  (least: number, most: number): Reader<number> =>
  (text, flag) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(flag, `must be a whole number from ${least} to ${most}`, text);

export const oneOf =
  <const Name extends string>(names: readonly Name[]): Reader<Name> =>
  (text, flag) =>
    names.find((name) => name === text) ?? refuse(flag, `must be one of ${names.join(", ")}`, text);

export const listOf =
  <Item>(read: Reader<Item>): Reader<Item[]> =>
  (text, flag) =>
    text.split(",").map((item) => read(item.trim(), flag));
