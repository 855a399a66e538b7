import { Parser } from "htmlparser2";
import { UnusableFile } from "../../model/errors.ts";
import { skippable } from "../format.ts";
import { limited } from "../input.ts";
import { decode } from "../text.ts";
import { LIST_SEPARATOR, RecordTable, type Fields } from "./recordTable.ts";
import { addReference, parsedReferences } from "./references.ts";

const RECORDS = ["PubmedArticle", "PubmedBookArticle"];

/** By an element's parent and its own name. */
const COLUMNS = new Map([
  ["MedlineCitation/PMID", "id"],
  ["BookDocument/PMID", "id"],
  ["Article/ArticleTitle", "title"],
  ["BookDocument/ArticleTitle", "title"],
  ["Abstract/AbstractText", "abstract"],
  ["Author/LastName", "author"],
  ["Author/ForeName", "author"],
  ["Author/CollectiveName", "author"],
  ["PubDate/Year", "year"],
  ["PubDate/MedlineDate", "year"],
  ["Journal/Title", "journal"],
  ["KeywordList/Keyword", "keywords"],
  ["MeshHeading/DescriptorName", "subjects"],
  ["PublicationTypeList/PublicationType", "type"],
  ["JournalIssue/Volume", "volume"],
  ["JournalIssue/Issue", "issue"],
  ["Pagination/MedlinePgn", "pages"],
  ["MedlineJournalInfo/Country", "place"],
  ["Article/Language", "language"],
  ["AffiliationInfo/Affiliation", "address"],
]);

const SEPARATORS = new Map([
  ["AbstractText", "\n"],
  ["ForeName", ", "],
]);

export const pubmedXmlReader = skippable(async ({ chunks, options }) => {
  const table = new RecordTable();
  const path: string[] = [];
  let fields: Fields = new Map();
  let open: { column: string; depth: number } | undefined;
  const append = (column: string, text: string) => fields.set(column, (fields.get(column) ?? "") + text);
  const parser = new Parser(
    {
      onopentag(name, { IdType }) {
        // The works that an article cites have identifiers too.
        const isOwnDoi = IdType === "doi" && !path.includes("Reference") && !fields.has("doi");
        const column = isOwnDoi ? "doi" : COLUMNS.get(`${path.at(-1)}/${name}`);
        path.push(name);
        if (!column) return;
        open = { column, depth: path.length };
        if (fields.has(column)) append(column, SEPARATORS.get(name) ?? LIST_SEPARATOR);
      },
      ontext(text) {
        if (open) append(open.column, text);
      },
      onclosetag(name) {
        if (open?.depth === path.length) open = undefined;
        path.pop();
        if (!RECORDS.includes(name)) return;
        addReference(table, fields);
        fields = new Map();
      },
    },
    { xmlMode: true },
  );
  for await (const text of decode(limited(chunks, "xml"), options.encoding)) parser.write(text);
  if (path.length > 0) throw new UnusableFile("This PubMed file is cut off. Export it again.");
  return parsedReferences(table, "PubMed XML");
});
