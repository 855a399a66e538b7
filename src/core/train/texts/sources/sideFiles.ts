// Files that lie beside a corpus and are no part of it.
import type { Part } from "../../../model/contents.ts";
import { InputError } from "../../../model/errors.ts";
import { stopWordsOf } from "../../../read/stopWords.ts";
import { baseName } from "../../../text/paths.ts";
import type { Account } from "./sourceTypes.ts";

const ABOUT_A_FOLDER =
  /^(read[ _-]?me([ ._-].*)?|(un)?licen[cs]e([-_.](mit|apache|gpl|cc).*)?|copying|copyright|change-?log|contributing|code_of_conduct|citation|manifest|codebook|requirements([-_]\w+)?|makefile|dockerfile|(md5|sha\d+)sums|(\w+[_-])?stop[ _-]?(words?|list)([_-]\w+)?)(\.(txt|md|rst|html?|pdf|docx|rtf|cff|in))?$/i;
/** As ordinary words, these count only in capitals and without an extension. */
const IN_CAPITALS = /^(AUTHORS|CONTENTS|NOTICE|INSTALL|NEWS|TODO|VERSION|DESCRIPTION)$/;
const OF_PROGRAMS = /\.(py|ipynb|r|rmd|rproj|sh|bat|js|css|ya?ml|toml|ini|cfg|lock|env|xsd|xslt?|dtd|rng)$/i;
const OF_TOOLS = /(^|[/\\])(\.(git|github|svn|venv|ipynb_checkpoints|Rproj\.user)|node_modules|__pycache__)[/\\]/;

/** More than so many, if they are most of the files, are what is being studied. */
const MOST_BESIDE = 10;

export function sideFilesAmong(parts: Part[]): Part[] {
  const own = parts.filter(({ file }) => !OF_TOOLS.test(file));
  const texts = own.filter(
    ({ file }) => ![ABOUT_A_FOLDER, IN_CAPITALS, OF_PROGRAMS].some((kind) => kind.test(baseName(file))),
  );
  const areCorpus = texts.length === 0 || own.length - texts.length > Math.max(MOST_BESIDE, texts.length);
  const kept = new Set(areCorpus ? own : texts);
  return kept.size > 0 ? parts.filter((part) => !kept.has(part)) : [];
}

/** One that cannot be read as a list is not offered. */
export const stoplistsAmong = (sideFiles: Part[]): Account["stoplists"] =>
  sideFiles.flatMap(({ file, lines }) => {
    if (!lines || !/stop[ _-]?(word|list)[^.]*(\.txt)?$/i.test(baseName(file))) return [];
    try {
      return { name: baseName(file), words: stopWordsOf(lines.join("\n"), file) };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
