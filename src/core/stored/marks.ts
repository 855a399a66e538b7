// How topicscope's own formats are told from other files.

/** The id of the element in index.html that holds an exported page's project. */
export const EMBEDDED_ID = "embedded-model";
export const PAGE_TITLE = "<title>topicscope</title>";
/** A published folder keeps its decisions apart under this name, so that a blind link need not fetch them. */
export const PUBLISHED_DECISIONS = "decisions.topicscope";
export const MANIFEST = "topicscope.json";

/** A link's `data` is kept as a file that starts like this. */
export const LINK_MARK = "topicscope link\n";
export const LINK_NAME = "a link";

export const DATABASE = ["topicscope-studies", "records"] as const;

/** How the keys of all that is kept of one large source begin, be it pieces or tokens. */
export const largeKey = (source: string): string => `large ${source} `;
