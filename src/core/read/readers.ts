import { diagnosticsReader } from "./diagnostics.ts";
import { topicKeysReader, wordCountsReader } from "./malletWords.ts";

// Everything but the state's reader, which should start without waiting for the XML and CSV libraries.

export const READERS = [diagnosticsReader, topicKeysReader, wordCountsReader];
export { delimitedReader } from "./tables/delimited.ts";
