import { useState } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { quote } from "../../core/model/errors.ts";
import type { WorkRule } from "../../core/model/settings.ts";
import { conditionOf, endsOf, RANGE, rangeOf, splitCondition } from "../../core/text/conditions.ts";
import { countOf, nounOf } from "../../core/text/nouns.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { conditionName } from "../../core/write/differences.ts";
import { useAnswer } from "../../state/answers.ts";
import { go, useAll, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { Check, Select } from "../../ui/controls.tsx";
import { Popover } from "../../ui/Popover.tsx";
import { namesOf, type MetadataColumn } from "./metadataColumns.tsx";
import { ValueNotices } from "./ValueNotices.tsx";
import { useTitled } from "./workNames.tsx";

// What a trend, a difference or a list of documents counts: works or documents, and which of them.

function choiceName({ rule, count }: Answers["works"]["choices"][number]): string {
  if (rule.startsWith("column:")) return countOf(count, nounOf(rule.slice("column:".length)));
  return `${counted(count, "work")}, by ${rule === "names" ? "name" : "folder"}`;
}

const MOST_RULES = 12;

export function WorksChoice() {
  const { has } = useSummary();
  const { answer } = useAnswer("works", {});
  if (!answer?.choices.length) return null;
  const { rule, documents, choices, about } = answer;
  const offered = choices.filter((choice, index) => index < MOST_RULES || choice.rule === rule);
  const hint =
    rule === "none"
      ? "If they are passages of longer works, count the works."
      : `Passages of one work repeat each other, so it counts once.${about ? ` The first is ${quote(about[0])}.` : ""}`;
  return (
    <span title={hint}>
      <Select<WorkRule>
        label="Count"
        value={rule}
        options={[
          ...offered.map((each) => [each.rule, choiceName(each)] as const),
          ["none", `each of the ${counted(documents, "document")}`],
        ]}
        onChange={(works) => has.documents && go({ works, page: undefined })}
      />
    </span>
  );
}

export function OnePerWork() {
  const { facts } = useSummary();
  const isOn = useParam("one") !== undefined;
  return (
    facts.works !== undefined && (
      <Check checked={isOn} onChange={(isChosen) => go({ one: isChosen ? 1 : undefined, page: undefined })}>
        One passage from each work
      </Check>
    )
  );
}

/** The filter's values on one column, and the way to change them. */
function useConditionsOn(column: string, columns: MetadataColumn[]): [string[], (values: string[]) => void] {
  const all = (useAll("where") ?? []).map((condition) => splitCondition(condition, namesOf(columns)));
  const others = all.filter(([name]) => name !== column).map(([name, value]) => conditionOf(name, value));
  return [
    all.filter(([name]) => name === column).map(([, value]) => value),
    (values) => go({ where: [...others, ...values.map((value) => conditionOf(column, value))], page: undefined }),
  ];
}

interface RangeProps {
  label: string;
  value: string | undefined;
  onChange: (range: string | undefined) => void;
}

/** Either end may be left open. What is typed counts on Enter or on leaving the field. */
export function RangeFields({ label, value = RANGE, onChange }: RangeProps) {
  const ends = endsOf(value);
  function commit(end: number, text: string): void {
    const [from, to] = ends.with(end, text);
    if (text.trim() !== ends[end]) onChange(rangeOf(from, to) === RANGE ? undefined : rangeOf(from, to));
  }
  return (
    <span className="field range" role="group" aria-label={label}>
      {["from", "to"].map((name, end) => (
        <label key={name + ends[end]} className="field">
          {end === 0 ? `${label} from` : name}
          <input
            type="text"
            defaultValue={ends[end]}
            onBlur={({ target }) => commit(end, target.value)}
            onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(end, currentTarget.value)}
          />
        </label>
      ))}
    </span>
  );
}

export function RangeFilter({ column, columns }: { column: string; columns: MetadataColumn[] }) {
  const [values, set] = useConditionsOn(column, columns);
  return <RangeFields label={column} value={values.at(0)} onChange={(range) => set(range ? [range] : [])} />;
}

function ValueFilter({ column, columns }: { column: string; columns: MetadataColumn[] }) {
  const [values, set] = useConditionsOn(column, columns);
  const listed = useAnswer("columnValues", { column }).answer?.about ?? [];
  return (
    <div className="stack tight">
      {listed.map(({ value, title, n }) => (
        <Check
          key={value}
          checked={values.includes(value)}
          onChange={(isOn) => set(isOn ? [...values, value] : values.filter((each) => each !== value))}
        >
          <bdi>{title ?? value}</bdi> <small>{whole(n)}</small>
        </Check>
      ))}
    </div>
  );
}

export function FilterButton({ columns }: { columns: MetadataColumn[] }) {
  const [chosen, setChosen] = useState<string>();
  const { name, type } = columns.find((column) => column.name === chosen) ?? columns[0];
  const Values = type === "category" ? ValueFilter : RangeFilter;
  return (
    <Popover button="Filter">
      <div className="stack">
        <Select label="Keep only some of" value={name} options={namesOf(columns)} onChange={setChosen} />
        <ValueNotices columns={columns} column={name} />
        <Values key={name} column={name} columns={columns} />
      </div>
    </Popover>
  );
}

/** For a caption, so that a saved figure says what it leaves out. */
export function useFilterSentence(where?: string[]): string {
  const titled = useTitled(where);
  return titled ? `Only ${titled.map(conditionName).join(", ")}.` : "";
}

export function FilterChips() {
  const where = useAll("where");
  const names = useTitled(where)?.map(conditionName) ?? [];
  return (
    where && (
      <div className="chips tools" role="group" aria-label="The filter">
        {where.map((condition, index) => (
          <button
            key={condition}
            className="chip"
            aria-label={`Remove the filter ${names[index]}`}
            onClick={() => go({ where: where.filter((each) => each !== condition), page: undefined })}
          >
            Only <b>{names[index]}</b> ×
          </button>
        ))}
      </div>
    )
  );
}
