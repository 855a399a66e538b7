// Keeps heavy libraries out of the workers' inline code. Each is built into a file of its own, which a worker fetches
// when it comes to `await import("the-library")`. The command and the tests import them in the ordinary way.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { noteLicences } from "./licences.ts";

/** As they are written in `import()`. Those that are modules of ours lie in `OWN_FOLDER`, and import only packages. */
const LIBRARIES = [
  "@retorquere/bibtex-parser",
  "mammoth",
  "marked",
  "snowball-stemmers",
  "./pdfLibrary.ts",
  "./rtfLibrary.ts",
  "yaml",
];

const OWN_FOLDER = "src/core/read/documents";

/** The name changes with the installed versions, so that no cache gives an old library to a new page. */
function fileOf(library: string): string {
  const versions = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex").slice(0, 8);
  return `library-${library.replace(/^\W+|Library\.ts$/g, "").replace(/\W+/g, "-")}-${versions}.js`;
}

/** For the workers' builds. The page's own code calls no library, but may import a module that does. */
export const fetchedLibraries = (): Plugin => ({
  name: "fetched-libraries",
  apply: "build",
  transform(code, id) {
    if (id.includes("node_modules")) return;
    const changed = code.replace(/\bimport\(\s*"([^"]+)"\s*\)/g, (call, library: string) =>
      LIBRARIES.includes(library) ? `fetchLibrary("${fileOf(library)}")` : call,
    );
    if (changed === code) return;
    return `import { fetchLibrary } from ${JSON.stringify(resolve("src/worker/libraries.ts"))};${changed}`;
  },
});

const [ENTRY, STREAM] = ["\0library", "\0stream"];

/** The reader of RTF uses Node's `Buffer`. It also extends its streams, but is called so that it needs nothing of them. */
const isForNode = (library: string): boolean => library === "./rtfLibrary.ts";

const sourcesFor = (library: string): Plugin => ({
  name: "library-sources",
  enforce: "pre",
  resolveId: (id) => (id === ENTRY ? ENTRY : id === "stream" && isForNode(library) ? STREAM : undefined),
  load(id) {
    const source = library.startsWith("./") ? resolve(OWN_FOLDER, library) : library;
    if (id === ENTRY) return `import * as library from ${JSON.stringify(source)}; export default library;`;
    if (id === STREAM) return "export class Transform {}";
  },
});

/** Built apart, a library shares no chunk with the page, whose code cannot run in a worker. */
async function bundled(library: string): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [sourcesFor(library), noteLicences()],
    build: {
      write: false,
      modulePreload: false,
      chunkSizeWarningLimit: 2_000,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: ENTRY,
        preserveEntrySignatures: "strict",
        transform: { inject: isForNode(library) ? { Buffer: ["buffer", "Buffer"] } : {} },
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** For the page's build. */
export const libraryFiles: Plugin = {
  name: "library-files",
  apply: "build",
  async buildStart() {
    for (const library of LIBRARIES)
      this.emitFile({ type: "asset", fileName: `assets/${fileOf(library)}`, source: await bundled(library) });
  },
};
