import { listed } from "../text/counts.ts";

interface Reference {
  type: "article" | "inproceedings" | "misc";
  /** Each as “Surname, Given names”. */
  authors: string[];
  year: number;
  title: string;
  /** The journal, the proceedings, or how it was published. */
  within?: string;
  volume?: string;
  pages?: string;
  url?: string;
}

const REFERENCES = {
  blei2003: {
    type: "article",
    authors: ["Blei, David M.", "Ng, Andrew Y.", "Jordan, Michael I."],
    year: 2003,
    title: "Latent Dirichlet allocation",
    within: "Journal of Machine Learning Research",
    volume: "3",
    pages: "993–1022",
  },
  blei2007: {
    type: "article",
    authors: ["Blei, David M.", "Lafferty, John D."],
    year: 2007,
    title: "A correlated topic model of Science",
    within: "The Annals of Applied Statistics",
    volume: "1",
    pages: "17–35",
  },
  benjamini1995: {
    type: "article",
    authors: ["Benjamini, Yoav", "Hochberg, Yosef"],
    year: 1995,
    title: "Controlling the false discovery rate: A practical and powerful approach to multiple testing",
    within: "Journal of the Royal Statistical Society, Series B",
    volume: "57",
    pages: "289–300",
  },
  bouma2009: {
    type: "inproceedings",
    authors: ["Bouma, Gerlof"],
    year: 2009,
    title: "Normalized (pointwise) mutual information in collocation extraction",
    within: "Proceedings of the Biennial GSCL Conference",
    pages: "31–40",
  },
  fay1997: {
    type: "article",
    authors: ["Fay, Michael P.", "Feuer, Eric J."],
    year: 1997,
    title: "Confidence intervals for directly standardized rates: A method based on the gamma distribution",
    within: "Statistics in Medicine",
    volume: "16",
    pages: "791–801",
  },
  griffiths2004: {
    type: "article",
    authors: ["Griffiths, Thomas L.", "Steyvers, Mark"],
    year: 2004,
    title: "Finding scientific topics",
    within: "Proceedings of the National Academy of Sciences",
    volume: "101",
    pages: "5228–5235",
  },
  grootendorst2022: {
    type: "misc",
    authors: ["Grootendorst, Maarten"],
    year: 2022,
    title: "BERTopic: Neural topic modeling with a class-based TF-IDF procedure",
    within: "arXiv:2203.05794",
  },
  gruen2011: {
    type: "article",
    authors: ["Grün, Bettina", "Hornik, Kurt"],
    year: 2011,
    title: "topicmodels: An R package for fitting topic models",
    within: "Journal of Statistical Software",
    volume: "40",
    pages: "1–30",
  },
  hu2014: {
    type: "article",
    authors: ["Hu, Yuening", "Boyd-Graber, Jordan", "Satinoff, Brianna", "Smith, Alison"],
    year: 2014,
    title: "Interactive topic modeling",
    within: "Machine Learning",
    volume: "95",
    pages: "423–469",
  },
  krippendorff2011: {
    type: "misc",
    authors: ["Krippendorff, Klaus"],
    year: 2011,
    title: "Computing Krippendorff’s alpha-reliability",
    within: "Annenberg School for Communication, University of Pennsylvania",
  },
  lau2014: {
    type: "inproceedings",
    authors: ["Lau, Jey Han", "Newman, David", "Baldwin, Timothy"],
    year: 2014,
    title: "Machine reading tea leaves: Automatically evaluating topic coherence and topic model quality",
    within: "Proceedings of EACL",
    pages: "530–539",
  },
  mccallum2002: {
    type: "misc",
    authors: ["McCallum, Andrew K."],
    year: 2002,
    title: "MALLET: A machine learning for language toolkit",
    url: "http://mallet.cs.umass.edu",
  },
  mimno2011: {
    type: "inproceedings",
    authors: ["Mimno, David", "Wallach, Hanna M.", "Talley, Edmund", "Leenders, Miriam", "McCallum, Andrew"],
    year: 2011,
    title: "Optimizing semantic coherence in topic models",
    within: "Proceedings of EMNLP",
    pages: "262–272",
  },
  porter2001: {
    type: "misc",
    authors: ["Porter, Martin F."],
    year: 2001,
    title: "Snowball: A language for stemming algorithms",
    url: "https://snowballstem.org/texts/introduction.html",
  },
  roberts2019: {
    type: "article",
    authors: ["Roberts, Margaret E.", "Stewart, Brandon M.", "Tingley, Dustin"],
    year: 2019,
    title: "stm: An R package for structural topic models",
    within: "Journal of Statistical Software",
    volume: "91",
    pages: "1–40",
  },
  thompson2018: {
    type: "inproceedings",
    authors: ["Thompson, Laure", "Mimno, David"],
    year: 2018,
    title: "Authorless topic models: Biasing models away from known structure",
    within: "Proceedings of COLING",
    pages: "3903–3914",
  },
  weatherson2020: {
    type: "misc",
    authors: ["Weatherson, Brian"],
    year: 2020,
    title: "A History of Philosophy Journals, Volume 1: Evidence from Topic Modeling, 1876–2013",
    within: "Section 8.10, Raw Counts and Weighted Counts",
    url: "https://public.websites.umich.edu/~weath/lda/",
  },
} satisfies Record<string, Reference>;

export type ReferenceKey = keyof typeof REFERENCES;

export const isReferenceKey = (key: string): key is ReferenceKey => Object.hasOwn(REFERENCES, key);

const referenceOf = (key: ReferenceKey): Reference => REFERENCES[key];

/** As it stands in the text, without brackets. */
export function citation(key: ReferenceKey): string {
  const { authors, year } = referenceOf(key);
  const surnames = authors.map((author) => author.split(",")[0]);
  return `${surnames.length > 2 ? `${surnames[0]} et al.` : listed(surnames)} ${year}`;
}

export function fullReference(key: ReferenceKey): string {
  const { authors, year, title, within, volume, pages, url } = referenceOf(key);
  const names = authors.map((author) => author.replace(/(?<=,.*)(\p{Lu})\p{Ll}+/gu, "$1."));
  const place = [within, volume, pages].filter(Boolean).join(", ");
  return [`${listed(names)} (${year}).`, `${title}.`, place && `${place}.`, url].filter(Boolean).join(" ");
}

const PLACE_FIELDS = { article: "journal", inproceedings: "booktitle", misc: "howpublished" };

/** BibTeX itself reads only ASCII. */
const asAscii = (text: string): string => text.replaceAll("–", "--").replaceAll("’", "'").replaceAll("ü", '{\\"u}');

export function bibtex(key: ReferenceKey): string {
  const { type, authors, year, title, within, volume, pages, url } = referenceOf(key);
  const fields = {
    author: authors.join(" and "),
    year,
    title: `{${title}}`,
    [PLACE_FIELDS[type]]: within,
    volume,
    pages,
    url,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [`  ${name} = {${asAscii(String(value))}}`] : [],
  );
  return `@${type}{${key},\n${lines.join(",\n")}\n}\n`;
}
