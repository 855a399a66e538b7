// One record for each view. The menu, the slides, the link to the manual and what a shared address holds all follow from it.

export const SECTIONS = ["Topics", "Charts", "Corpus", "Runs", "Write-up"] as const;

/** A view's own keys in the route, by what they may give away. A key that is not listed is left out of all that is shared. */
export type ViewKeys = {
  /** Numbers, switches, measures and words of the vocabulary. */
  plain?: string[];
  /** Names of columns of the metadata, which may hold the name of a file. */
  columns?: string[];
  /** Values of the metadata. */
  values?: string[];
  /** Searches in the documents. */
  searches?: string[];
  /** Answers in the game. */
  answers?: string[];
};

export interface Screen {
  name: string;
  /** Within src/views, and without its ending. The name ends in `View`, and the default export draws the view. */
  file: string;
  /** Its page in docs/ and, after a colon, the anchor of a heading there. */
  manual: string;
  section?: (typeof SECTIONS)[number] | "Learn";
  /** The tab that it belongs to, if it has none of its own. */
  under?: string;
  keys?: ViewKeys;
  /** Whether it takes its topics in the table's order, or goes by the table's filters as well. */
  rows?: "sorted" | "filtered";
  /** Its place among the views that the arrow keys lead through on a projector. */
  slide?: number;
  /** It has so little on it that a projector can show it larger than others. */
  isSparse?: boolean;
  /** It is always about single topics, although its section can be shown by theme. */
  isByTopic?: boolean;
  /** It can have a short link, which calls it this. Views that show the same results have one name there. */
  shortAs?: string;
  /** It may name groups of documents, so Share offers to include their names. */
  namesGroups?: boolean;
  /** It works even with the few results of a short link. */
  needsNoResults?: boolean;
}

const TOPIC: Screen = {
  name: "Topic",
  file: "topic/TopicView",
  manual: "how-to/judge-topics:read-a-topic",
  section: "Topics",
  shortAs: "topic",
  under: "topics",
  keys: {
    plain: "tab pairs show details rank lambda order page min bin one by bins from".split(" "),
    columns: ["column"],
  },
  rows: "filtered",
  namesGroups: true,
};

const CHARTS: Screen = {
  name: "Sorted charts",
  file: "charts/ChartsView",
  manual: "how-to/judge-topics:see-all-topics-in-charts",
  section: "Charts",
  shortAs: "charts",
  keys: { plain: ["measure", "order", "colour"] },
};

/** A document's page has the keys of its list too, and steps through that. */
const LIST_KEYS = {
  plain: ["bins", "bin", "rankBy", "one", "page"],
  columns: ["column", "split"],
  values: ["line"],
  searches: ["find"],
};

