import react from "@vitejs/plugin-react";
import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { deflateRawSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { fetchedLibraries, libraryFiles } from "./.ci/libraries.ts";
import { licences, noteLicences } from "./.ci/licences.ts";
import { manual } from "./.ci/manual.ts";

/** Files named in a link may be on any host, so connections are open. Code and styles are ours alone. */
const policy = (scripts: string, styles: string): string =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; style-src ${styles}; ` +
  "worker-src 'self' blob:; img-src 'self' blob: data:; font-src 'self' data:; connect-src 'self' http: https:; " +
  `base-uri 'none'; form-action 'none'">`;
const POLICY_SLOT = "<!-- policy -->";

const pagePolicy: Plugin = {
  name: "page-policy",
  apply: "build",
  transformIndexHtml: (html) => html.replace(POLICY_SLOT, policy("'self'", "'self'")),
};

/** Lists the scripts that the start page does not need, for src/state/offline.ts to fetch. */
const laterScripts: Plugin = {
  name: "later-scripts",
  apply: "build",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.values(bundle)
      .filter((file) => file.type === "chunk" && !file.isEntry)
      .map(({ fileName }) => ({
        tag: "link",
        attrs: { rel: "later", crossorigin: true, href: `./${fileName}` },
        injectTo: "body",
      })),
};

const CUT_OFF =
  "topicscope is opening. If this message stays, the file is cut off or JavaScript is off. Download or copy the file again.";

/**
 * The single file's code stands inline, so its policy names it by hash. The code comes after the message that a
 * file which is cut off is left with, and the study comes last.
 */
const standalone: Plugin = {
  name: "standalone",
  closeBundle() {
    const html = readFileSync("dist/single/index.html", "utf8");
    const [inline, script, style] = /<script type="module"[^>]*>(.*?)<\/script>\s*<style[^>]*>(.*?)<\/style>/s.exec(
      html,
    )!;
    const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
    const body = [
      `<div id="root"><p class="cut-off">${CUT_OFF}</p></div>`,
      `<style>${style}</style>`,
      `<pre id="licences" hidden>${licences().replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`,
      `<script type="module">${script}</script>`,
    ];
    const page = html
      .replace(inline, "")
      .replace(POLICY_SLOT, policy(hashOf(script), hashOf(style)))
      .replace("</body>", '<span id="end"></span></body>')
      .replace('<div id="root"></div>', () => body.join("\n"));
    writeFileSync("dist/page/standalone.html", page);
    rmSync("dist/single", { recursive: true });
  },
};

/** No server compresses a file on a disk or in a mail, so the single file holds its workers' code deflated. */
const packedWorkers: Plugin = {
  name: "packed-workers",
  enforce: "pre",
  transform(code, id) {
    if (!id.endsWith("?worker&inline")) return;
    const [, before, literal, after] = /^(const jsContent = )("[^\n]*")(;\n.*)$/s.exec(code)!;
    const packed = deflateRawSync(JSON.parse(literal) as string, { level: 9 }).toString("base64");
    const unpacked = `strFromU8(inflateSync(strToU8(atob("${packed}"), true)))`;
    return `import { inflateSync, strFromU8, strToU8 } from "fflate";${before}${unpacked}${after}`;
  },
};

const ASSEMBLY_FLAGS = ["-O3", "--runtime", "stub", "--noAssert", "--importMemory", "--enable", "simd"];

/** The compiler runs apart, since its types would redefine arrays here. Each build needs the result, and so do the tests. */
async function compile(source: string): Promise<string> {
  const key = createHash("sha256").update(readFileSync(source)).update(ASSEMBLY_FLAGS.join()).digest("hex");
  const output = `node_modules/.cache/assembly/${key}.wasm`;
  if (!existsSync(output)) {
    const unfinished = `${output}-${randomUUID()}`;
    const compiler = "node_modules/assemblyscript/bin/asc.js";
    await promisify(execFile)(process.execPath, [compiler, source, ...ASSEMBLY_FLAGS, "--outFile", unfinished]);
    renameSync(unfinished, output);
  }
  return readFileSync(output, "base64");
}

/** The page and its workers ask for the same modules at the same time. */
const compiling = new Map<string, Promise<string>>();

/** Compiles what is imported with `?assembly`. */
export const assembly = (): Plugin => ({
  name: "assembly",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?assembly")) return;
    const source = id.slice(0, -"?assembly".length);
    if (!compiling.has(source))
      compiling.set(
        source,
        compile(source).finally(() => compiling.delete(source)),
      );
    return `export default "${await compiling.get(source)}";`;
  },
});

/** Turned into `var`, helpers must be looked up at every call, which slows the scanning of a state. */
const KEEP_CONSTANTS = { topLevelVar: false };

const QUIET = { checks: { bundlerTimings: false } };

const worker: UserConfig["worker"] = {
  plugins: () => [assembly(), fetchedLibraries(), noteLicences()],
  rolldownOptions: { ...QUIET, output: { ...KEEP_CONSTANTS, codeSplitting: false } },
};

const page: UserConfig = {
  base: "./",
  plugins: [
    react(),
    assembly(),
    manual({ hasPictures: true }),
    pagePolicy,
    laterScripts,
    fetchedLibraries(),
    libraryFiles,
    noteLicences("licenses.md"),
  ],
  worker,
  build: {
    rolldownOptions: QUIET,
    outDir: "dist/page",
    modulePreload: false,
    chunkSizeWarningLimit: 2_000,
  },
};

/** A page opened from a disk can load nothing beside it, not even a worker. */
const single: UserConfig = {
  publicDir: false,
  plugins: [
    react(),
    assembly(),
    manual({ hasPictures: false }),
    fetchedLibraries(),
    packedWorkers,
    viteSingleFile(),
    noteLicences(),
    standalone,
  ],
  worker,
  build: { rolldownOptions: QUIET, outDir: "dist/single", modulePreload: false },
};

/** What every diagnosis needs, with all that it imports. As fifty small files it would take Node longer to load. */
const DIAGNOSING = {
  name: "diagnosing",
  test: /core[/\\](read[/\\]files|join[/\\]oneRun|write[/\\](metrics|formats)|stored[/\\]savedReader|train[/\\]samplings|model[/\\]recipe)\.ts$/,
};

/** What every command needs besides. It stays apart from that, which the library imports too. */
const COMMAND = { name: "command", test: /cli[/\\](call|flags|load|terminal)\.ts$/ };

/** With its libraries bundled, the package installs nothing else and starts quickly. */
const node: UserConfig = {
  publicDir: false,
  plugins: [assembly(), noteLicences("licenses.md")],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/node",
    target: "node20",
    rolldownOptions: {
      ...QUIET,
      input: { cli: "src/cli/main.ts", index: "src/core/index.ts", trainer: "src/cli/trainer.ts" },
      output: {
        ...KEEP_CONSTANTS,
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: [DIAGNOSING, COMMAND] },
      },
    },
  },
};

export default defineConfig(({ command, mode }) => ({
  // The server has its address to tell.
  logLevel: command === "serve" ? "info" : "warn",
  ...({ single, node }[mode] ?? page),
}));
