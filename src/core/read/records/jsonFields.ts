// Makes cells of one JSON record.
import { sum } from "d3";
import { textOfCounts, type WordCount } from "./countedWords.ts";
import { isList, isObject, TEXT_FIELD, type JsonObject } from "./jsonShapes.ts";
import { LIST_SEPARATOR, type Fields, type RecordTable } from "./recordTable.ts";
import { renamed } from "./references.ts";

interface JsonRecord {
  fields: Fields;
  /** Set where the record is of a kind whose text is known to be in the field “text”, or in “abstract” for a reference. */
  format?: string;
  isReference?: boolean;
  isCounts?: boolean;
}

/** An object with more keys is a dictionary, such as one of counts, and would make a column of each. */
const MOST_KEYS = 100;

/** CSL writes a name and a date as objects. */
function asOneValue({ family, given, literal, "non-dropping-particle": particle, "date-parts": parts }: JsonObject) {
  if (typeof family === "string")
    return [[particle, family].filter(Boolean).join(" "), given].filter(Boolean).join(", ");
  if (isList(parts) && isList(parts[0])) return parts[0].map((part) => String(part).padStart(2, "0")).join("-");
  return typeof literal === "string" ? literal : undefined;
}

/** Nested fields are named by their path, as in `user.name`. */
function flattened(record: JsonObject, table: RecordTable): Fields {
  const fields: Fields = new Map();
  function visit(value: unknown, path: string, key: string): void {
    const own = isObject(value) ? (asOneValue(value) ?? value) : value;
    if (isList(own)) for (const item of own) visit(item, path, key);
    else if (isObject(own)) {
      const entries = Object.entries(own);
      if (entries.length > MOST_KEYS) table.noteRemoved(`fields with over ${MOST_KEYS} parts`, path);
      else for (const [inner, item] of entries) visit(item, `${path}.${inner}`, inner);
    } else if (typeof own === "string" || typeof own === "number" || typeof own === "boolean") {
      const separator = TEXT_FIELD.test(key) && String(own).includes(" ") ? "\n\n" : LIST_SEPARATOR;
      fields.set(path, fields.get(path) ? `${fields.get(path)}${separator}${own}` : String(own));
    }
  }
  for (const [key, value] of Object.entries(record)) visit(value, key, key);
  return fields;
}

const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {});
const without = (record: JsonObject, keys: string[]): JsonObject =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

const JSTOR_COLUMNS = {
  author: ["creator"],
  year: ["publicationYear"],
  date: ["datePublished"],
  journal: ["isPartOf"],
  keywords: ["keyphrase"],
};

/** Constellate gives the pages of what is out of copyright, and only counts of the rest. */
function ofJstor(record: JsonObject, table: RecordTable): JsonRecord {
  const fields = flattened(without(record, ["unigramCount", "bigramCount", "trigramCount", "fullText"]), table);
  const pages = [record.fullText].flat().filter((page) => typeof page === "string" && page !== "");
  const counts = Object.entries(objectIn(record.unigramCount));
  fields.set("text", pages.length > 0 ? pages.join("\n\n") : textOfCounts(counts));
  return { fields: renamed(fields, JSTOR_COLUMNS), format: "JSTOR", isCounts: pages.length === 0 && counts.length > 0 };
}

const HATHI_COLUMNS = { author: ["contributor.name", "names"], year: ["pubDate"], publisher: ["publisher.name"] };

/** Each page's header and footer are counted apart from its body, and each word by its parts of speech. */
function ofHathiTrust({ htid, id, metadata }: JsonObject, pages: unknown[], table: RecordTable): JsonRecord {
  const countsIn = (section: unknown): WordCount[] =>
    Object.entries(objectIn(objectIn(section).tokenPosCount)).map(([word, byTag]) => [
      word,
      sum(Object.values(objectIn(byTag)), Number),
    ]);
  for (const { header, footer } of pages.map(objectIn)) {
    for (const counts of [header, footer].map(countsIn).filter(({ length }) => length > 0))
      table.noteRemoved("headers and footers of pages", counts.map(([word]) => word).join(" "));
  }
  const fields = renamed(flattened({ ...objectIn(metadata), id: htid ?? id }, table), HATHI_COLUMNS);
  fields.set("text", textOfCounts(pages.flatMap((page) => countsIn(objectIn(page).body))));
  return { fields, format: "HathiTrust’s Extracted Features", isCounts: true };
}

const TWEET_COLUMNS = {
  author: ["user.screen_name", "author.username"],
  hashtags: ["entities.hashtags.text", "entities.hashtags.tag"],
};

/** A long tweet's `text` is cut short, and so is a retweet's. */
function ofTweet(tweet: JsonObject, table: RecordTable): JsonRecord {
  const { extended_tweet, note_tweet, full_text, text } = objectIn(tweet.retweeted_status ?? tweet);
  const whole = objectIn(extended_tweet).full_text ?? objectIn(note_tweet).text ?? full_text ?? text;
  const own = { ...without(tweet, ["full_text", "id_str"]), id: tweet.id_str ?? tweet.id, text: whole };
  const fields = renamed(flattened({ ...own, retweet: isObject(tweet.retweeted_status) }, table), TWEET_COLUMNS);
  const nested = [...fields.keys()].filter((name) => name.includes(".") && !name.startsWith("public_metrics."));
  for (const name of nested) fields.delete(name);
  return { fields, format: "tweets" };
}

const CSL_COLUMNS = {
  date: ["issued"],
  journal: ["container-title"],
  keywords: ["keyword"],
  doi: ["DOI"],
  url: ["URL"],
};

export function recordOf(given: JsonObject, table: RecordTable): JsonRecord {
  // Twitter's archive wraps each of its records.
  const record = isObject(given.tweet) && Object.keys(given).length === 1 ? given.tweet : given;
  const has = (...keys: string[]): boolean => keys.some((key) => key in record);
  const { pages } = objectIn(record.features);
  if (isList(pages)) return ofHathiTrust(record, pages, table);
  if (has("unigramCount") || (has("isPartOf", "docType") && has("tdmCategory", "publicationYear")))
    return ofJstor(record, table);
  if (has("id_str", "edit_history_tweet_ids") && has("text", "full_text")) return ofTweet(record, table);
  const fields = flattened(record, table);
  const isCsl = has("type") && (has("container-title") || isObject(record.issued));
  return isCsl ? { fields: renamed(fields, CSL_COLUMNS), format: "CSL-JSON", isReference: true } : { fields };
}
