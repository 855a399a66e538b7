import { group } from "d3";
import { reportedScores } from "../measures/recorded.ts";
import { isEmpty, renumbered, withoutBlanks, type Coding } from "../model/decisions.ts";
import { InputError, quote } from "../model/errors.ts";
import { wordLists } from "../model/ranking.ts";
import type { Model, Part } from "../model/contents.ts";
import { baseName } from "../text/paths.ts";
import { asInXml } from "../text/xml.ts";

const ADVICE = "To move labels from another run, open both under Compare.";

const byFile = (file: string) => ({ from: baseName(file), coder: `file ${file}` });

/** The decisions in a file of labels, once it is clear that they are about this model's topics. */
export function labelsFor(model: Model, { file, decisions, firstVerdicts, labelledWords = {} }: Part): Coding {
  const ids = Object.keys(decisions!.topics);
  const unknown = ids.find((id) => !model.topicIds.includes(Number(id)));
  if (unknown && model.lineage?.retired.includes(Number(unknown)))
    throw new InputError(`It labels topic ${unknown}, which a repair retired. ${ADVICE}`, { file });
  if (unknown) {
    const known = `${model.topicIds[0]} to ${model.topicIds.at(-1)}`;
    throw new InputError(`It labels topic ${unknown}, but this model's topics are ${known}. ${ADVICE}`, { file });
  }
  const lists = wordLists({ ...model, reported: reportedScores(model, model.recordings[0]) }, 1);
  const worded = ids.filter((id) => labelledWords[id]);
  const unlike = worded.filter((id) => {
    const [first = ""] = lists?.[model.topicIds.indexOf(Number(id))] ?? [];
    return !asInXml(labelledWords[id]).includes(asInXml(first));
  });
  if (2 * unlike.length > worded.length) {
    const found = `Its topic ${unlike[0]} has the words ${quote(labelledWords[unlike[0]])}, and this model's has others.`;
    throw new InputError(`${found} ${ADVICE}`, { file });
  }
  return { ...withoutBlanks(decisions!), ...(firstVerdicts && { firstVerdicts }), ...byFile(file) };
}

/** The names that a tool gave its topics, or that its user did. */
export function codingsIn(parts: Part[], firstTopic: number): Coding[] {
  const codings = parts.flatMap(({ file, decisions, topicIds }) =>
    decisions ? { ...renumbered(withoutBlanks(decisions), firstTopic - topicIds![0]), ...byFile(file) } : [],
  );
  const alike = group(codings, ({ topics }) => JSON.stringify(topics));
  return Array.from(alike.values(), ([first]) => first).filter((coding) => !isEmpty(coding));
}
