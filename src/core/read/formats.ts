import type { Format, Head, Reader } from "./format.ts";
import { isDiagnostics, isState, isTopicKeys, isWordCounts } from "./mallet/recognise.ts";
import { isRFile } from "./r/recognise.ts";
import {
  isBertopicJson,
  isBertopicTable,
  isDfr,
  isGibbsLda,
  isJsldaState,
  isLdavis,
  isTrainingJson,
} from "./recognise.ts";
import { isBibtex, isJson, isPubmedXml, isTagged, mayBeWordCounts } from "./records/recognise.ts";
import { stateReader } from "./state/state.ts";
import { isPrintedTopics } from "./tables/recognise.ts";
import { refuseUnusable } from "./unusable.ts";

/** The first that recognises a file reads it. A file that none does is tried as a table, and then as a text. */
export const FORMATS: Format[] = [
  // A state should start without waiting for anything to load.
  { recognises: isState, reader: () => Promise.resolve(stateReader) },
  { recognises: isRFile, reader: async () => (await import("./r/reader.ts")).rReader },
  { recognises: isDiagnostics, reader: async () => (await import("./mallet/diagnostics.ts")).diagnosticsReader },
  { recognises: isTopicKeys, reader: async () => (await import("./mallet/words.ts")).topicKeysReader },
  { recognises: isWordCounts, reader: async () => (await import("./mallet/words.ts")).wordCountsReader },
  { recognises: isTrainingJson, reader: async () => (await import("./training.ts")).trainingReader },
  { recognises: isLdavis, reader: async () => (await import("./ldavis.ts")).ldavisReader },
  { recognises: isBertopicJson, reader: async () => (await import("./bertopic/topicsJson.ts")).topicsJsonReader },
  { recognises: isBertopicTable, reader: async () => (await import("./bertopic/info.ts")).infoReader },
  { recognises: isDfr, reader: async () => (await import("./dfr/folder.ts")).dfrReader },
  { recognises: isGibbsLda, reader: async () => (await import("./gibbslda/model.ts")).gibbsLdaReader },
  { recognises: isJsldaState, reader: async () => (await import("./jslda.ts")).jsldaReader },
  { recognises: isPrintedTopics, reader: async () => (await import("./tables/printedTopics.ts")).printedTopicsReader },
];

/** Files of records, which hold texts and their metadata. They are tried after the models. */
export const RECORD_FORMATS: Format[] = [
  { recognises: isJson, reader: async () => (await import("./records/json.ts")).jsonReader },
  { recognises: isTagged, reader: async () => (await import("./records/tagged.ts")).taggedReader },
  { recognises: isBibtex, reader: async () => (await import("./records/bibtex.ts")).bibtexReader },
  { recognises: isPubmedXml, reader: async () => (await import("./records/pubmedXml.ts")).pubmedXmlReader },
  { recognises: mayBeWordCounts, reader: async () => (await import("./records/counts.ts")).wordCountFileReader },
];

export async function readerFor(head: Head): Promise<Reader> {
  const format = FORMATS.find((each) => each.recognises(head));
  if (format) return format.reader();
  refuseUnusable(head.bytes, head.text);
  return (await import("./tables/delimited.ts")).delimitedReader;
}
