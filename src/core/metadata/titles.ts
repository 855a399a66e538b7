// What the page calls works and documents. Joins, filters and files for other programs keep the names as they were given.
import { columnIn } from "../model/corpus.ts";
import { memo } from "../model/memo.ts";
import { isMissing } from "../text/cells.ts";
import { shortener } from "../text/names.ts";
import { timesEach } from "../text/tally.ts";
import { namesAuthors } from "./joinTable.ts";
import type { JoinedMetadata } from "./joined.ts";
import { passageOrder } from "./passageOrder.ts";
import { passagesOf, worksBy, type Works } from "./works.ts";

/** A column whose name was taken has that of its file after it. */
const HOLDS_TITLES = /^((work|book|novel|article|document)[ _.-]?)?(title|titel|titre|titolo|t[ií]tulo|TI)( \(.*\))?$/i;
const HOLDS_FILE_NAMES = /^(work|file([ _.-]?name)?|path|source)$/i;

interface Titles {
  /** The column that they were taken from, if any was. */
  column?: string;
  /** One for each work or document. It is blank where the column is. */
  given: string[];
}

const tidied = (cell: string): string => (isMissing(cell) ? "" : cell.trim().replace(/\s+/g, " "));
const usesOf = (titles: string[]) => timesEach(titles.filter(Boolean).map((title) => title.toLowerCase()));

/** A column of Mr, Mrs and Dr is called “title” too, but has few values for many works. */
function tellsApart(titles: string[]): boolean {
  const { length } = titles.filter(Boolean);
  return length > 0 && 2 * usesOf(titles).size >= length;
}

/** Nothing, if the passages of some work have different titles, as chapters do. */
function titleOfEach(works: Works, cells: string[]): string[] | undefined {
  const titles = works.names.map(() => "");
  for (const [document, work] of works.workOf.entries()) {
    const title = tidied(cells[document]);
    if (title && (titles[work] ||= title) !== title) return;
  }
  return titles;
}

function firstTitles({ columns }: JoinedMetadata, read: (cells: string[]) => string[] | undefined): Titles {
  for (const { name, cells } of columns.filter((column) => HOLDS_TITLES.test(column.name))) {
    const given = read(cells);
    if (given && tellsApart(given)) return { column: name, given };
  }
  return { given: [] };
}

/** A title that several have is followed by the name. */
function namer({ given }: Titles, nameOf: (index: number) => string): (index: number) => string {
  const uses = usesOf(given);
  return (index) => {
    const title = given[index];
    if (!title) return nameOf(index);
    return uses.get(title.toLowerCase())! > 1 ? `${title} (${nameOf(index)})` : title;
  };
}

const columnOfWorks = ({ rule }: Works): string | undefined =>
  rule.startsWith("column:") ? columnIn(rule) : undefined;

function titled(joined: JoinedMetadata, works: Works): Titles & { shown: string[] } {
  const column = columnOfWorks(works);
  // An author is not called by the title of their only book.
  const titles = firstTitles(joined, (cells) => (namesAuthors(column ?? "") ? undefined : titleOfEach(works, cells)));
  const names = HOLDS_FILE_NAMES.test(column ?? "file") ? works.names.map(shortener(works.names)) : works.names;
  const nameOf = namer(titles, (work) => names[work]);
  return { ...titles, shown: names.map((_, work) => nameOf(work)) };
}

export const workTitles = memo((joined: JoinedMetadata) => joined.works && titled(joined, joined.works));

/** Documents have titles of their own only where their works have none. */
const ownTitles = memo((joined: JoinedMetadata): Titles =>
  firstTitles(joined, (cells) => (workTitles(joined)?.column ? undefined : cells.map(tidied))),
);

export const titleColumn = (joined: JoinedMetadata): string | undefined =>
  workTitles(joined)?.column ?? ownTitles(joined).column;

const shortenerOf = memo((names: string[]) => shortener(names));

/** “Emma, passage 12”, or a document's own title, or else its name without what all the names share. */
export const documentTitles = memo((joined: JoinedMetadata): ((document: number) => string) => {
  const { works, model } = joined;
  const { names, documents } = model;
  const nameOf = namer(ownTitles(joined), (document) =>
    names?.[document] ? shortenerOf(names)(names[document]) : `Document ${documents!.numbers[document]}`,
  );
  const ofWorks = workTitles(joined);
  return (document) => {
    const work = works?.workOf[document];
    if (work === undefined || !ofWorks?.given[work]) return nameOf(document);
    if (passagesOf(works!)[work].length === 1) return ofWorks.shown[work];
    return `${ofWorks.shown[work]}, passage ${passageOrder(joined, work).documents.indexOf(document) + 1}`;
  };
});

const titlesByColumn = memo((joined: JoinedMetadata) => {
  const counted = joined.works && columnOfWorks(joined.works);
  const naming = joined.columns.filter(({ name }) => name === counted || /^work$/i.test(name));
  return new Map(
    naming.map(({ name }) => {
      const works = worksBy(joined.model, joined.columns, `column:${name}`);
      const shown = works ? titled(joined, works).shown : [];
      return [name, new Map(shown.map((title, work) => [works!.names[work], title]))];
    }),
  );
});

/** What the page calls a value of a column that names works, if that is not the value itself. */
export function valueTitle(joined: JoinedMetadata, column: string, value: string): string | undefined {
  const title = titlesByColumn(joined).get(column)?.get(value);
  return title === value ? undefined : title;
}
