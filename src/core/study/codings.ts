// Other people's decisions stay apart from the user's own. They show where the user has none, until they are accepted.
import { greatest } from "d3";
import {
  editTopics,
  FIELDS,
  NO_DECISIONS,
  overlay,
  someFields,
  type Coding,
  type Decisions,
  type Field,
  type TopicDecisions,
} from "../model/decisions.ts";
import { independentVerdicts, verdictsIn } from "../model/independence.ts";
import { memo } from "../model/memo.ts";
import { hash } from "../text/hash.ts";
import type { Change } from "./changes.ts";
import { holdsOthersVerdicts, isOwnCopy } from "./freezing.ts";
import { isOwnCoding, type PlacedRun, type ReceivedCoding, type Run, type RunId, type Study } from "./study.ts";

export const fieldKey = (topic: string, field: Field): string => `${topic} ${field}`;

/** Those that are filled in or cleared. */
const fieldsOf = (topics: TopicDecisions): { topic: string; field: Field; value: string }[] =>
  Object.entries(topics).flatMap(([topic, decision]) =>
    FIELDS.flatMap((field) => (decision[field] === undefined ? [] : [{ topic, field, value: decision[field] }])),
  );

/** Of each coder's, the newest. Files of labels have no date, and there the one that was opened last stands for it. */
function newest(received: ReceivedCoding[]): ReceivedCoding[] {
  const newestOf = (coder: string): ReceivedCoding | undefined =>
    greatest(received.filter((each) => each.coder === coder).reverse(), ({ made = 0 }) => made);
  return received.filter((coding) => !coding.coder || newestOf(coding.coder) === coding);
}

/** Those that show. */
export const currentCodings = ({ received }: Run): ReceivedCoding[] =>
  newest(received.filter(({ isSealed }) => !isSealed));

export const sealedCodings = ({ received }: Run): ReceivedCoding[] =>
  newest(received).filter(({ isSealed }) => isSealed);

const together = (codings: Decisions[]): Decisions => codings.reduce(overlay, NO_DECISIONS);

function stoplistOf({ stoplist: decided, runs }: Study): string[] {
  const own = new Map(decided);
  const received = runs.flatMap(currentCodings).flatMap(({ stoplist }) => stoplist);
  return [...new Set([...received, ...own.keys()])].filter((word) => own.get(word) ?? true);
}

const shownIn = memo((study: Study) => {
  const stoplist = stoplistOf(study);
  const shown = study.runs.map((run): [RunId, Decisions] => [
    run.id,
    { topics: editTopics(together(currentCodings(run)).topics, run.own), stoplist },
  ]);
  return new Map(shown);
});

/** What the page shows: the user's own decisions, over those that were received. */
export const shownDecisions = ({ study, run }: PlacedRun): Decisions => shownIn(study).get(run.id)!;

/** What shows without being the user's own. */
export function unaccepted({ study, run }: PlacedRun): Decisions {
  const { topics, stoplist } = shownDecisions({ study, run });
  const own = new Map(study.stoplist);
  const sent = new Set(currentCodings(run).flatMap((coding) => coding.stoplist));
  return {
    topics: someFields(topics, (id, field) => topics[id][field] && run.own[id]?.[field] === undefined),
    stoplist: stoplist.filter((word) => sent.has(word) && !own.has(word)),
  };
}

interface Difference {
  topic: string;
  field: Field;
  /** Blank if the user cleared it, and absent if they never set it. */
  own?: string;
  /** The values that differ from it, the latest last. A blank one was cleared. */
  others: { coding: ReceivedCoding; value: string }[];
}

/** The differences that the user has yet to settle, by topic. */
export function openDifferences(run: Run): Difference[] {
  const codings = currentCodings(run);
  const differences = run.disputed.flatMap((key): Difference[] => {
    const [topic, field] = key.split(" ") as [string, Field];
    const own = run.own[topic]?.[field];
    const values = new Map(codings.map((coding) => [coding.topics[topic]?.[field], coding]));
    const others = [...values].flatMap(([value, coding]) =>
      value !== undefined && value !== own ? [{ coding, value }] : [],
    );
    return others.length + Number(own !== undefined) > 1 ? [{ topic, field, own, others }] : [];
  });
  return differences.sort(
    (a, b) => Number(a.topic) - Number(b.topic) || FIELDS.indexOf(a.field) - FIELDS.indexOf(b.field),
  );
}

