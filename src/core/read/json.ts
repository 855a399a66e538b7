import * as v from "valibot";
import { InputError, quote } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";

const ADVICE = "Copy or save it again.";

/** Python writes NaN and Infinity, which JSON does not have. */
const LANDMARK = /["[\]{}]|NaN|-?Infinity/g;

/** Also finds whole numbers that are too long to be parsed exactly, as the ids of tweets are. */
const LANDMARK_OR_ID = new RegExp(`${LANDMARK.source}|(?<![\\d.eE+-])\\d{16,}(?![\\d.eE])`, "g");

/** The place after the quotation mark that closes a string. */
function endOfString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** The object that begins at `start`, and the place after it. Whatever follows is not looked at. */
export function objectAt(
  text: string,
  start: number,
  { keepsLongNumbers = false } = {},
): { value: unknown; end: number } {
  const landmarks = new RegExp(keepsLongNumbers ? LANDMARK_OR_ID : LANDMARK);
  landmarks.lastIndex = start;
  let json = "";
  let copied = start;
  let depth = 0;
  for (let found = landmarks.exec(text); found; found = landmarks.exec(text)) {
    const [mark] = found;
    if (mark === '"') landmarks.lastIndex = endOfString(text, landmarks.lastIndex);
    else if (mark === "{" || mark === "[") checkLimit("jsonDepth", ++depth);
    else if (mark.length > 1) {
      json += `${text.slice(copied, found.index)}${/\d/.test(mark) ? `"${mark}"` : "null"}`;
      copied = landmarks.lastIndex;
    } else if (--depth === 0) {
      const end = landmarks.lastIndex;
      return { value: parse(json + text.slice(copied, end)), end };
    }
  }
  throw new InputError(`The JSON in this file is cut off. ${ADVICE}`);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError(`The JSON in this file is damaged. ${ADVICE}`);
  }
}

/** The one object that a file holds. */
export function wholeObject(text: string): unknown {
  const { value, end } = objectAt(text, 0);
  if (text.slice(end).trim() !== "") throw new InputError(`Something follows the JSON in this file. ${ADVICE}`);
  return value;
}

export const misshapen = (what: string, fault: string): InputError =>
  new InputError(`This is ${what}, but ${fault}. ${ADVICE}`);

/** `what` names the kind of file in the message. */
export function shaped<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw misshapen(what, `its ${quote(v.getDotPath(result.issues[0]) ?? "content")} is missing or damaged`);
}

/** A list of numbers that are not below `least`. It is checked in place, since it may have millions. */
export const numbersFrom = (least: number, isAllowed = Number.isFinite): v.GenericSchema<number[]> =>
  v.custom<number[]>((list) => Array.isArray(list) && list.every((item) => isAllowed(item) && item >= least));

export const integersFrom = (least: number): v.GenericSchema<number[]> => numbersFrom(least, Number.isSafeInteger);

/** Tools write a word such as 1984 as a number when it came to them as one. */
export const Word = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
