// The programs that some tests need. Where one is missing, its tests are skipped, and tests/run.mjs says so.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findOnPath } from "./command.js";

/** Where .ci/run puts R and Python. It stays off PATH, since it has compilers and other tools of its own. */
const RECIPES_BIN = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "topicscope-recipes", "bin");

/** The copy that .ci/run installed, or else the one on PATH if it has the packages. */
function withPackages(program, ...probe) {
  if (existsSync(join(RECIPES_BIN, program))) return join(RECIPES_BIN, program);
  const path = findOnPath([program]);
  return path && spawnSync(path, probe).status === 0 ? path : undefined;
}

/** `find` gives the program's path, or undefined. */
export const OPTIONAL_PROGRAMS = {
  MALLET: { needs: "mallet on PATH", find: () => findOnPath(["mallet"]) },
  R: {
    needs: "Rscript with topicmodels, tidytext and reshape2",
    find: () =>
      withPackages("Rscript", "-e", 'for (name in c("topicmodels", "tidytext", "reshape2")) find.package(name)'),
  },
  Python: {
    needs: "python3 with gensim, scikit-learn and pandas",
    find: () => withPackages("python3", "-c", "import gensim, sklearn, pandas"),
  },
  LaTeX: { needs: "pdflatex on PATH", find: () => findOnPath(["pdflatex"]) },
  Git: { needs: "git on PATH", find: () => findOnPath(["git"]) },
};

/** A sentence for each program that is missing. */
export const skippedPrograms = () =>
  Object.entries(OPTIONAL_PROGRAMS)
    .filter(([, { find }]) => !find())
    .map(([name, { needs }]) => `Skipped the tests in ${name}, which need ${needs}.`);
