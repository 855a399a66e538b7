// Version 3 gives each run a corpus of its own, with the readings of its files.
import * as v from "valibot";
import { list, text, texts } from "../v1/basics.ts";
import { workRule } from "../v2/results.ts";
import * as v2 from "../v2/project.ts";
import { results } from "./results.ts";
import { coding } from "./codings.ts";
import { preparedTexts } from "./recipe.ts";

/** The options of a file, or the settings of a run. Each is checked by its record, in `study/fields.ts`. */
export const choices: v.GenericSchema<object> = v.looseObject({});

const reading = <Choice extends v.GenericSchema>(choice: Choice) => ({
  choice,
  footing: v.picklist(["proved", "likely", "chosen", "open"]),
  evidence: text,
  alternatives: v.array(choice),
});

const textForm = v.custom<"lines" | "import file" | "import file with header" | `column:${string}`>(
  (form) => typeof form === "string" && /^(lines|import file|import file with header|column:.*)$/s.test(form),
);

/** In the browser it calls its files by their ids, and in a project by their names. */
export const corpus = v.object({
  texts: v.optional(v.object({ file: text, ...reading(textForm) })),
  textFiles: texts,
  isLoose: v.optional(v.boolean()),
  metadata: list({ file: text, ...reading(text), works: v.optional(workRule), isChecked: v.boolean() }),
  works: v.optional(v.object(reading(workRule))),
  waiting: list({ file: text, reason: text }),
  recipe: v.optional(preparedTexts),
  isUnread: v.optional(v.boolean()),
});

const files = list({ entry: text, name: text, options: choices });
const [runsV2] = v2.project.entries.runs.pipe;
const { handIns: _, ...runV2 } = runsV2.item.entries;

const run = v.looseObject({
  ...runV2,
  results,
  codings: v.array(coding),
  settings: choices,
  files,
  corpus: v.optional(corpus),
});

/** The topicscope.json of a project file. Its study and its runs also have the fields that `study/fields.ts` lets leave. */
export const project = v.object({
  version: v.literal(3),
  study: v.optional(v.looseObject(v2.study.entries)),
  isBackup: v.optional(v.boolean()),
  /** The texts and metadata of all its runs. */
  files,
  runs: v.pipe(v.array(run), v.minLength(1)),
});

export type Project = v.InferOutput<typeof project>;
