// Takes the values of metadata and the names of files out of a view, and leaves it working: its address and its recorded
// answers get the same stand-ins.
import * as v from "valibot";
import { nameInKey, questionKey } from "../model/questionKey.ts";
import type { Recording } from "../model/results.ts";
import { conditionOf, splitCondition } from "../text/conditions.ts";
import { answerSchemas } from "./upgrade.ts";

export const NO_SEARCH = "(search not shared)";

/** A range of numbers or dates is a stretch of an axis. */
const ON_AN_AXIS = /^[\d\s.:/-]*(\.\.|–| to under )[\d\s.:/-]*$/;

/** What the address has concealed so far. It goes along to where the answers are recorded. */
export interface Concealment {
  values: string[];
  /** A column whose name is taken has that of its file after it. */
  files: string[];
  /** Only the names of files, and searches, are concealed. */
  keepsValues?: boolean;
}

export class Concealer {
  readonly concealment: Concealment;
  private readonly numbers: Map<string, number>;

  constructor({ values, ...rest }: Concealment) {
    this.concealment = { values: [...values], ...rest };
    this.numbers = new Map(values.map((value, index) => [value, index + 1]));
  }

  value = (value: string): string => {
    if (this.concealment.keepsValues || ON_AN_AXIS.test(value)) return value;
    if (!this.numbers.has(value)) this.numbers.set(value, this.concealment.values.push(value));
    return `Unnamed group ${this.numbers.get(value)}`;
  };

  column = (name: string): string =>
    this.concealment.files.reduce((text, file, index) => text.replaceAll(` (${file})`, ` (table ${index + 1})`), name);

  condition = (condition: string): string => {
    const [column, value] = splitCondition(this.column(condition), []);
    return conditionOf(column, this.value(value));
  };

  /** In any text within a value, and in its keys. */
  columnsIn<Value>(value: Value): Value {
    const inJson = (file: string): string => JSON.stringify(file).slice(1, -1);
    const escaped = new Concealer({ values: [], files: this.concealment.files.map(inJson) });
    return JSON.parse(escaped.column(JSON.stringify(value))) as Value;
  }
}

interface Choice {
  where?: string[];
  between?: string[];
  text?: string;
  line?: string;
}

function concealedKey(key: string, concealer: Concealer): string {
  const name = nameInKey(key);
  const choice = JSON.parse(key.slice(name.length)) as Choice;
  return questionKey(name, {
    ...concealer.columnsIn(choice),
    where: choice.where?.map(concealer.condition),
    between: choice.between?.map(concealer.value),
    line: choice.line && concealer.value(choice.line),
    text: name === "wordSearch" ? choice.text : choice.text && NO_SEARCH,
  });
}

export function concealedAnswers(answers: Recording["answers"], concealment: Concealment): Recording["answers"] {
  const concealer = new Concealer(concealment);
  const schemas = answerSchemas(false, concealer.value);
  const entries = Object.entries(answers).map(([key, answer]): [string, unknown] => [
    concealedKey(key, concealer),
    concealer.columnsIn(v.parse(schemas[nameInKey(key)], answer)),
  ]);
  return Object.fromEntries(entries);
}
