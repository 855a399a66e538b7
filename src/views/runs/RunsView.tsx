import { groups } from "d3";
import type { Answers, FamilyNote, RunRow } from "../../core/answers/types.ts";
import { DEFAULT_TOP_WORDS } from "../../core/model/settings.ts";
import { brief } from "../../core/text/numbers.ts";
import { listed } from "../../core/text/counts.ts";
import { useAnswer } from "../../state/answers.ts";
import { linkTo, useParam } from "../../state/route.ts";
import type { Column } from "../../ui/DataTable.tsx";
import { OpenButton } from "../parts/OpenButton.tsx";
import { numberColumn, Table, withDecimals } from "../parts/Table.tsx";
import { RUN_MEASURES, RunCharts } from "./RunCharts.tsx";
import { RunLink } from "./runLinks.tsx";
import { WhenScored } from "./WhenScored.tsx";

const PRIORS = [
  ["alphaSum", "Σα"],
  ["beta", "β"],
] as const;

/** Headings name the families, until the rows are sorted in another way. */
const FAMILY: Column<RunRow> = { key: "family", name: "Family", value: ({ family }) => family };

function columnsFor(rows: RunRow[], isGrouped: boolean): Column<RunRow>[] {
  const has = (key: keyof RunRow): boolean => rows.some((row) => row[key] !== undefined);
  return [
    {
      key: "name",
      name: "Run",
      className: "path strong",
      value: ({ name }) => name,
      cell: ({ id, name }) => <RunLink run={id}>{name}</RunLink>,
    },
    {
      key: "remarks",
      name: "Remarks",
      value: ({ isTypical, isApart }) =>
        [isTypical && "most typical", isApart && "not comparable"].filter(Boolean).join(", "),
      cell: ({ isTypical, isApart }) => (
        <>
          {isTypical && <span className="chip">most typical</span>}
          {isApart && <span className="chip warning">not comparable</span>}
        </>
      ),
    },
    {
      ...numberColumn("Topics", ({ topics }: RunRow) => topics),
      className: isGrouped && has("family") ? "wide-only" : "",
    },
    ...PRIORS.filter(([key]) => has(key)).map(([key, name]) => ({
      ...numberColumn(name, (row: RunRow) => row[key], brief),
      key,
      className: "wide-only",
    })),
    ...RUN_MEASURES.filter(({ key }) => has(key)).map(({ key, name, decimals, reading }) => ({
      ...numberColumn(name, (row: RunRow) => row[key], withDecimals(decimals)),
      key,
      help: <p>{reading}</p>,
    })),
    ...(has("family") ? [{ ...FAMILY, className: isGrouped ? "download-only" : "one-line" }] : []),
  ];
}

/** Families that leave the same things unchecked are told of together. */
function Unchecked({ families, warnings }: { families: FamilyNote[]; warnings: string[] }) {
  const untold = ({ unchecked }: FamilyNote): string =>
    unchecked.filter((sentence) => !warnings.some((warning) => warning.includes(sentence))).join(" ");
  return groups(families, untold).map(
    ([text, own]) =>
      text && (
        <p key={text} className="soft">
          {listed(own.map(({ name }) => `“${name}”`))}: {text}
        </p>
      ),
  );
}

function Runs({ answer: { rows, families = [], warnings, open } }: { answer: Answers["runs"] }) {
  const isGrouped = useParam("order") === undefined;
  const hasSeeds = rows.some(({ stability }) => stability !== undefined);
  const placeOf = ({ family }: RunRow): number => families.findIndex(({ name }) => name === family);
  const ordered = rows.toSorted(
    (a, b) => a.topics - b.topics || placeOf(a) - placeOf(b) || a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  return (
    <>
      {warnings.length > 0 && <p className="notice warning">{warnings.join(" ")}</p>}
      <Table
        label="Runs"
        sortKey="order"
        groupOf={isGrouped ? ({ family }) => family : undefined}
        heading={
          <p className="soft">
            {families.length > 0 && "A family’s runs differ only in their seeds. "}
            {hasSeeds ? "The most typical is the most stable." : "Stability needs two seeds."} Measures are means over a
            run’s topics, on {DEFAULT_TOP_WORDS} top words where its files allow.
          </p>
        }
        rows={ordered}
        columns={columnsFor(ordered, isGrouped)}
        isSelected={({ id }) => id === open}
      />
      <Unchecked families={families} warnings={warnings} />
      <div className="controls tools">
        <OpenButton>Add runs</OpenButton>
        <OpenButton isFolder>Add a folder of runs</OpenButton>
        <a {...linkTo({ view: "train" })}>Train more runs</a>
        <a {...linkTo({ view: "files" })}>Name, download or remove runs</a>
      </div>
      <RunCharts rows={rows} open={open} />
    </>
  );
}

export default function RunsView() {
  return (
    <>
      <h1>Which run to keep?</h1>
      <p className="lead">
        No number names the best size: that depends on your question. Choose a family whose topics you can read, and
        then its most typical run.
      </p>
      <WhenScored asked={useAnswer("runs", {})}>{(answer) => <Runs answer={answer} />}</WhenScored>
    </>
  );
}
