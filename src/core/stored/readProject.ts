import * as v from "valibot";
import { InputError } from "../model/errors.ts";
import type { Part, SavedRun, TopicWords } from "../model/contents.ts";
import { fromBytes } from "../read/input.ts";
import type { SavedContents } from "../read/platform.ts";
import { wholeText } from "../read/text.ts";
import { zipEntries, type ZipEntry } from "../read/zip.ts";
import type { SavedValues } from "../study/arrival.ts";
import { arrivingValues, RUN_FIELDS, storedOptions, storedSettings, STUDY_FIELDS } from "../study/fields.ts";
import { baseName } from "../text/paths.ts";
import { embeddedProjects } from "./html.ts";
import { MANIFEST } from "./marks.ts";
import { checkedAnswers, recordedPart, upgradeProject, upgradeProjectV2, upgradeResults } from "./upgrade.ts";
import { project as projectV1 } from "../schemas/v1/project.ts";
import { project as projectV2 } from "../schemas/v2/project.ts";
import { project as projectV3, type Project } from "../schemas/v3/project.ts";

const PROJECT_VERSION = 3;

function topicWordsOf({ kind, vocabulary, topics }: NonNullable<Project["runs"][number]["words"]>): TopicWords {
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

function parseManifest(text: string): Project {
  const stored: unknown = JSON.parse(text);
  const { version } = v.parse(v.object({ version: v.number() }), stored);
  if (version > PROJECT_VERSION) {
    throw new InputError("This project was saved by a newer version of topicscope. Open it in an up-to-date copy.");
  }
  if (version === 1) return upgradeProject(v.parse(projectV1, stored));
  return version === 2 ? upgradeProjectV2(v.parse(projectV2, stored)) : v.parse(projectV3, stored);
}

function contentsOf(
  file: string,
  { study, isBackup, files: shared, runs }: Project,
  entries: ZipEntry[],
): SavedContents {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const withEntries = (files: Project["files"], bundle?: string): SavedContents["files"] =>
    files.map(({ entry, name, options: stored }) => {
      const options = v.parse(storedOptions, stored);
      // Asking for the decoder rejects an encoding that does not exist.
      new TextDecoder(options.encoding).decode();
      return { name, options, bundle, entry: v.parse(v.custom<ZipEntry>(Boolean), byName.get(entry)) };
    });
  const parts = runs.map((run, index): Part => {
    const { id, name, results, settings, words, corpus } = run;
    const recording = { results: upgradeResults(results), answers: checkedAnswers(run.answers), isRounded: false };
    const saved: SavedRun & SavedValues = {
      id,
      name,
      study: study && { id: study.id, name: study.name },
      settings: v.parse(storedSettings, settings),
      corpus,
      isBackup,
      codings: run.codings.map((coding) => ({ ...coding, from: coding.from || baseName(file) })),
      runValues: arrivingValues(RUN_FIELDS, run),
      studyValues: study && arrivingValues(STUDY_FIELDS, study),
    };
    const part = { ...recordedPart(index === 0 ? file : `${file}/${index + 1}`, recording, saved), bundle: id ?? file };
    if (!words) return part;
    v.parse(v.literal(results.topics.length), words.topics.length);
    return { ...part, words: topicWordsOf(words), beta: results.facts.beta };
  });
  return {
    parts,
    files: [...runs.flatMap((run, index) => withEntries(run.files, parts[index].bundle)), ...withEntries(shared)],
  };
}

export async function readProject(file: string, entries: ZipEntry[]): Promise<SavedContents> {
  try {
    const text = await wholeText(entries.find(({ name }) => name === MANIFEST)!.chunks(), "project");
    return contentsOf(file, parseManifest(text), entries);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("This project file is damaged or was edited. Save it again from the page.");
  }
}

/** An exported page is read for its projects, and is never run. */
export async function readPage(file: string, page: string): Promise<SavedContents> {
  const contents: SavedContents = { parts: [], files: [] };
  for (const [index, bytes] of embeddedProjects(page).entries()) {
    const name = index === 0 ? file : `${file}/${index + 1}`;
    const { parts, files } = await readProject(name, await zipEntries(fromBytes(name, bytes)));
    contents.parts.push(...parts);
    // Both runs of a version 1 page may have a state.gz.
    for (const inner of files) contents.files.push(index === 0 ? inner : { ...inner, name: `${name}/${inner.name}` });
  }
  return contents;
}
