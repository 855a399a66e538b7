import type { Head } from "./format.ts";
import { startsWith } from "./input.ts";
import { BERTOPIC, GENSIM, R_AGAIN, SCIKIT_LEARN } from "./recipes.ts";
import { headLines } from "./text.ts";

export const NOT_DIAGNOSTICS = "This XML is not MALLET's diagnostics. Those come from --diagnostics-file.";
export const NOT_ITS_KIND = "It is damaged, or not the kind of document that its name says. Copy it again.";

const otherModel = (name: string): string =>
  `This is the state of ${name}. Only plain LDA states, as train-topics writes them, can be read.`;

const packedWith = (program: string): string =>
  `This is packed with ${program}. Unpack it first. If R saved it, save it again with gzip, which is R's default:\n${R_AGAIN}`;

const fromPython = (what: string, recipes = [GENSIM, SCIKIT_LEARN]): string =>
  `This is ${what}. Export the model in Python, and open both tables:\nimport pandas as pd\n${recipes.join("\n")}`;

/** A pickle names the module of its outermost object before any other. */
const PICKLED_MODELS = new Map([
  ["gensim", fromPython("a pickle that gensim saved, which only Python can read", [GENSIM])],
  ["sklearn", fromPython("a pickle or joblib file of scikit-learn, which only Python can read", [SCIKIT_LEARN])],
  ["bertopic", fromPython("a pickle that BERTopic saved, which only Python can read", [BERTOPIC])],
]);

function pickleReason(bytes: Uint8Array, head: string): string | undefined {
  const hasProtocol = bytes[0] === 0x80 && bytes[1] >= 2 && bytes[1] <= 5;
  // The first two protocols have no mark, but begin every object in the same way.
  if (!hasProtocol && !head.startsWith("ccopy_reg\n_reconstructor\n")) return;
  const [, module = ""] = /(gensim|sklearn|bertopic)\./.exec(head.slice(0, 200)) ?? [];
  return PICKLED_MODELS.get(module) ?? fromPython("a pickle or joblib file, which only Python can read");
}

/** The mark of zlib is only two bytes, which a text could begin with too. */
function zlibReason(bytes: Uint8Array, head: string): string | undefined {
  const hasMark = [0x01, 0x5e, 0x9c, 0xda].some((level) => startsWith(bytes, 0x78, level));
  if (hasMark && head.includes("\0")) return fromPython("packed with zlib, as joblib packs a pickle", [SCIKIT_LEARN]);
}

const BZIP2_LEVELS = [0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39];

const BINARY_KINDS: [magic: number[], reason: string][] = [
  [
    [0xac, 0xed],
    "This is a serialized MALLET model or corpus. Get a state from a model with: mallet train-topics --input-model MODEL --no-inference --output-state state.gz",
  ],
  [
    [0xd0, 0xcf, 0x11, 0xe0],
    "This is an old or protected Office file. Save it as xlsx or CSV, or a text as docx, with no password.",
  ],
  ...BZIP2_LEVELS.map((level): [number[], string] => [[0x42, 0x5a, 0x68, level, 0x31], packedWith("bzip2")]),
  [[0xfd, 0x37, 0x7a, 0x58, 0x5a], packedWith("xz")],
  [[0x28, 0xb5, 0x2f, 0xfd], packedWith("zstd")],
  [[0x93, 0x4e, 0x55, 0x4d, 0x50, 0x59], fromPython("a NumPy array (.npy or .npz), which names no words or documents")],
  [[0x37, 0x7a, 0xbc, 0xaf], "This is a 7z archive. Unpack it first."],
  [[0x25, 0x50, 0x44, 0x46], "This is a PDF, not a model's output."],
];

const TEXT_KINDS: [pattern: RegExp, reason: string][] = [
  [/^\s*$/, "The file is empty. Check that the program that wrote it ran to its end."],
  [
    /^version https:\/\/git-lfs/,
    "This is a Git LFS pointer, not the file itself. Run “git lfs pull”, or download the raw file.",
  ],
  [
    /^\s*(<\?xml[^>]*>\s*)?(<!--[^]*?-->\s*)?<(!doctype html|html|head|body)\b/i,
    "This is a web page (HTML) saved in the file's place. Download the raw file instead. ",
  ],
  [
    /^(RD[AB][23]\r?\n[AB]\r?\n|A\r?\n[23]\r?\n(\d{6}\r?\n){2}|B\n.\0{3})/,
    `R saved this in its ASCII or native binary form, which cannot be read. Save it again in the default form:\n${R_AGAIN}`,
  ],
  [/^#doc lang pos/, otherModel("a polylingual model")],
  [/^#doc .*super-?topic/, otherModel("a pachinko allocation model (PAM)")],
  [/^#doc .*bigrampossible/, otherModel("a topical n-grams model")],
  [/^#doc (source )?pos /, otherModel("another kind of model")],
  [/^\s*(<\?xml|<[a-z]+>\s*<)/i, NOT_DIAGNOSTICS],
  [/^[^]{257}ustar/, "This is a tar archive. Unpack it first."],
  [/\0/, "This is a binary file of a kind that cannot be read. Open a MALLET state, diagnostics or a table."],
];

const ROW_KINDS: [everyRow: RegExp, reason: string][] = [
  [/^(\d+ ){3,}[^\s:]+ \d+ ?$/, otherModel("a hierarchical LDA model (hLDA), or a state that has lost its header")],
  [
    /^0 NA \d+ \d+ .+ \d+$/,
    "These are the rows of a state that has lost its header. Write the state again with --output-state.",
  ],
];

/** Nothing, unless the file is of a kind that we know and cannot use as a model, a table or a plain text. */
export function whyUnusable({ bytes, text: head }: Head): string | undefined {
  const pickled = pickleReason(bytes, head) ?? zlibReason(bytes, head);
  if (pickled) return pickled;
  const lines = headLines(head);
  const [, reason] =
    BINARY_KINDS.find(([magic]) => startsWith(bytes, ...magic)) ??
    TEXT_KINDS.find(([pattern]) => pattern.test(head)) ??
    ROW_KINDS.find(
      ([pattern]) => lines.some((line) => /[^\d\s]/.test(line)) && lines.every((line) => pattern.test(line)),
    ) ??
    [];
  return reason;
}
