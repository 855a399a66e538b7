// Vitest's own loader puts a lookup into every call between modules, which makes the core far slower than it is for
// users. So the source is compiled once, a file for each module, and the tests import that as Node does.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "vite";
import { assembly } from "../vite.config.ts";
import { inProject } from "./support/paths.js";

const [SOURCE, BUILT] = [inProject("src"), inProject("node_modules/.cache/tested")];

/** What is left, the views, needs the plugins of the page's own build. */
const PREBUILT = /(?<=\/src\/)(cli|core|session|state|worker)\/[\w/.]+\.ts/g;

/** The modules that tests import. Others would bring in the page's workers. */
const importedModules = () =>
  readdirSync(inProject("tests"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".js") && !/^(bench|fixtures)/.test(path))
    .flatMap((path) => readFileSync(inProject(`tests/${path}`), "utf8").match(PREBUILT) ?? []);

export async function setup() {
  const input = Array.from(new Set(importedModules()), (path) => join(SOURCE, path));
  const output = {
    preserveModules: true,
    preserveModulesRoot: SOURCE,
    entryFileNames: "[name].mjs",
    topLevelVar: false,
  };
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    plugins: [assembly()],
    build: { ssr: true, outDir: BUILT, sourcemap: true, rolldownOptions: { input, output } },
  });
}

export const prebuilt = {
  name: "prebuilt",
  enforce: "pre",
  async resolveId(path, importer) {
    if (!path.match(PREBUILT) || !importer?.includes("/tests/")) return;
    const { id } = await this.resolve(path, importer);
    return `${BUILT}/${relative(SOURCE, id).replace(/\.ts$/, ".mjs")}`;
  },
};
