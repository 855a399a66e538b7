import { assumedMeasures } from "../../core/answers/summary.ts";
import { formatValue, MEASURE, MEASURES, valueOf, whatAdds, whyUndefined } from "../../core/measures/list.ts";
import type { TopicRow } from "../../core/model/results.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import type { Cell } from "../../core/text/csv.ts";
import { linkTo, useChoice } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Select } from "../../ui/controls.tsx";
import { Formula } from "../../ui/Formula.tsx";
import { topicLink } from "./namedLinks.tsx";

const WORST_FIRST: Partial<Record<MeasureKey, string>> = {
  "token-doc-diff": "-token-doc-diff",
  exclusivity: "exclusivity",
  "word-length": "word-length",
};

/** Where the value comes from: the words that it adds up, worst first, or else its pairs or documents. */
export function evidenceLink(topic: number, key: MeasureKey) {
  const { evidence } = MEASURE[key];
  const order = WORST_FIRST[key];
  return topicLink(topic, evidence === "words" ? { order, show: key } : { tab: evidence });
}

export function MeasureHelp({ measure }: { measure: MeasureKey }) {
  const { available, facts, advice } = useSummary();
  const { name, reading, formula, symbols, credit } = MEASURE[measure];
  return (
    <div className="help-text">
      <strong>{name}</strong>
      <p>{reading}</p>
      <Formula tex={formula} />
      <p className="soft">{symbols}</p>
      {!available.includes(measure) && <p>It needs {whatAdds(measure, advice)}.</p>}
      {assumedMeasures(facts).includes(measure) && (
        <p>* It rests on priors that the file lacks, and that were assumed.</p>
      )}
      <p className="soft">
        <code>{measure}</code> · {credit} · <a {...linkTo({ view: "charts", measure })}>Chart</a> ·{" "}
        <a {...linkTo({ view: "reference", measure })}>Worked example</a>
      </p>
    </div>
  );
}

export const NotDefined = ({ topic, measure }: { topic: TopicRow; measure: MeasureKey }) => (
  <span className="not-defined" title={`Not defined: ${whyUndefined(topic, measure)}`}>
    not defined
  </span>
);

export function valueText(topic: TopicRow, key: MeasureKey): string {
  const value = valueOf(topic, key);
  return value === undefined ? "not defined" : formatValue(key, value);
}

/** The measure that the route names, or else the first of those preferred that the files give. */
export function useMeasure(param: string, preferred: MeasureKey[]): MeasureKey {
  const { available } = useSummary();
  const usual = [...preferred.filter((key) => available.includes(key)), ...available];
  return useChoice(param, [...usual, ...preferred, ...MEASURES.map(({ key }) => key)]);
}

interface SelectProps {
  label: string;
  value: MeasureKey;
  onChange: (key: MeasureKey) => void;
}

export function MeasureSelect(props: SelectProps) {
  const { available } = useSummary();
  const options = MEASURES.map(
    ({ key, name }) => [key, available.includes(key) ? name : `${name} (needs a file)`] as const,
  );
  return <Select {...props} options={options} />;
}

export const measureTable = (topics: TopicRow[], keys: MeasureKey[], nameOf: (id: number) => string): Cell[][] => [
  ["topic", "name", ...keys],
  ...topics.map((topic) => [topic.id, nameOf(topic.id), ...keys.map((key) => topic.values[key])]),
];
