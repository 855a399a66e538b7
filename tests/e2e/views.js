import { SCREENS as RECORDS } from "../../src/session/screens.ts";

/** Routes with choices that are not the defaults. */
const CHOSEN = [
  "sort=-p&topic=9",
  "q=rail&columns=npmi,r,w&sort=npmi",
  "note=any",
  "view=topic&topic=30&order=-coherence",
  "view=topic&topic=30&rank=relevance&lambda=0.3",
  "view=topic&topic=30&rank=frex",
  "view=topic&topic=30&details=1&pairs=rank",
  "view=topic&topic=26&tab=pairs",
  "view=topic&topic=7&tab=documents&page=1&min=50",
  "view=topic&topic=7&tab=related",
  "view=topic&topic=19&tab=trend&by=r",
  "view=topic&topic=19&tab=trend&column=party",
  "view=charts&topic=9",
  "view=charts&measure=coherence&order=topic",
  "view=specialisation&topic=22",
  "view=scatter&x=tokens&y=p&log=x&ids=9,19,22",
  "view=map&colour=coherence",
  "view=trends&order=peak",
  "view=trends&lines=19,9&bands=1&split=party&where=year:1850..1950",
  "view=differences&topic=19",
  "view=differences&unit=work&within=decade:year&rows=5",
  "view=differences&column=year&a=..1900&b=1901..&clear=1",
  "view=tree&ids=9,19",
  "view=topic&topic=7&tab=documents&one=1",
  "view=words&find=silv",
  "view=word&word=mexico&within=38",
  "view=documents&find=panama",
  "view=document&document=3000",
  "view=work&document=3000&isolate=19",
  "view=word&word=war&page=2",
  "view=triage&topic=25",
  "view=stoplist",
  "view=train",
  "view=compare",
  "view=compare&tab=flow",
  "view=compare&tab=measures",
  "view=writeup",
  "view=tour",
  "view=topic&topic=39&step=3",
  "view=reference",
  "view=game&set=4&picks=3",
  "view=game&seed=5&picks=12&round=1",
  "view=game&seed=5&picks=0123450123&round=10",
];

const viewOf = (route) => new URLSearchParams(route).get("view") ?? "topics";

/** In the example these would fetch its other runs, so runs.spec.js has them. */
const OF_MANY_RUNS = ["runs", "sizes"];

/** A view that is not listed above comes with its defaults, so a new one is tested from the start. */
export const VIEWS = [
  ...Object.keys(RECORDS)
    .filter((view) => ![...CHOSEN.map(viewOf), ...OF_MANY_RUNS].includes(view))
    .map((view) => `view=${view}`),
  ...CHOSEN,
];

const screenOf = (route) => ["view", "tab"].map((key) => new URLSearchParams(route).get(key)).join();

/** One route for each view and tab, for the tests in which each costs a whole page load. */
export const SCREENS = VIEWS.filter(
  (route, index) => VIEWS.findLastIndex((other) => screenOf(other) === screenOf(route)) === index,
);

/** The same route for a model of twelve topics and 120 documents. */
export const forSmallModel = (route) =>
  route
    .replace(
      /\b(topic|isolate|within|ids|lines)=([\d,]+)/g,
      (_, key, ids) =>
        `${key}=${ids
          .split(",")
          .map((id) => id % 12)
          .join()}`,
    )
    .replace("document=3000", "document=3")
    .replace(/&page=\d+/, "");
