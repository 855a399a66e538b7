import { max, rollup, sort, sum } from "d3";
import { folded } from "../../core/text/folding.ts";
import { hitsOf, patternsOf, termsOf } from "../../core/text/search.ts";
import { CONTENTS, elementsIn, elementsOn, textOf, type Page, type Section } from "./page.ts";

const MOST_FOUND = 20;
/** How many uses in the text a word in the heading is worth, and a word in the page's title. */
const [IN_HEADING, IN_TITLE] = [8, 2];
const [BEFORE_HIT, AFTER_HIT] = [40, 110];

const FILLERS = new Set(
  "a an and are can did do does for how i in is it me mean means my of on or should the this to what when where which why with".split(
    " ",
  ),
);

/** These pages are mostly for programmers, so they come after the others. */
const TECHNICAL = /^(changelog|performance|reference\/(command-line|library|links|storage))$/;

/** What a question is about. Words are found by their starts, so one without its ending finds its other forms too. */
export function keywordsOf(question: string): string {
  const terms = termsOf(question.replaceAll("?", " "));
  const telling = terms.filter(({ plain }) => !FILLERS.has(plain));
  return (telling.length > 0 ? telling : terms)
    .map(({ plain, isQuoted }) => (isQuoted ? `"${plain}"` : plain.replace(/(?<=\p{L}{4})(ing|ed|s)$/u, "")))
    .join(" ");
}

export interface FoundSection {
  page: Page;
  section: Section;
  excerpt: string;
}

function excerptOf(text: string, patterns: string[]): string {
  const start = hitsOf(text, patterns).at(0)?.start ?? 0;
  const from = start > BEFORE_HIT ? text.lastIndexOf(" ", start - BEFORE_HIT) + 1 : 0;
  const to = text.indexOf(" ", start + AFTER_HIT);
  return (from > 0 ? "…" : "") + (to < 0 ? text.slice(from).trimEnd() : `${text.slice(from, to)}…`);
}

/** The contents say in a reader's own words what each page answers. */
function questionsByPlace(pages: Page[]): Map<string | undefined, string> {
  const items = elementsOn(pages.filter(({ name }) => name === CONTENTS)).filter(({ tag }) => tag === "li");
  return rollup(
    items,
    (own) => textOf(own),
    ({ parts }) => elementsIn(parts).find(({ place }) => place)?.place,
  );
}

/** On the page of terms, each is in bold where it is defined. */
const termsDefinedIn = ({ place, parts }: Section): string =>
  place === "reference/terms"
    ? elementsIn(parts)
        .flatMap(({ tag, parts: term }) => (tag === "strong" ? textOf(term) : []))
        .join(" ")
    : "";

/** The sections that have all the words of a search, or else the most of them. The likeliest come first. */
export function findSections(pages: Page[], search: string): { found: FoundSection[]; hasAllWords: boolean } {
  const patterns = patternsOf(search);
  const expressions = patterns.map((pattern) => new RegExp(pattern, "gu"));
  const usesIn = (text: string): number[] => {
    const plain = folded(text);
    return expressions.map((expression) => plain.match(expression)?.length ?? 0);
  };
  const questions = questionsByPlace(pages);
  const scored = pages
    .filter(({ name }) => name !== CONTENTS)
    .flatMap((page) =>
      page.sections.map((section) => {
        const text = textOf(section.parts);
        const heading = `${section.title} ${questions.get(section.place) ?? ""} ${termsDefinedIn(section)}`;
        const [inText, inHeading, inTitle] = [text, heading, page.title].map(usesIn);
        const uses = inText.map((count, word) => count + IN_HEADING * inHeading[word] + IN_TITLE * inTitle[word]);
        // By logarithms, many uses of one word count for less than some of each.
        return { page, section, text, words: uses.filter(Boolean).length, score: sum(uses, Math.log1p) };
      }),
    );
  const isTechnical = ({ page }: { page: Page }): boolean => TECHNICAL.test(page.name);
  const mostIn = (some: typeof scored): number | undefined => max(some, ({ words }) => words);
  const least = mostIn(scored.filter((each) => !isTechnical(each))) || mostIn(scored) || Infinity;
  const best = sort(
    scored.filter(({ words }) => words >= least),
    isTechnical,
    ({ score }) => -score,
  );
  return {
    found: best
      .slice(0, MOST_FOUND)
      .map(({ page, section, text }) => ({ page, section, excerpt: excerptOf(text, patterns) })),
    hasAllWords: mostIn(scored) === patterns.length,
  };
}
