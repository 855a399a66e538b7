import { strToU8, zipSync, type Zippable } from "fflate";
import { resultsOf } from "../answers/summary.ts";
import type { Analysis } from "../measures/analysis.ts";
import { checkLimit } from "../model/limits.ts";
import { rowCount, rowOf } from "../model/sparse.ts";
import type { TopicWords } from "../model/types.ts";
import type { FileToRead } from "../read/files.ts";
import { platformGunzip } from "../read/gzip.ts";
import { collect, fromBytes, startsWith } from "../read/input.ts";
import { readProject } from "../read/project.ts";
import { zipEntries } from "../read/zip.ts";
import { tidied, type Work } from "../work/work.ts";
import { MANIFEST, PROJECT_VERSION, type Project } from "./projectShape.ts";
import { copyOfAnswers, forEveryTopic, record, type Recording } from "./snapshot.ts";

export interface ProjectOptions extends Recording {
  work: Work;
  /** The files that were opened. They go in only with the documents. */
  files: FileToRead[];
}

/** Beyond this the word weights would make the file too large to mail, and the results stand without them. */
const MOST_WEIGHTS = 5_000_000;

const storedWords = ({ kind, vocabulary, rows }: TopicWords): Project["words"] => ({
  kind,
  vocabulary,
  topics: Array.from({ length: rowCount(rows) }, (_, topic) => {
    const { columns, values } = rowOf(rows, topic);
    return { steps: Array.from(columns, (word, i) => word - (columns[i - 1] ?? 0)), weights: [...values] };
  }),
});

/** Opens zips and earlier projects, so that the other runs and stray files within them are not passed on. */
async function* usedFiles(files: FileToRead[], used: string[]): AsyncIterable<FileToRead> {
  const isUsed = (name: string): boolean => used.some((each) => each === name || each.startsWith(`${name}/`));
  for (const { file, options } of files) {
    const entries = startsWith(await file.read(0, 3), 0x50, 0x4b, 3) ? await zipEntries(file, platformGunzip) : [];
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (entries.length === 0 || has("xl/workbook.xml")) {
      if (isUsed(file.name)) yield { file, options };
      continue;
    }
    const inner = has(MANIFEST)
      ? (await readProject(entries)).files
      : entries.map((entry) => ({ entry, name: `${file.name}/${entry.name}`, options }));
    for (const each of inner.filter(({ name }) => isUsed(name))) {
      const bytes = await collect(each.entry.chunks(), "bundle");
      yield* usedFiles([{ file: fromBytes(each.name, bytes), options: each.options }], used);
    }
  }
}

export async function writeProject(analysis: Analysis, options: ProjectOptions): Promise<Uint8Array<ArrayBuffer>> {
  const { model, settings } = analysis;
  const zip: Zippable = {};
  const files: Project["files"] = [];
  const used = model.files.filter(({ takenFor }) => takenFor !== "labels").flatMap((note) => note.files);
  let size = 0;
  for await (const { file, options: readOptions } of usedFiles(options.documents ? options.files : [], used)) {
    checkLimit("bundle", (size += file.size));
    const bytes = await file.read(0, file.size);
    const entry = `files/${files.length}`;
    zip[entry] = [bytes, { level: startsWith(bytes, 0x1f, 0x8b) ? 0 : 4 }];
    files.push({ entry, name: file.name, options: readOptions });
  }
  const questions = [
    ...forEveryTopic(analysis, "topicWords"),
    ...(model.tokens && files.length > 0 ? [] : forEveryTopic(analysis, "wordPairs")),
    { name: "workings" as const, choice: {} },
    ...options.questions,
  ];
  const isWorded = model.words && model.words.rows.values.length <= MOST_WEIGHTS && !(model.tokens && files.length > 0);
  const { alpha, beta, thresholds, joinBy, columnTypes } = settings;
  const project: Project = {
    version: PROJECT_VERSION,
    results: resultsOf(analysis),
    answers: {
      ...copyOfAnswers(model.tokens ? {} : (model.snapshot?.answers ?? {}), options.documents),
      ...record(analysis, { ...options, questions }),
    },
    work: tidied(options.work),
    settings: { alpha, beta, thresholds, joinBy, columnTypes },
    words: isWorded ? storedWords(model.words!) : undefined,
    files,
  };
  const manifest = strToU8(JSON.stringify(project));
  checkLimit("project", manifest.length);
  return zipSync({ [MANIFEST]: manifest, ...zip });
}
