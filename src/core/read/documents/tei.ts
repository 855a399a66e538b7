import { fieldsOf, inOneLine, numberAmong, Removals, type DocumentText, type Field } from "./document.ts";
import { allBelow, childrenOf, nameOf, namesIn, parentOf, roleByPlace, textOf, wordsIn } from "./markup.ts";
import type { Element, Role } from "./markup.ts";

const BLOCKS = namesIn(`ab argument body byline closer dateline div div1 div2 div3 div4 div5 div6 div7 epigraph head lg
  list opener p postscript salute signed sp table text trailer u`);
const LINES = namesIn("l item row addrLine");
const BREAKS = namesIn("lb pb cb");
const WORDS = namesIn("cell s space stage label");

const REMOVED = new Map(
  Object.entries({
    "notes and editors’ descriptions": "note figDesc desc",
    "running heads, catchwords and page numbers": "fw",
    "deleted passages": "del surplus",
    "speakers’ labels and lists of the cast": "speaker castList",
    "title pages, prefaces and other front and back matter": "front back",
  }).flatMap(([removedAs, names]) => names.split(" ").map((name) => [name, { removedAs }] as const)),
);

/** Of alternatives, the one that the editor would have us read. */
const PREFERRED = namesIn("corr reg expan lem");
const chosenAmong = (alternatives: Element[]): Element =>
  alternatives.find((each) => PREFERRED.has(nameOf(each)) && each.children.length > 0) ?? alternatives[0];

function roleOf(element: Element): Role {
  const [name, parent] = [nameOf(element), parentOf(element)];
  const removed = REMOVED.get(name);
  if (removed) return removed;
  const isAlternative = parent && /^(choice|app|rdgGrp)$/.test(nameOf(parent));
  if (isAlternative && element !== chosenAmong(childrenOf(parent))) return { removedAs: "variant readings" };
  if (BREAKS.has(name)) return element.attribs.break === "no" ? "join" : "line";
  // In a tagged corpus, no space need stand between two words.
  if (name === "w") return element.prev && "attribs" in element.prev && !element.attribs.part ? "word" : "inline";
  return BLOCKS.has(name) ? "block" : LINES.has(name) ? "line" : WORDS.has(name) ? "word" : "inline";
}

/** Space between the alternatives is only the layout of the file. */
function tighten(text: Element): void {
  for (const name of ["choice", "subst"]) for (const each of allBelow(text, name)) each.children = childrenOf(each);
}

const personIn = (author: Element): string =>
  inOneLine(
    textOf([childrenOf(author, "persName").at(0) ?? author], (element) =>
      /^(idno|note|affiliation|email)$/.test(nameOf(element)) ? "silent" : roleByPlace(element),
    ),
  );

/** The date of the work or of its source. That of the digital edition would mislead. */
function dateIn(header: Element | undefined): string | undefined {
  const ofType = (name: string, type: RegExp): Element[] =>
    allBelow(header, name).filter(({ attribs }) => type.test(attribs.type ?? ""));
  const places = [
    ...ofType("correspAction", /^sent$/),
    ...allBelow(header, "creation"),
    ...ofType("bibl", /^(firstEdition|originalSource|printSource)$/).sort((a, b) =>
      a.attribs.type.localeCompare(b.attribs.type),
    ),
    ...allBelow(header, "sourceDesc").filter((source) => !allBelow(source, "bibl").some(isDigital)),
  ];
  return places
    .flatMap((place) => [...allBelow(place, "origDate"), ...allBelow(place, "date")])
    .map((date) => date.attribs.when ?? wordsIn(date))
    .find(Boolean);
}

const isDigital = ({ attribs }: Element): boolean => attribs.type === "digitalSource";

function fieldsIn(header: Element | undefined): Field[] {
  const [statement] = allBelow(header, "titleStmt");
  const titles = childrenOf(statement, "title");
  return fieldsOf({
    title: wordsIn(titles.find(({ attribs }) => attribs.type === "main") ?? titles[0]),
    author: childrenOf(statement, "author").map(personIn).filter(Boolean).join("; "),
    date: dateIn(header),
  });
}

function readOne(tei: Element): DocumentText {
  const removals = new Removals();
  const texts = childrenOf(tei, "text");
  texts.forEach(tighten);
  const text = textOf(texts, roleOf, removals);
  return { format: "TEI", text, fields: fieldsIn(childrenOf(tei, "teiHeader")[0]), removed: removals.list() };
}

export const isTei = (root: Element): boolean => /^(TEI|teiCorpus)(\.2)?$/.test(nameOf(root));

export function readTei(root: Element): DocumentText[] {
  const members = [...allBelow(root, "TEI"), ...allBelow(root, "TEI.2")];
  if (members.length === 0) return [readOne(root)];
  const ids = members.map(({ attribs }) => attribs["xml:id"]?.replace(/[/\\.]/g, "-"));
  const hasIds = new Set(ids.filter(Boolean)).size === ids.length;
  return members.map((member, index) => ({
    ...readOne(member),
    within: hasIds ? ids[index] : numberAmong(index, ids.length),
  }));
}
