import { least } from "d3";
import type { Design } from "../../core/answers/differenceTypes.ts";
import { holdsTime } from "../../core/model/columnTypes.ts";
import { countOf, nounOf } from "../../core/text/nouns.ts";
import { without } from "../../session/route.ts";
import { useAnswer } from "../../state/answers.ts";
import { go, useAll, useParam, useParams } from "../../state/route.ts";
import { Select } from "../../ui/controls.tsx";
import { Answered, Empty } from "../parts/Answered.tsx";
import { namesOf, WithColumns, type MetadataColumn } from "../parts/metadataColumns.tsx";
import { FilterButton, FilterChips, RangeFields } from "../parts/Narrowing.tsx";
import { DifferenceChart } from "./DifferenceChart.tsx";

const SIDES = ["a", "b"] as const;

/** The category with the fewest values is the likeliest to hold two groups. */
function useColumn(columns: MetadataColumn[]): MetadataColumn {
  const named = useParam("column");
  const dividing = columns.filter(({ categories = 0 }) => categories > 1);
  return columns.find(({ name }) => name === named) ?? least(dividing, ({ categories }) => categories) ?? columns[0];
}

/** A rule that gave no answer is listed too, so that the user can get back from it. */
function UnitChoice({ design }: { design?: Design }) {
  const rule = useParam("unit");
  if (!design && rule === undefined) return null;
  const options = design?.units.map((unit) => [unit.rule, countOf(unit.count, unit)] as const) ?? [
    ["", "what the groups were assigned to"],
    [rule!, nounOf(rule!.replace("column:", "")).many],
  ];
  return (
    <Select
      label="Count"
      value={design?.unit.rule ?? rule!}
      options={options}
      onChange={(unit) => go({ unit: unit || undefined })}
    />
  );
}

function WithinChoice({ columns }: { columns: MetadataColumn[] }) {
  const times = columns.filter(holdsTime);
  const within = useParam("within") ?? "";
  const options = new Map([
    ["", "all documents"],
    ...times.map(
      ({ name }) => [`decade:${name}`, times.length > 1 ? `each decade of ${name}` : "each decade"] as const,
    ),
    ...columns.map(({ name }) => [name, `each ${nounOf(name).one}`] as const),
  ]);
  if (!options.has(within)) options.set(within, `each ${within}`);
  return (
    options.size > 1 && (
      <Select
        label="Within"
        value={within}
        options={[...options]}
        onChange={(each) => go({ within: each || undefined })}
      />
    )
  );
}

function Groups({ columns }: { columns: MetadataColumn[] }) {
  const { name: column, type } = useColumn(columns);
  const isCategory = type === "category";
  const values = useAnswer("columnValues", isCategory ? { column } : undefined).answer;
  const params = useParams();
  const where = useAll("where");
  const offered =
    values?.column === column ? [...values.commonest, ...(values.about ?? []).map(({ value }) => value)] : [];
  const titles = new Map(values?.about?.map(({ value, title }) => [value, title]));
  const first = params.get("a") ?? offered.find((value) => value !== params.get("b"));
  const second = params.get("b") ?? offered.find((value) => value !== first);
  const between = first !== undefined && second !== undefined ? [first, second] : undefined;
  const [unit, within] = [useParam("unit"), useParam("within")];
  const choice = between && { column, between, where, unit, within };
  const asked = useAnswer("differences", choice);
  return (
    <>
      <div className="controls tools">
        <Select
          label="Column"
          value={column}
          options={namesOf(columns)}
          onChange={(name) => go({ column: name, ...without([...SIDES, "unit", "within"]) })}
        />
        {[first, second].map((value, side) =>
          isCategory ? (
            <Select
              key={side}
              label={side === 0 ? "Compare" : "with"}
              value={value ?? ""}
              options={[...new Set([value ?? "", ...offered])].map((each) => [each, titles.get(each) ?? each])}
              onChange={(chosen) =>
                go(
                  chosen === [second, first][side]
                    ? { a: second, b: first }
                    : { a: first, b: second, [SIDES[side]]: chosen },
                )
              }
            />
          ) : (
            <RangeFields
              key={side}
              label={side === 0 ? "Compare" : "with"}
              value={value}
              onChange={(range) => go({ [SIDES[side]]: range })}
            />
          ),
        )}
        <FilterButton columns={columns} />
        <UnitChoice design={asked.answer?.design} />
        <WithinChoice columns={columns.filter(({ name }) => name !== column)} />
      </div>
      <FilterChips />
      {choice ? (
        <Answered
          asked={asked.progress === undefined ? asked : { progress: asked.progress }}
          doing="Shuffling the groups"
        >
          {(answer) => <DifferenceChart choice={choice} answer={answer} />}
        </Answered>
      ) : (
        <Empty>
          {isCategory
            ? "This needs a column with two or more values."
            : "Type two ranges to compare. Either end of one may be left blank."}
        </Empty>
      )}
    </>
  );
}

export default function DifferencesView() {
  return (
    <>
      <h1>Which topics differ between two groups?</h1>
      <WithColumns>{(columns) => <Groups columns={columns} />}</WithColumns>
    </>
  );
}
