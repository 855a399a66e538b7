// The corpus of a run among files that came together, where a project may say what it is.
import { group } from "d3";
import { fileIdsOf, NO_CORPUS, type CorpusContents } from "../model/corpus.ts";
import { withFiles } from "../model/corpusVersions.ts";
import type { Model, Part } from "../model/contents.ts";
import { folderOf } from "../text/paths.ts";
import type { Pool } from "./apply.ts";
import { revise, type Revision } from "./revise.ts";
import type { Terms } from "./reviser.ts";

/** The corpus that a project records for a run. Its files lie within the project or, once published, beside it. */
export function savedCorpusOf(own: Part[], companions: Part[]): CorpusContents | undefined {
  const project = own.find(({ saved }) => saved?.corpus);
  if (!project) return;
  const named = companions.flatMap((part) => [part.file, ...(part.copies ?? [])].map((name) => ({ name, part })));
  const byName = group(named, ({ name }) => name);
  const folder = folderOf(project.file.replace(/\/\d+$/, ""));
  return withFiles(project.saved!.corpus!, (name) => {
    const found = byName.get(name) ?? byName.get(`${folder}/${name}`) ?? [];
    return (found.find(({ part }) => part.input === project.input) ?? found.at(0))?.part.id;
  });
}

/** The companions that no project gives to a particular run. */
export function unclaimed(companions: Part[], saved: (CorpusContents | undefined)[]): Part[] {
  const claimed = new Set(saved.flatMap((corpus) => (corpus ? fileIdsOf(corpus) : [])));
  return companions.filter(({ id }) => !claimed.has(id!));
}

/** A run that has no corpus takes the project's as it is. Otherwise the project's files only fill gaps. */
export function reviseWithSaved(
  run: Model,
  { base = NO_CORPUS, saved }: { base?: CorpusContents; saved?: CorpusContents },
  pool: Pool,
  arriving: Part[],
  { keys, isAsked, yields = ({ isFromProject }) => Boolean(isFromProject) }: Terms = {},
): Revision {
  if (!saved) return revise(run, base, pool, arriving, { keys, yields, isAsked });
  if (fileIdsOf(base).length === 0) return revise(run, saved, pool, arriving, { keys, yields, isAsked });
  const held = new Set(fileIdsOf(base));
  const theirs = new Set(fileIdsOf(saved).filter((id) => !held.has(id)));
  const chosen = saved.metadata.filter(({ file, footing }) => footing === "chosen" && theirs.has(file));
  return revise(run, base, pool, [...Array.from(theirs, (id) => pool.get(id)!), ...arriving], {
    keys: { ...Object.fromEntries(chosen.map(({ file, choice }) => [file, choice])), ...keys },
    yields: (part) => theirs.has(part.id!) || yields(part),
  });
}
