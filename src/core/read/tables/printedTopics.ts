import { InputError } from "../../model/errors.ts";
import { checkLimit } from "../../model/limits.ts";
import type { Reader } from "../format.ts";
import { wholeLines } from "../text.ts";
import { wordsIn } from "./python.ts";
import { keysOf } from "./topWords.ts";

const TOPIC_START = /(?:\(|^Topic:? ?#?|^)(\d+)(?:,\s*'|:?\s+(?:Words?:\s*)?)(?=-?\d+\.\d+\*")/gim;
/** Where pprint breaks a long string. */
const STRING_BREAK = /'\n *'/g;

/** What gensim's print_topics gives, saved as text. */
export const printedTopicsReader: Reader = async ({ chunks, options }) => {
  let text = "";
  for await (const piece of wholeLines(chunks, options.encoding)) {
    checkLimit("tableLine", text.length + piece.length);
    text += piece;
  }
  const [, ...parts] = text.replace(STRING_BREAK, "").split(TOPIC_START);
  const lists = new Map<number, string[]>();
  for (let i = 0; i < parts.length; i += 2) {
    const id = Number(parts[i]);
    checkLimit("topics", id);
    if (lists.has(id)) throw new InputError(`Topic ${id} is listed twice. Keep one model's topics in a file.`);
    const words = wordsIn(parts[i + 1]);
    if (words.length === 0 || !/"['\s)\],]*$/.test(parts[i + 1]))
      throw new InputError(`The words of topic ${id} are cut off, or other text follows them. Save them again.`);
    lists.set(id, words);
  }
  if (lists.size === 0) throw new InputError("No topic's number stands before these words. Save them again.");
  return { ...keysOf(lists), tool: "other" };
};
