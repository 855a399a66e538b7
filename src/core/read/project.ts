import * as v from "valibot";
import { InputError } from "../model/errors.ts";
import type { Reading, TopicWords } from "../model/types.ts";
import { MANIFEST, PROJECT_VERSION, projectShape, type Project } from "../stored/projectShape.ts";
import { readSnapshot } from "../stored/snapshot.ts";
import type { ReadOptions } from "./input.ts";
import { wholeText } from "./text.ts";
import type { ZipEntry } from "./zip.ts";

interface ReadProject {
  reading: Reading;
  /** The model's own files, if the project holds the documents. */
  files: { entry: ZipEntry; name: string; options: ReadOptions }[];
}

function topicWordsOf({ kind, vocabulary, topics }: NonNullable<Project["words"]>): TopicWords {
  let total = 0;
  const offsets = Uint32Array.from([0, ...topics.map(({ steps }) => (total += steps.length))]);
  const columns = new Uint32Array(total);
  const values = kind === "counts" ? new Uint32Array(total) : new Float64Array(total);
  topics.forEach(({ steps, weights }, topic) => {
    let word = 0;
    columns.set(
      steps.map((step) => (word += step)),
      offsets[topic],
    );
    values.set(weights, offsets[topic]);
  });
  return { kind, vocabulary, rows: { offsets, columns, values } };
}

function parse(text: string, entries: ZipEntry[]): ReadProject {
  const stored: unknown = JSON.parse(text);
  if (v.parse(v.object({ version: v.number() }), stored).version > PROJECT_VERSION) {
    throw new InputError("This project was saved by a newer version of topicscope. Open it in an up-to-date copy.");
  }
  const { results, answers, work, settings, words, files } = v.parse(projectShape, stored);
  const reading = { ...readSnapshot(results, answers), work, settings };
  if (words) {
    v.parse(v.literal(reading.topicIds!.length), words.topics.length);
    reading.words = topicWordsOf(words);
    reading.beta = reading.snapshot!.summary.facts.beta;
  }
  const entryNamed = (name: string): ZipEntry =>
    v.parse(
      v.custom<ZipEntry>(Boolean),
      entries.find((entry) => entry.name === name),
    );
  // Asking for the decoder rejects an encoding that does not exist.
  for (const { options } of files) new TextDecoder(options.encoding).decode();
  return { reading, files: files.map((file) => ({ ...file, entry: entryNamed(file.entry) })) };
}

export async function readProject(entries: ZipEntry[]): Promise<ReadProject> {
  const text = await wholeText(entries.find(({ name }) => name === MANIFEST)!.chunks(), "project");
  try {
    return parse(text, entries);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("This project file is damaged or was edited. Save it again from the page.");
  }
}
