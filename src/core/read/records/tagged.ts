// RIS, Web of Science's plain text, PubMed's MEDLINE and EndNote's tagged text.
import { UnusableFile } from "../../model/errors.ts";
import { skippable } from "../format.ts";
import { limited } from "../input.ts";
import { eachLine } from "../text.ts";
import { taggedFormatOf } from "./recordSignatures.ts";
import { LIST_SEPARATOR, RecordTable, type Fields } from "./recordTable.ts";
import { addReference, parsedReferences, renamed } from "./references.ts";
import { DIALECTS, type Dialect } from "./tags.ts";

type Tagged = Map<string, string[]>;

function fieldsOf(record: Tagged, { columns }: Dialect): Fields {
  const joined = Array.from(record, ([tag, values]): [string, string] => [
    tag,
    values.filter(Boolean).join(columns.abstract.includes(tag) ? "\n" : LIST_SEPARATOR),
  ]);
  const fields = renamed(new Map(joined), columns);
  // RIS writes 2001/05// for a month.
  if (fields.has("date")) fields.set("date", fields.get("date")!.replace(/\/{1,3}$/, ""));
  // PubMed lists an article's identifiers together, each with its kind.
  const doi = [record.get("LID") ?? [], record.get("AID") ?? []].flat().find((id) => id.endsWith(" [doi]"));
  return doi ? fields.set("doi", doi.replace(" [doi]", "")) : fields;
}

export const taggedReader = skippable(async ({ head, chunks, options }) => {
  const dialect = DIALECTS[taggedFormatOf(head)!];
  const table = new RecordTable();
  let open: { record: Tagged; line: number; tag: string } | undefined;
  function close(): void {
    if (open) addReference(table, fieldsOf(open.record, dialect));
    open = undefined;
  }
  await eachLine(limited(chunks, "text"), options.encoding, (text, line) => {
    // Exports that were joined into one file keep their byte order marks.
    const [, tag, value = ""] = dialect.line.exec(text.replace(/^\ufeff/, "")) ?? [];
    if (tag === dialect.first || (tag && tag === dialect.last)) close();
    if (tag === dialect.first) open = { record: new Map(), line, tag };
    if (!open || text.trim() === "") return;
    if (tag) open.tag = tag;
    const values = open.record.get(open.tag) ?? [];
    open.record.set(open.tag, values);
    if (tag) values.push(value.trim());
    else if (dialect.lists.includes(open.tag)) values.push(text.trim());
    else values[values.length - 1] += ` ${text.trim()}`;
  });
  if (open && dialect.last) {
    const reason = `This ${dialect.name} record has no closing ${dialect.last}, so the file is cut off. Export it again.`;
    throw new UnusableFile(reason, { line: open.line });
  }
  close();
  return parsedReferences(table, dialect.name);
});