/** By the `view` of the route, in the menu's order. */
export const SCREENS: Record<string, Screen> = {
  topics: {
    name: "Topics",
    file: "topics/TopicsView",
    manual: "how-to/judge-topics:find-the-topics-that-need-a-look",
    section: "Topics",
    shortAs: "topics",
    rows: "filtered",
    slide: 1,
  },
  topic: TOPIC,
  triage: { ...TOPIC, name: "Triage", manual: "how-to/judge-topics:decide", isByTopic: true },
  charts: { ...CHARTS, slide: 2 },
  specialisation: { ...CHARTS, under: "charts" },
  scatter: {
    name: "Scatter",
    file: "charts/ScatterView",
    manual: "how-to/judge-topics:see-all-topics-in-charts",
    section: "Charts",
    shortAs: "scatter",
    keys: { plain: ["x", "y", "log", "colour"] },
    rows: "sorted",
    slide: 3,
  },
  map: {
    name: "Map",
    file: "charts/MapView",
    manual: "how-to/judge-topics:see-all-topics-in-charts",
    section: "Charts",
    shortAs: "map",
    keys: { plain: ["colour"] },
    slide: 4,
  },
  tree: {
    name: "Tree",
    file: "charts/TreeView",
    manual: "how-to/make-a-claim:group-topics-into-themes",
    section: "Charts",
    shortAs: "tree",
    isByTopic: true,
  },
  documents: {
    name: "Documents",
    file: "corpus/DocumentsView",
    manual: "how-to/explore-the-corpus:search-the-documents",
    section: "Corpus",
    keys: LIST_KEYS,
    slide: 6,
    namesGroups: true,
  },
  document: {
    name: "Document",
    file: "corpus/DocumentView",
    manual: "how-to/explore-the-corpus:read-a-document",
    section: "Corpus",
    under: "documents",
    keys: { ...LIST_KEYS, plain: [...LIST_KEYS.plain, "document", "isolate", "min", "band", "word", "within", "work"] },
    namesGroups: true,
  },
  work: {
    name: "Work",
    file: "corpus/WorkView",
    manual: "how-to/explore-the-corpus:follow-a-whole-work",
    section: "Corpus",
    under: "documents",
    keys: { plain: ["document", "isolate", "page"] },
  },
  words: {
    name: "Words",
    file: "corpus/WordsView",
    manual: "how-to/explore-the-corpus:look-up-a-word",
    section: "Corpus",
    keys: { plain: ["find"] },
    slide: 7,
  },
  word: {
    name: "Word",
    file: "corpus/WordView",
    manual: "how-to/explore-the-corpus:look-up-a-word",
    section: "Corpus",
    shortAs: "word",
    under: "words",
    keys: { plain: ["word", "within", "order", "page"] },
  },
  trends: {
    name: "Trends",
    file: "corpus/TrendsView",
    manual: "how-to/make-a-claim:show-a-trend",
    section: "Corpus",
    shortAs: "trends",
    keys: {
      plain: ["by", "bins", "scale", "order", "lines", "dots", "bands", "clear", "rows"],
      columns: ["column", "split"],
    },
    slide: 5,
    namesGroups: true,
  },
  differences: {
    name: "Differences",
    file: "corpus/DifferencesView",
    manual: "how-to/make-a-claim:compare-two-groups",
    section: "Corpus",
    shortAs: "differences",
    keys: { plain: ["clear", "rows"], columns: ["column", "unit", "within"], values: ["a", "b"] },
    namesGroups: true,
  },
  runs: {
    name: "All runs",
    file: "runs/RunsView",
    manual: "how-to/compare-runs:choose-a-run",
    section: "Runs",
    keys: { plain: ["order"] },
  },
  sizes: {
    name: "Across sizes",
    file: "runs/SizesView",
    manual: "how-to/compare-runs:choose-a-size",
    section: "Runs",
  },
  compare: {
    name: "Compare",
    file: "compare/CompareView",
    manual: "how-to/compare-runs:compare-two-runs",
    section: "Runs",
    keys: { plain: ["tab", "changes", "order"] },
  },
  stoplist: {
    name: "Stoplist",
    file: "decide/StoplistView",
    manual: "how-to/train:improve-the-stoplist",
    section: "Runs",
  },
  train: { name: "Train", file: "train/TrainView", manual: "how-to/train:train-again", section: "Runs" },
  writeup: {
    name: "Methods and files",
    file: "decide/WriteUpView",
    manual: "how-to/write-up",
    section: "Write-up",
    keys: {
      plain: ["claims", "by", "bins", "bands"],
      columns: ["column", "unit", "within", "split"],
      values: ["a", "b"],
    },
    rows: "filtered",
  },
  decisions: {
    name: "Coders",
    file: "decide/DecisionsView",
    manual: "how-to/work-with-coders",
    section: "Write-up",
    needsNoResults: true,
  },
  tour: { name: "Tour", file: "learn/TourView", manual: "how-to/teach:the-tour-and-the-game", section: "Learn" },
  reference: {
    name: "Reference",
    file: "learn/ReferenceView",
    manual: "reference/measures",
    section: "Learn",
    keys: { plain: ["measure"] },
    slide: 8,
    isSparse: true,
  },
  game: {
    name: "Game",
    file: "learn/GameView",
    manual: "how-to/teach:the-tour-and-the-game",
    section: "Learn",
    shortAs: "game",
    keys: { plain: ["set", "seed"], answers: ["picks", "round"] },
    slide: 9,
    isSparse: true,
  },
  handin: {
    name: "Hand in",
    file: "learn/HandInView",
    manual: "how-to/teach:collect-the-classs-work",
    section: "Learn",
    needsNoResults: true,
  },
  class: {
    name: "Class",
    file: "learn/ClassView",
    manual: "how-to/teach:collect-the-classs-work",
    section: "Learn",
    keys: { plain: ["part", "order", "by"] },
    isSparse: true,
  },
  files: {
    name: "Files",
    file: "files/FilesView",
    manual: "how-to/open-a-model:check-how-your-files-were-read",
    needsNoResults: true,
  },
};

/** An address may name anything. */
export const screenOf = (view: string): Screen | undefined =>
  Object.hasOwn(SCREENS, view) ? SCREENS[view] : undefined;

export const tabsOf = (section: Screen["section"]): string[] =>
  Object.keys(SCREENS).filter((view) => SCREENS[view].section === section && !SCREENS[view].under);

export const canBeByTheme = ({ section, isByTopic }: Screen): boolean =>
  !isByTopic && (section === "Topics" || section === "Charts" || section === "Corpus");
