// Gathers the licences of all that a build bundles. Vite's own list lacks what workers, styles and prebuilt libraries bring.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

/** The fonts come in through a style sheet, and the compiler's runtime through WebAssembly. */
const UNSEEN = ["@fontsource-variable/inter", "@fontsource-variable/source-serif-4", "assemblyscript"];

const BUILT_IN = "dist/licenses";

/** The folders of the packages in the build that is under way, its workers included. */
const bundled = new Set<string>();

const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;

function folderOf(name: string, from: string): string | undefined {
  const folder = join(from, "node_modules", name);
  return existsSync(folder) ? folder : dirname(from) === from ? undefined : folderOf(name, dirname(from));
}

/** A library may come with its dependencies built in. */
function addPackage(folder: string | undefined): void {
  if (!folder || bundled.has(folder)) return;
  bundled.add(folder);
  for (const name of Object.keys(manifestOf(folder).dependencies ?? {}))
    if (!name.startsWith("@types/")) addPackage(folderOf(name, folder));
}

function licenceOf(folder: string): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  // unpdf keeps those of PDF.js, which it has built in, apart.
  if (existsSync(join(folder, BUILT_IN)))
    files.push(...readdirSync(join(folder, BUILT_IN)).map((name) => join(BUILT_IN, name)));
  const texts = files.map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
  return texts.join("\n\n") || `Its package names its licence as ${manifestOf(folder).license}, and has no text of it.`;
}

export function licences(): string {
  const namesByText = new Map<string, Set<string>>();
  for (const folder of [".", ...[...bundled, ...UNSEEN.map((name) => `node_modules/${name}`)].sort()]) {
    const { name, version } = manifestOf(folder);
    const text = licenceOf(folder);
    namesByText.set(text, (namesByText.get(text) ?? new Set()).add(`${name} ${version}`));
  }
  const sections = Array.from(namesByText, ([text, names]) => `## ${[...names].join(", ")}\n\n${text}\n`);
  return ["# The licences of topicscope and of what it is built with\n", ...sections].join("\n");
}

/** Notes the packages of a bundle, and with `fileName` writes out all that have been noted. */
export const noteLicences = (fileName?: string): Plugin => ({
  name: "licences",
  generateBundle(_, bundle) {
    for (const id of Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])))
      addPackage(/^[^\0]*node_modules\/(?:@[^/]+\/)?[^/.][^/]*/.exec(id)?.[0]);
    if (fileName) this.emitFile({ type: "asset", fileName, source: licences() });
  },
});
