import { isMeasureKey, MEASURE, whatAdds } from "../../core/measures/list.ts";
import { VERDICTS } from "../../core/model/decisions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { counted } from "../../core/text/counts.ts";
import { topicsCsv } from "../../core/write/topicsCsv.ts";
import { exportedLabels } from "../../state/coders.ts";
import { without } from "../../session/route.ts";
import { useShownMeasures } from "../../state/answers.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, linkTo, useParam } from "../../state/route.ts";
import { useSummary } from "../../state/study.ts";
import { listIn, useTableOrder, useVisibleTopics } from "../../state/topics.ts";
import { Check, Search } from "../../ui/controls.tsx";
import { Popover } from "../../ui/Popover.tsx";
import { Empty } from "../parts/Answered.tsx";
import { FIELD_NAMES } from "../parts/decisionFields.tsx";
import { GroupForm } from "../parts/groupingThemes.tsx";
import { CsvButton } from "../parts/Table.tsx";
import { RepairMenu } from "../repair/RepairMenu.tsx";
import { Overview } from "./Overview.tsx";
import { CHOOSABLE, useColumnKeys, type ColumnKey } from "./topicColumns.tsx";
import { TopicsTable } from "./TopicsTable.tsx";

const toggled = (list: string[], item: string): string =>
  (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]).join();

function ColumnChooser({ keys }: { keys: ColumnKey[] }) {
  const { available, advice } = useSummary();
  const sort = useParam("sort");
  const fields = new Set([...keys.filter((key) => !isMeasureKey(key)), "verdict"]);
  const toggle = (key: ColumnKey): void =>
    go({ columns: toggled(keys, key), sort: sort?.replace(/^-/, "") === key ? undefined : sort }, "replace");
  return (
    <Popover button="Columns">
      <div className="controls">
        <button onClick={() => go({ columns: [...available, ...fields].join() }, "replace")}>All measures</button>
        <button onClick={() => go({ columns: undefined }, "replace")}>The usual</button>
      </div>
      <div className="stack tight">
        {CHOOSABLE.map((key) => (
          <Check
            key={key}
            checked={keys.includes(key)}
            disabled={isMeasureKey(key) && !available.includes(key) && !keys.includes(key)}
            onChange={() => toggle(key)}
          >
            {isMeasureKey(key) ? MEASURE[key].name : FIELD_NAMES[key]}
            {isMeasureKey(key) && !available.includes(key) && <small> needs {whatAdds(key, advice)}</small>}
          </Check>
        ))}
      </div>
    </Popover>
  );
}

function HideChooser() {
  const hidden = listIn(useParam("hide"));
  return (
    <Popover button="Hide">
      <div className="stack">
        {VERDICTS.map((verdict) => (
          <Check
            key={verdict}
            checked={hidden.includes(verdict)}
            onChange={() => go({ hide: toggled(hidden, verdict) || undefined })}
          >
            Hide topics judged {verdict}
          </Check>
        ))}
      </div>
    </Popover>
  );
}

function ThemeChooser({ keys, rows }: { keys: ColumnKey[]; rows: TopicRow[] }) {
  return (
    <Popover button="Themes">
      <div className="stack">
        <p>A theme is a named group of topics, which can be measured and drawn as one.</p>
        {rows.length > 0 ? (
          <GroupForm ids={rows.flatMap(({ id, members }) => members ?? id)} />
        ) : (
          <p className="soft">Filter the table to group the topics that it shows, or type each topic’s theme.</p>
        )}
        <Check
          checked={keys.includes("theme")}
          onChange={() => go({ columns: toggled(keys, "theme"), themes: undefined }, "replace")}
        >
          Show a column for typing themes
        </Check>
        <a {...linkTo({ view: "tree" })}>Find themes in the tree of similar topics</a>
      </div>
    </Popover>
  );
}

export default function TopicsView() {
  const summary = useSummary();
  const decisions = useDecisions();
  const visible = useVisibleTopics();
  const rows = useTableOrder(visible);
  const keys = useColumnKeys(summary);
  useShownMeasures(keys);
  const [text, ids] = [useParam("q"), useParam("ids")];
  const lacking = (["coherence", "p"] as const).find((key) => !summary.available.includes(key));
  return (
    <>
      <Overview topics={visible} rows={rows} />
      <div className="controls tools">
        <Search label="Filter by words or id" value={text} onChange={(q) => go({ q: q || undefined }, "replace")} />
        <ColumnChooser keys={keys} />
        <HideChooser />
        <ThemeChooser keys={keys} rows={rows.length < visible.length ? rows : []} />
        <RepairMenu />
        <span className="soft grow" role="status">
          {rows.length < visible.length &&
            `${rows.length} of ${counted(visible.length, "topic")}${ids ? ", chosen in a chart" : ""}`}
          {rows.length === visible.length &&
            lacking &&
            `${lacking === "p" ? (summary.available.includes("r") ? "w and p" : "r, w and p") : "MALLET’s twelve measures"} need ${whatAdds(lacking, summary.advice)}.`}
        </span>
        {rows.length < visible.length && (
          <button onClick={() => go(without(["q", "note", "ids"]))}>Clear filters</button>
        )}
        <CsvButton
          label="Topics"
          table={() => exportedLabels(topicsCsv(rows, summary.available, decisions), decisions)}
        />
      </div>
      <TopicsTable rows={rows} keys={keys} />
      {rows.length === 0 && (
        <Empty>
          No topic fits. The filter looks at ids, labels and top words; Corpus searches the whole vocabulary.
        </Empty>
      )}
    </>
  );
}
