// The tables that bibliographic databases export.
import type { Column } from "./sourceTypes.ts";

/** By headers that all of its exports have. Any one set will do. */
const DATABASES: [name: string, ...headers: string[][]][] = [
  ["Web of Science", ["PT", "TI"], ["AU", "TI", "UT"], ["UT (Unique WOS ID)"], ["Publication Type", "Article Title"]],
  ["Scopus", ["EID"], ["Authors", "Title", "Source title"]],
  ["PubMed", ["PMID", "Title"]],
  ["Zotero", ["Key", "Item Type"], ["Key", "Abstract Note"]],
];

export function databaseOf(columns: Column[]): string | undefined {
  const names = new Set(columns.map(({ name }) => name));
  return DATABASES.find(([, ...sets]) => sets.some((headers) => headers.every((name) => names.has(name))))?.[0];
}

/** What the databases call the same thing. */
export const FIELDS = {
  Title: /^(title|TI|article title|document title)$/i,
  Year: /^(year|PY|publication year)$/i,
  "Source title": /^(source title|SO|publication title|journal|journal\/book)$/i,
  DOI: /^(doi|DI)$/i,
  PMID: /^(pmid|PM|pubmed id)$/i,
  record: /^(EID|UT|UT \(Unique (WOS )?ID\))$/,
};

/** What stands in a cell for want of a text. */
export const isPlaceholder = (cell: string): boolean =>
  cell.length < 40 &&
  /^[[(]?(|n\/?a|#n\/a|nan|null|[-–]|no abstract( is)?( available| provided)?|abstract (not |un)available|not available|deleted|removed)\.?[\])]?$/i.test(
    cell,
  );
