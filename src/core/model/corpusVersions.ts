import { hash } from "../text/hash.ts";
import { fileIdsOf, type ContentId, type Corpus, type CorpusContents } from "./corpus.ts";

/** The same corpus with its files called otherwise. Those that get no name are left out. */
export function withFiles(corpus: CorpusContents, rename: (file: ContentId) => ContentId | undefined): CorpusContents {
  const renamed = <Entry extends { file: ContentId }>(entry: Entry): Entry[] => {
    const file = rename(entry.file);
    return file === undefined ? [] : [{ ...entry, file }];
  };
  const { texts, textFiles, isLoose, metadata, works, waiting, recipe, isUnread } = corpus;
  return {
    texts: texts && renamed(texts).at(0),
    textFiles: textFiles.flatMap((file) => rename(file) ?? []),
    isLoose,
    metadata: metadata.flatMap(renamed),
    works,
    waiting: waiting.flatMap(renamed),
    recipe,
    isUnread,
  };
}

export function withoutFiles(corpus: CorpusContents, ids: ContentId[]): CorpusContents {
  const gone = new Set(ids);
  return withFiles(corpus, (file) => (gone.has(file) ? undefined : file));
}

/** The files that match no document so far. */
export const unmatchedIdsOf = ({ waiting, metadata }: CorpusContents): ContentId[] =>
  [...waiting, ...metadata.filter(({ footing }) => footing === "open")].map(({ file }) => file);

/** Nothing, if it has no file. */
export function versionOf(contents: CorpusContents): Corpus | undefined {
  const ids = fileIdsOf(contents);
  if (ids.length === 0) return;
  const { texts, metadata, works, isLoose } = contents;
  const choices = [texts, ...metadata, works].map((reading) => [reading?.choice, reading?.footing]);
  const id = `c${hash(JSON.stringify([ids, choices, isLoose ?? false]))}`;
  return { ...contents, id };
}
