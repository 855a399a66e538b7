import { adviceFor, type Advice } from "../measures/advice.ts";
import type { Analysis } from "../measures/analysis.ts";
import { Unavailable, type Content } from "../model/errors.ts";
import type { Phi } from "../model/phi.ts";
import type { Theta } from "../model/theta.ts";
import type { Tokens } from "../model/contents.ts";

function required<T>(value: T | undefined, reason: string): T {
  if (value === undefined) throw new Unavailable(reason);
  return value;
}

/** What is thrown when the files lack something. It names those that would help. */
export const lacking = ({ given }: Analysis, subject: string, want: keyof Advice, ...needs: Content[]): Unavailable =>
  new Unavailable(`${subject} needs ${adviceFor(given)[want]}.`, ...needs);

export function needTheta(analysis: Analysis): Theta {
  if (!analysis.theta) throw lacking(analysis, "Showing the documents", "documents", "documents");
  return analysis.theta;
}

export function needShares(analysis: Analysis): Theta {
  const theta = needTheta(analysis);
  return required(
    theta.documents.isClustered ? undefined : theta,
    "This needs the documents' shares, and this model only puts each document in one topic.",
  );
}

export function needPhi(analysis: Analysis): Phi {
  if (!analysis.phi) throw lacking(analysis, "Weighing every word in every topic", "wordWeights", "words");
  return analysis.phi;
}

export function needCounts(analysis: Analysis): Phi {
  if (analysis.phi?.words.kind !== "counts") throw lacking(analysis, "Counting words", "wordCounts", "words");
  return analysis.phi;
}

export function needTokens(analysis: Analysis): Tokens {
  if (!analysis.model.tokens) throw lacking(analysis, "Counting the documents’ tokens", "tokens", "tokens");
  return analysis.model.tokens;
}

export function topicIndex({ model }: Analysis, id: number): number {
  const index = model.topicIds.indexOf(id);
  return required(index < 0 ? undefined : index, `This model has no topic ${id}.`);
}
