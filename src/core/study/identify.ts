import { range } from "d3";
import type { Model, Part } from "../model/contents.ts";
import { hash } from "../text/hash.ts";
import { readableName } from "../text/names.ts";
import { baseName } from "../text/paths.ts";
import type { Run } from "./study.ts";

const SAMPLED_DOCUMENTS = 200;
const encoder = new TextEncoder();

/** Two lanes of 32 bits over all that a file held. It tells files apart, and need not be the same in the next release. */
class Digest {
  private low = 0x811c9dc5;
  private high = 0x1b873593;

  private addNumbers(numbers: Uint8Array | Uint16Array | Uint32Array): void {
    let { low, high } = this;
    for (let i = 0; i < numbers.length; i++) {
      low = Math.imul(low ^ numbers[i], 0x01000193);
      high = Math.imul(high + numbers[i], 0x2c1b3c6d) ^ (high >>> 15);
    }
    this.low = low;
    this.high = high;
  }

  add(value: unknown): this {
    if (value instanceof Float64Array)
      this.addNumbers(new Uint32Array(value.buffer, value.byteOffset, 2 * value.length));
    else if (ArrayBuffer.isView(value)) this.addNumbers(value as Uint32Array);
    else if (Array.isArray(value) && typeof value[0] === "string") this.add(value.join("\n"));
    else if (typeof value === "object" && value !== null)
      for (const entry of Object.entries(value)) this.add(entry[0]).add(entry[1]);
    else this.addNumbers(encoder.encode(`${String(value)}\0`));
    return this;
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

/** Stored files are known by these, in this order. */
const CONTENTS = [
  "topicIds",
  "alpha",
  "beta",
  "documents",
  "names",
  "words",
  "keys",
  "reported",
  "metadata",
  "lines",
  "decisions",
  "texts",
  "training",
] as const;

/** The same for a file that comes again, however it is packed. Texts and metadata are joined by name, so theirs counts. */
export function contentId(part: Part): string {
  const { kind, topicIds, recording } = part;
  const name = topicIds ? "" : part.file;
  const contents = Object.fromEntries(CONTENTS.map((key) => [key, part[key]]));
  return String(new Digest().add(kind).add(baseName(name)).add(contents).add(JSON.stringify(recording)));
}

export function sampleOf({ documents, names }: Model): Run["documents"] {
  if (!documents) return null;
  const { numbers, lengths } = documents;
  const lastNumber = numbers[numbers.length - 1];
  const first = range(Math.min(SAMPLED_DOCUMENTS, lastNumber + 1)).map((number) =>
    numbers.subarray(0, SAMPLED_DOCUMENTS).indexOf(number),
  );
  const firstNames = names?.slice(0, SAMPLED_DOCUMENTS).map((name) => baseName(readableName(name)));
  // Any corpus may have documents that are called 1, 2, 3 or doc1, doc2, doc3.
  const areTelling = new Set(firstNames?.map((name) => name.replace(/\d/g, ""))).size > 1;
  return {
    lastNumber,
    lengths: lengths && first.map((index) => lengths[index] ?? 0),
    names: areTelling ? hash(firstNames!.join("\n")) : undefined,
  };
}

/** The same for two states of the same tokens, under the same names. */
export const documentsKey = ({ documents, names, words, metadata, training }: Model): string =>
  String(
    new Digest().add([documents?.numbers, documents?.lengths, names, words?.vocabulary, metadata, training?.prepared]),
  );