function identified(coding: Coding): ReceivedCoding {
  const said = Object.entries(coding.topics).map(([topic, decision]) => [
    topic,
    // A blank theme is left out, so that codings keep the ids that they were stored with.
    FIELDS.filter((field) => field !== "theme" || decision.theme).map((field) => decision[field]),
  ]);
  return {
    ...coding,
    id: hash(JSON.stringify([coding.coder, said, coding.stoplist, ...(coding.author ? [coding.author] : [])])),
  };
}

/** Marks the copies of the user's own work. A coder's verdicts stay sealed while they would lead the user's own. */
function classified(placed: PlacedRun, codings: Coding[], isCoders: boolean): Coding[] {
  const { study, run } = placed;
  const known = codings.map((coding): Coding => {
    if (isOwnCoding(study, coding)) return coding;
    const earlier = currentCodings(run).find(({ coder }) => coder && coder === coding.coder);
    return {
      ...coding,
      ...(earlier && { earlierVerdicts: { ...coding.earlierVerdicts, ...independentVerdicts(earlier) } }),
      ...(isOwnCopy(placed, coding) && { isCopy: true }),
    };
  });
  const isWaiting = sealedCodings(run).length > 0;
  const wouldLead = (coding: Coding): boolean =>
    isWaiting || (isCoders && Object.keys(verdictsIn(coding)).some((id) => !run.own[id]?.verdict));
  const others = known.filter((coding) => holdsOthersVerdicts(study, coding));
  const sealed = !run.frozen && others.some(wouldLead) ? others : [];
  return known.map((coding) => (sealed.includes(coding) ? { ...coding, isSealed: true } : coding));
}

/**
 * The changes that file what one link or file brought, its sender's own coding last.
 * Only a value that never came before can open a difference, so what was settled stays settled.
 * `isCoders` says that it comes from someone who judges the same topics, and not from someone who shows their work.
 */
export function receive(placed: PlacedRun, codings: Coding[], isCoders = Boolean(placed.run.awaitsCoder)): Change[] {
  const { study, run } = placed;
  const place = { study: study.id, run: run.id };
  const isOutdated = ({ coder, made = 0 }: Coding): boolean =>
    coder !== undefined && run.received.some((known) => known.coder === coder && (known.made ?? 0) >= made);
  const shown = shownDecisions(placed).topics;
  const saysAnything = (coding: Coding): boolean =>
    coding.stoplist.length > 0 ||
    fieldsOf(coding.topics).some(
      ({ topic, field, value }) =>
        value || shown[topic]?.[field] || codings.some(({ topics }) => topics[topic]?.[field]),
    );
  const isNeeded = (coding: Coding, index: number): boolean =>
    index < codings.length - 1
      ? !isOutdated(coding) && saysAnything(coding)
      : saysAnything(coding) || run.received.some(({ coder }) => coder && coder === coding.coder);
  const said = ({ from, topics, firstVerdicts }: Coding): string => JSON.stringify([from, topics, firstVerdicts]);
  const isRepeated = (coding: Coding): boolean =>
    Boolean(coding.coder?.startsWith("file ")) && newest(run.received).some((known) => said(known) === said(coding));
  const fresh = codings.filter(isNeeded).filter((coding) => !isRepeated(coding));
  const arriving = classified(placed, fresh, isCoders).map(identified);
  const senders = new Set(arriving.map(({ coder }) => coder));
  const staying = currentCodings(run).filter(({ coder }) => !coder || !senders.has(coder));
  const before = editTopics(together(staying).topics, run.own);
  // The user's own earlier decisions may come back within another person's project.
  const theirs = arriving.filter(
    (coding, index) =>
      !coding.isSealed && !isSuperseded(run, coding) && (!isOwnCoding(study, coding) || index === arriving.length - 1),
  );
  const add = fieldsOf(together(theirs).topics)
    .filter(({ topic, field, value }) => (before[topic]?.[field] ?? value) !== value)
    .filter(
      ({ topic, field, value }) =>
        !run.received.some(({ topics, isSealed }) => !isSealed && topics[topic]?.[field] === value),
    )
    .map(({ topic, field }) => fieldKey(topic, field));
  const latest = run.received.slice(run.received.length - arriving.length);
  if (arriving.every(({ id, made = 0 }, index) => id === latest[index]?.id && made <= (latest[index].made ?? 0)))
    return [];
  // What was said again later must not be dated back.
  const dated = (coding: ReceivedCoding): ReceivedCoding =>
    run.received.find(({ id, made = 0 }) => id === coding.id && made > (coding.made ?? 0)) ?? coding;
  return [
    ...arriving.map((coding): Change => ({ ...place, type: "put-coding", coding: dated(coding) })),
    { ...place, type: "dispute", add, remove: [] },
  ];
}

