// Takes from an open run all that its repairs need, as a value that can be sent to another thread.
import { range } from "d3";
import { adviceFor } from "../measures/advice.ts";
import type { Analysis } from "../measures/analysis.ts";
import { categoriesOf } from "../metadata/categories.ts";
import { columnNamed, worksOf } from "../metadata/columns.ts";
import { indexByNumber } from "../model/theta.ts";
import { InputError, quote, Unavailable } from "../model/errors.ts";
import { checkLimit } from "../model/limits.ts";
import type { Lineage, Repair } from "../model/repairs.ts";
import type { WorkRule } from "../model/settings.ts";
import type { Training } from "../model/training.ts";
import type { Model } from "../model/contents.ts";
import { corpusOfState } from "../train/trainingCorpus.ts";
import { checkRepairs } from "./checkRepairs.ts";
import type { State } from "./draft.ts";

/** What the words are thinned by. */
export interface Grouping {
  /** Without it, the groups are the works. */
  column?: string;
  works?: WorkRule;
  /** For each document. One that has no value is in no group, which is -1. */
  groupOf: Int32Array;
}

export interface Parent extends State {
  groupings: Grouping[];
  hadNoPriors: boolean;
  /** Of the run that was first fitted, if that was done here. */
  training?: Training;
  lineage: Lineage;
}

function idsOfTokens({ tokens, topicIds }: Model): Uint16Array {
  const { blocks, offsets } = tokens!;
  const ids = new Uint16Array(offsets.at(-1)!);
  for (const { firstDocument, topics } of blocks) {
    const start = offsets[firstDocument];
    for (let at = 0; at < topics.length; at++) ids[start + at] = topicIds[topics[at]];
  }
  return ids;
}

function labelsOf(analysis: Analysis, column: string): string[] {
  try {
    return categoriesOf(columnNamed(analysis, column)).labels;
  } catch (error) {
    throw error instanceof Unavailable ? new InputError(error.message) : error;
  }
}

export function groupingOf(analysis: Analysis, column?: string): Grouping {
  if (column === undefined) {
    const works = worksOf(analysis);
    if (!works || works.names.length < 2)
      throw new InputError(
        "The documents are not passages of two or more works. Thin by a column of metadata instead.",
      );
    return { works: works.rule, groupOf: Int32Array.from(works.workOf) };
  }
  const labels = labelsOf(analysis, column);
  const groups = new Map([...new Set(labels.filter(Boolean))].map((label, group) => [label, group]));
  if (groups.size < 2) throw new InputError(`Thinning needs two or more values, and ${quote(column)} has fewer.`);
  return { column, groupOf: Int32Array.from(labels, (label) => groups.get(label) ?? -1) };
}

/** The groups of a descendant's documents, which may be fewer. */
export function groupsIn(numbers: Uint32Array, { given }: Analysis, { groupOf }: Grouping): Int32Array {
  const indexOf = indexByNumber(given.documents!);
  return Int32Array.from(numbers, (number) => groupOf[indexOf.get(number)!]);
}

/** Throws an `InputError` if one of the repairs cannot be done. */
export function parentOf(analysis: Analysis, repairs: Repair[]): Parent {
  const { given } = analysis;
  const { topicIds, tokens, training } = given;
  if (!tokens) throw new InputError(`A repair needs ${adviceFor(given).state}.`);
  checkLimit("trainedTokens", tokens.offsets.at(-1)!);
  const alpha = new Float64Array(Math.max(...topicIds, ...(given.lineage?.retired ?? [])) + 1);
  topicIds.forEach((id, topic) => (alpha[id] = analysis.alpha![topic]));
  const live = new Set(topicIds);
  const parent: Parent = {
    corpus: corpusOfState(given),
    topics: idsOfTokens(given),
    priors: { alpha, beta: analysis.beta! },
    ids: topicIds,
    groupings: repairs.flatMap((repair) => (repair.kind === "thin" ? groupingOf(analysis, repair.column) : [])),
    hadNoPriors: analysis.supplied.length > 0,
    training,
    lineage: {
      ...(given.lineage ?? { firstTopics: topicIds.length, rounds: [] }),
      retired: range(alpha.length).filter((id) => !live.has(id)),
    },
  };
  checkRepairs(parent, repairs);
  return parent;
}
