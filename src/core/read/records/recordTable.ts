import type { Extraction, Removal } from "../../model/documentFormats.ts";
import { checkLimit } from "../../model/limits.ts";
import type { MetadataTable, ParsedFile } from "../../model/contents.ts";
import { detached } from "../text.ts";

/** One record's cells, by column. */
export type Fields = Map<string, string>;

export const LIST_SEPARATOR = "; ";

/** Gathers records, which need not have the same fields, into columns. */
export class RecordTable {
  size = 0;
  private readonly cells = new Map<string, string[]>();
  private readonly removed = new Map<string, Removal>();
  private characters = 0;

  add(fields: Fields): void {
    for (const [name, value] of fields) {
      const cell = value.trim();
      if (cell === "") continue;
      checkLimit("text", (this.characters += cell.length));
      if (!this.cells.has(name)) this.cells.set(name, []);
      this.cells.get(name)![this.size] = detached(cell);
    }
    checkLimit("recordFields", this.cells.size);
    checkLimit("recordCells", this.cells.size * ++this.size);
  }

  noteRemoved(what: string, example: string): void {
    const removal = this.removed.get(what) ?? { what, count: 0, example: detached(example) };
    this.removed.set(what, { ...removal, count: removal.count + 1 });
  }

  /** Those that are named in `first` lead, in that order. */
  columns(first: string[] = []): MetadataTable["columns"] {
    return [...new Set([...first, ...this.cells.keys()])].flatMap((name) => {
      const own = this.cells.get(name);
      return own ? { name, cells: Array.from({ length: this.size }, (_, row) => own[row] ?? "") } : [];
    });
  }

  parsed(columns: MetadataTable["columns"], extraction: Extraction): ParsedFile {
    const removed = [...this.removed.values()];
    return { kind: "metadata", metadata: { columns }, extraction: { ...extraction, removed } };
  }
}
