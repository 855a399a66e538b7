// A witness is one independent observation in a trend or a difference. It is a work where there are any, since passages
// of one work repeat each other, and else a document.
import { group, rollup, sort, sum } from "d3";
import type { Analysis } from "../measures/analysis.ts";
import { Sample } from "../measures/sample.ts";
import { membersByValue } from "../metadata/categories.ts";
import { joinedIn, worksOf, type Column } from "../metadata/columns.ts";
import { documentTitles, workTitles } from "../metadata/titles.ts";
import type { Works } from "../metadata/works.ts";
import { Unavailable } from "../model/errors.ts";
import type { Theta } from "../model/theta.ts";
import { readableName } from "../text/names.ts";
import { lacking, needTheta } from "./require.ts";
import type { Unit } from "./types.ts";

export interface Filtered {
  /** Conditions on metadata. */
  where?: string[];
}

/** A column's values, each with its documents. */
export const commonestValues = (column: Column, among?: number[]): [string, number[]][] =>
  sort(membersByValue(column, among), ([, documents]) => -documents.length);

/** A work's share of a topic is the mean of its passages', by their tokens if those are known. */
export const passageWeights =
  ({ documents: { lengths } }: Theta) =>
  (document: number): number =>
    lengths?.[document] ?? 1;

/** The part that each of one work's passages has in its share. */
export function partsOfWork(theta: Theta, passages: number[]): (document: number) => number {
  const weightOf = passageWeights(theta);
  const total = sum(passages, weightOf);
  return (document) => (total > 0 ? weightOf(document) / total : 1 / passages.length);
}

function needWholeShares(analysis: Analysis): Theta {
  const theta = needTheta(analysis);
  if (theta.documents.isClustered)
    throw new Unavailable(
      "This model only puts each document in one topic, so it has no shares. Choose the count of documents instead.",
    );
  if (!theta.documents.complete) throw lacking(analysis, "Taking the mean of shares", "allShares", "documents");
  return theta;
}

export class Witnesses {
  readonly unit: Unit;
  private readonly theta: Theta;
  private readonly works?: Works;

  constructor(private readonly analysis: Analysis) {
    this.theta = needWholeShares(analysis);
    this.works = worksOf(analysis);
    this.unit = this.works ? "work" : "document";
  }

  of(document: number): number {
    return this.works ? this.works.workOf[document] : document;
  }

  nameOf(witness: number): string {
    return this.works?.names[witness] ?? this.documentName(witness);
  }

  /** What the page calls it. */
  titleOf(witness: number): string {
    return workTitles(joinedIn(this.analysis))?.shown[witness] ?? this.documentTitle(witness);
  }

  documentTitle(document: number): string {
    return documentTitles(joinedIn(this.analysis))(document);
  }

  documentName(document: number): string {
    const { names, documents } = this.analysis.model;
    return readableName(names?.[document] || `Document ${documents!.numbers[document]}`);
  }

  /** The mean of the shares of the witnesses among some documents. */
  meanShares(documents: number[]): Float64Array {
    if (documents.length === 1) return this.theta.weightedSums(() => 1, documents);
    const works = rollup(
      documents,
      (passages) => partsOfWork(this.theta, passages),
      (document) => this.of(document),
    );
    return this.theta.weightedSums((document) => works.get(this.of(document))!(document) / works.size, documents);
  }

  /** The shares of the witnesses among some documents. A work counts with those of its passages that are there. */
  sample(documents: number[]): Sample {
    const sample = new Sample(this.theta.alpha.length);
    for (const [witness, passages] of group(documents, (document) => this.of(document)))
      sample.add(witness, this.meanShares(passages));
    return sample;
  }
}