/** A short link has only some of its sender's decisions, so it takes away none that came before. */
export function receiveExcerpt(placed: PlacedRun, excerpts: Coding[]): Change[] {
  const completed = excerpts.map((excerpt): Coding => {
    const known = newest(placed.run.received).find(({ coder }) => coder && coder === excerpt.coder);
    const [older, newer] = isSuperseded(placed.run, excerpt) ? [excerpt, known!] : [known, excerpt];
    return {
      ...older,
      ...newer,
      firstVerdicts: { ...older?.firstVerdicts, ...newer.firstVerdicts },
      ...overlay(older ?? NO_DECISIONS, newer),
    };
  });
  return receive(placed, completed);
}

/** The changes that take decisions from another person or another run. Such verdicts are not independent. */
export function borrow({ study, run }: PlacedRun, topics: TopicDecisions): Change[] {
  const place = { study: study.id, run: run.id };
  const first = Object.keys(verdictsIn({ topics })).map(
    (id) => [id, run.firstVerdicts[id] ?? run.own[id]?.verdict ?? ""] as const,
  );
  return [
    { ...place, type: "borrow", first: Object.fromEntries(first) },
    { ...place, type: "decide", topics },
  ];
}

/** Makes the given values the user's own, and closes the differences on them and on `kept`. */
export function accept(
  { study, run }: PlacedRun,
  { topics, stoplist }: Decisions,
  kept: Pick<Difference, "topic" | "field">[] = [],
): Change[] {
  const place = { study: study.id, run: run.id };
  const settled = [...fieldsOf(topics), ...kept].map(({ topic, field }) => fieldKey(topic, field));
  const changes: Change[] = [{ ...place, type: "dispute", add: [], remove: settled }];
  if (Object.keys(topics).length > 0) {
    const others = othersCodings({ study, run });
    const taken = someFields(topics, (id, field) =>
      others.some((coding) => topics[id][field] && coding.topics[id]?.[field] === topics[id][field]),
    );
    const accepted = editTopics(run.accepted ?? {}, taken);
    changes.push(...borrow({ study, run }, topics), { ...place, type: "set-run", fields: { accepted } });
  }
  if (stoplist.length > 0) changes.push({ study: study.id, type: "stop", words: stoplist.map((word) => [word, true]) });
  return changes;
}

/** The user's own earlier decisions come back in their own links and in other people's projects. */
export const othersCodings = ({ study, run }: PlacedRun): ReceivedCoding[] =>
  currentCodings(run).filter((coding) => !isOwnCoding(study, coding));

/** The user's own decisions: those that they made or accepted, and none that they only received. */
export function ownDecisions({ study, run }: PlacedRun): Decisions {
  // Their own that came back in a link or a project, from another browser.
  const returned = together(currentCodings(run).filter((coding) => isOwnCoding(study, coding)));
  const decided = new Map(study.stoplist);
  return {
    topics: editTopics(returned.topics, run.own),
    stoplist: [...new Set([...returned.stoplist, ...decided.keys()])].filter((word) => decided.get(word) ?? true),
  };
}

/** Whether a later version from the same person has been opened before. */
const isSuperseded = ({ received }: Run, { coder, made = Infinity }: Coding): boolean =>
  received.some((other) => coder !== undefined && other.coder === coder && (other.made ?? 0) > made);
