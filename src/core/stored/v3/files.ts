// Version 3 gives each run a corpus of its own, with the readings of its files.
import * as v from "valibot";
import { count, list, text, texts } from "../v1/basics.ts";
import { workRule } from "../v2/answers.ts";
import * as v2 from "../v2/files.ts";
import { results } from "./answers.ts";
import { games, handIn } from "./classWork.ts";
import { coding } from "./codings.ts";
import { preparedTexts } from "./recipe.ts";

export const readOptions = v.object({
  ...v2.readOptions.entries,
  headerRow: v.optional(count),
  textColumn: v.optional(text),
  isExtracted: v.optional(v.boolean()),
  isResaved: v.optional(v.boolean()),
});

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

const files = list({ entry: text, name: text, options: readOptions });
const [runsV2] = v2.project.entries.runs.pipe;

/** The topicscope.json of a project file. */
export const project = v.object({
  version: v.literal(3),
  study: v2.project.entries.study,
  isBackup: v.optional(v.boolean()),
  /** The texts and metadata of all its runs. */
  files,
  runs: v.pipe(
    list({
      ...runsV2.item.entries,
      results,
      codings: v.array(coding),
      files,
      corpus: v.optional(corpus),
      game: v.optional(v.record(text, text)),
      games,
      handIns: v.optional(v.array(handIn)),
      step: v.optional(count),
      confirmed: v.optional(texts),
    }),
    v.minLength(1),
  ),
});

export type Project = v.InferOutput<typeof project>;
