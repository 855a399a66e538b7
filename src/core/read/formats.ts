import { UnusableFile } from "../model/errors.ts";
import { flatFormatOf, type FlatFormat } from "./documents/documentSignatures.ts";
import type { Format, OpenFile, Reader } from "./format.ts";
import * as models from "./modelSignatures.ts";
import { isBibtex, isJson, isPubmedXml, isTagged, mayBeWordCounts } from "./records/recordSignatures.ts";
import { stateReader } from "./state/state.ts";
import { whyUnusable } from "./unusable.ts";

/** The first that recognises a file reads it. A file that none does is tried as a table, and then as a text. */
const MODEL_FORMATS: Format[] = [
  // A state should start without waiting for anything to load.
  { recognises: models.isState, reader: () => Promise.resolve(stateReader) },
  { recognises: models.isRFile, reader: async () => (await import("./r/readModels.ts")).rReader },
  { recognises: models.isDiagnostics, reader: async () => (await import("./mallet/diagnostics.ts")).diagnosticsReader },
  { recognises: models.isTopicKeys, reader: async () => (await import("./mallet/words.ts")).topicKeysReader },
  { recognises: models.isWordCounts, reader: async () => (await import("./mallet/words.ts")).wordCountsReader },
  { recognises: models.isTrainingJson, reader: async () => (await import("./training.ts")).trainingReader },
  { recognises: models.isLdavis, reader: async () => (await import("./ldavis.ts")).ldavisReader },
  {
    recognises: models.isBertopicJson,
    reader: async () => (await import("./bertopic/topicsJson.ts")).topicsJsonReader,
  },
  { recognises: models.isBertopicTable, reader: async () => (await import("./bertopic/info.ts")).infoReader },
  { recognises: models.isDfr, reader: async () => (await import("./dfr/folder.ts")).dfrReader },
  { recognises: models.isGibbsLda, reader: async () => (await import("./gibbslda/gibbsModel.ts")).gibbsLdaReader },
  { recognises: models.isJsldaState, reader: async () => (await import("./jslda.ts")).jsldaReader },
  {
    recognises: models.isPrintedTopics,
    reader: async () => (await import("./tables/printedTopics.ts")).printedTopicsReader,
  },
];

/** Files of records, which hold texts and their metadata. They are tried after the models. */
const RECORD_FORMATS: Format[] = [
  { recognises: isJson, reader: async () => (await import("./records/jsonRecords.ts")).jsonReader },
  { recognises: isTagged, reader: async () => (await import("./records/tagged.ts")).taggedReader },
  { recognises: isBibtex, reader: async () => (await import("./records/bibtex.ts")).bibtexReader },
  { recognises: isPubmedXml, reader: async () => (await import("./records/pubmedXml.ts")).pubmedXmlReader },
  { recognises: mayBeWordCounts, reader: async () => (await import("./records/countedWords.ts")).wordCountFileReader },
];

/** Nothing, if the file is a table or a plain text. */
export function formatOf({ name, head, options, isHeld }: OpenFile): {
  model?: Format;
  records?: Format;
  document?: FlatFormat;
} {
  const model = MODEL_FORMATS.find((each) => each.recognises(head));
  if (model) return { model };
  // A study may hold a file from before its format had a reader.
  if (isHeld && !options.isExtracted && !whyUnusable(head)) return {};
  const records = RECORD_FORMATS.find((each) => each.recognises(head));
  return records || options.layout ? { records } : { document: flatFormatOf(name, head) };
}

export const readTableOrText: Reader = async (file) => {
  const reason = whyUnusable(file.head);
  if (reason) throw new UnusableFile(reason);
  return (await import("./tables/delimited.ts")).delimitedReader(file);
};
