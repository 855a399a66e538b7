// Adds students' codes to a run, and says what became of each.
import { groups } from "d3";
import { quote } from "../core/model/errors.ts";
import { pool, type HandIn } from "../core/model/handIn.ts";
import { readCodes, type Signed } from "../core/stored/code.ts";
import type { Change } from "../core/study/changes.ts";
import { apartFrom, gameTallies } from "../core/study/classWork.ts";
import type { PlacedRun } from "../core/study/study.ts";
import { ordinal } from "../core/text/numbers.ts";
import { counted, listed } from "../core/text/counts.ts";

/** What was pasted has no name. */
export interface CodeText {
  name?: string;
  text: string;
}

export interface Pooled {
  changes: Change[];
  added: number;
  problems: string[];
}

const namesOf = (handIns: HandIn[]): string => listed([...new Set(handIns.map(({ name }) => quote(name)))]);

interface Read {
  handIns: HandIn[];
  problems: string[];
}

/** The teacher's own work is no student's, whether it comes from this browser or from a copy that was saved in it. */
function studentsWork({ study, run }: PlacedRun, { formerCoders = [], ...handIn }: Signed): Read {
  const teacher = [study.coder, ...(study.formerCoders ?? [])];
  const whose = `The code of ${quote(handIn.name)}`;
  if (handIn.coder === study.coder)
    return { handIns: [], problems: [`${whose} was made in this browser. It is your own work, and does not count.`] };
  const isFromCopy = [handIn.coder, ...formerCoders].some((coder) => teacher.includes(coder));
  const { topics, same } = apartFrom(handIn.topics, run.own);
  if (!isFromCopy || same === 0) return { handIns: [handIn], problems: [] };
  return {
    handIns: [{ ...handIn, topics }],
    problems: [
      `${whose} goes on from your own saved copy. What it repeats of your decisions, on ${counted(same, "topic")}, does not count.`,
    ],
  };
}

/** Names those who have no answer in the game that most of the class played. */
function otherGames(all: HandIn[], added: HandIn[]): string[] {
  const [usual, ...others] = gameTallies(all);
  return others.flatMap(({ title, players }) => {
    const strays = players.filter((each) => !usual.players.includes(each));
    const isNews = strays.length > 0 && [...strays, ...usual.players].some((each) => added.includes(each));
    return isNews ? `${namesOf(strays)} played ${title}, and not ${usual.title}. Each game is counted apart.` : [];
  });
}

function readText({ name, text }: CodeText, placed: PlacedRun): Read {
  const { codes, otherLines } = readCodes(text, placed.run.fingerprints);
  const problems = codes.flatMap((code, index) => {
    if ("handIn" in code) return [];
    if (code.fault === "other model") return [`The code of ${quote(code.name)} is for another model or run.`];
    const which = codes.length > 1 ? `The ${ordinal(index + 1)} code` : "The code";
    return [`${which}${name ? ` in ${name}` : ""} was cut short or altered. Ask for it again.`];
  });
  if (name && codes.length === 0) problems.push(`${name} holds no code.`);
  if (!name && otherLines.length > 0)
    problems.push(`${counted(otherLines.length, "line")} held no code, such as ${quote(otherLines[0])}.`);
  const work = codes.flatMap((code) => ("handIn" in code ? [studentsWork(placed, code.handIn)] : []));
  return {
    handIns: work.flatMap(({ handIns }) => handIns),
    problems: [...problems, ...work.flatMap((each) => each.problems)],
  };
}

export function poolCodes({ study, run }: PlacedRun, texts: CodeText[]): Pooled {
  const read = texts.map((text) => readText(text, { study, run }));
  const { added, repeated } = pool(
    run.handIns,
    read.flatMap(({ handIns }) => handIns),
  );
  const problems = read.flatMap((each) => each.problems);
  if (repeated.length > 0)
    problems.push(`${namesOf(repeated)} handed in more than once. Only the latest code of each counts.`);
  const namesakes = groups([...run.handIns, ...added], ({ name }) => name.toLowerCase()).flatMap(([, alike]) =>
    new Set(alike.map(({ coder }) => coder)).size > 1 ? alike.filter((each) => added.includes(each)) : [],
  );
  if (namesakes.length > 0)
    problems.push(
      `${namesOf(namesakes)} came from more than one browser. All count, so remove any that is the same student twice.`,
    );
  problems.push(...otherGames(pool([], [...run.handIns, ...added]).added, added));
  const changes: Change[] = [{ type: "pool", study: study.id, run: run.id, add: added, remove: [] }];
  return { changes: added.length > 0 ? changes : [], added: added.length, problems };
}
