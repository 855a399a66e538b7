import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { cached, corpus, FOLDER, unpacked } from "./inputs.mjs";

/** The most memory that a process has held so far, in bytes. Only Linux tells. */
export function peakMemory(pid) {
  try {
    return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
  } catch {
    return undefined;
  }
}

/** With `until`, the process is ended as soon as it says something that matches. */
export async function timed(command, args, output, until) {
  const start = performance.now();
  const child = spawn(command, args, { stdio: ["ignore", output ? openSync(output, "w") : "ignore", "pipe"] });
  let [memory, messages] = [undefined, ""];
  child.stderr.on("data", (data) => {
    messages += data;
    if (!until?.test(messages)) return;
    memory = peakMemory(child.pid) ?? memory;
    child.kill("SIGKILL");
  });
  const watch = setInterval(() => (memory = peakMemory(child.pid) ?? memory), 25);
  const [status] = await once(child, "close");
  clearInterval(watch);
  if (status !== 0 && !until?.test(messages)) throw new Error(`${command} failed: ${messages.slice(-2000)}`);
  return { seconds: (performance.now() - start) / 1000, memory };
}

const home = process.env.MALLET_HOME;

/** MALLET's launcher fixes the heap at 1 GB, which is too little, so Java is started directly. */
export const mallet = (tool, args) =>
  timed(existsSync(`${home}/bin/java`) ? `${home}/bin/java` : "java", [
    "-Xmx8g",
    "-cp",
    [`${home}/class`, `${home}/lib/mallet-deps.jar`].join(delimiter),
    `cc.mallet.${tool}`,
    ...args.split(" "),
  ]);

export const importedCorpus = (name, scale) =>
  cached(`${name}.mallet`, async (path) =>
    mallet(
      "classify.tui.Csv2Vectors",
      `--input ${await corpus(name, scale)} --output ${path} --keep-sequence --preserve-case --token-regex \\S+`,
    ),
  );

export async function importedExample() {
  const texts = await unpacked("example.tsv", "public/example/corpus.tsv.gz");
  return cached("example.mallet", (path) =>
    mallet("classify.tui.Csv2Vectors", `--input ${texts} --output ${path} --keep-sequence --remove-stopwords`),
  );
}

/** Readies MALLET to compute the diagnostics of the state. Importing the corpus is not timed. */
export async function malletOn(name, scale, state) {
  if (!home) return undefined;
  const imported = await importedCorpus(name, scale);
  const diagnostics = `${FOLDER}/${name}.xml`;
  const args = `--input ${imported} --input-state ${state} --num-topics ${scale.topics} --no-inference true`;
  return { diagnostics, run: () => mallet("topics.tui.TopicTrainer", `${args} --diagnostics-file ${diagnostics}`) };
}
