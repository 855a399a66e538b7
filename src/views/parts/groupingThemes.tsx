import { useState } from "react";
import type { Theme } from "../../core/model/themes.ts";
import { whole } from "../../core/text/numbers.ts";
import { counted } from "../../core/text/counts.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, useParam } from "../../state/route.ts";
import { edit, placedRun, useSummary } from "../../state/study.ts";
import { ByTheme } from "../../state/themes.ts";
import { byId, listIn } from "../../state/topics.ts";
import { Form, TextInput } from "../../ui/controls.tsx";
import { THEME_NAMES } from "./decisionFields.tsx";
import { TopicLink } from "./namedLinks.tsx";
import { useThemes } from "./showingThemes.tsx";

/** The notice offers to undo it. */
function setTheme(ids: number[], theme: string, notice: string): void {
  const { study, run } = placedRun();
  const topics = Object.fromEntries(ids.map((id) => [id, { theme }]));
  edit([{ type: "decide", study: study.id, run: run.id, topics }], notice);
}

/** Puts some topics in a theme, or takes them out of theirs. */
export function GroupForm({ ids }: { ids: number[] }) {
  const { topics } = useDecisions();
  const [name, setName] = useState("");
  function assign(theme: string): void {
    const what = counted(ids.length, "topic");
    setTheme(ids, theme, theme ? `Put ${what} in the theme “${theme}”.` : `Took ${what} out of their themes.`);
    setName("");
    go({ ids: undefined }, "replace");
  }
  return (
    <Form className="stack tools" onSubmit={() => assign(name.trim())}>
      <TextInput
        label={`Put ${ids.length === 1 ? "this topic" : `these ${whole(ids.length)} topics`} in the theme`}
        className="stack tight"
        required
        pattern=".*\S.*"
        list={THEME_NAMES}
        dir="auto"
        value={name}
        onChange={setName}
      />
      <div className="controls">
        <button className="primary">Group</button>
        {ids.some((id) => topics[id]?.theme) && (
          <button type="button" onClick={() => assign("")}>
            Ungroup
          </button>
        )}
      </div>
    </Form>
  );
}

/** The topics that were chosen in a chart, with the way to make them a theme. */
export function Grouping({ ids }: { ids: number[] }) {
  return (
    <aside aria-label="The chosen topics" className="tools">
      <div className="heading">
        <h2>{counted(ids.length, "topic")} chosen</h2>
        <button className="quiet" onClick={() => go({ ids: undefined })}>
          Clear
        </button>
      </div>
      <GroupForm ids={ids} />
      <ByTheme value={undefined}>
        <ul className="chosen">
          {ids.map((id) => (
            <li key={id}>
              <TopicLink id={id} more={{ ids: undefined, themes: undefined }} />
            </li>
          ))}
        </ul>
      </ByTheme>
    </aside>
  );
}

/** The ids of the topics that were chosen in a chart. A theme stands for its topics. */
export function useChosenIds(): number[] {
  const topics = byId(useSummary().topics);
  return listIn(useParam("ids")).flatMap((id) => topics.get(Number(id))?.members ?? topics.get(Number(id))?.id ?? []);
}

/** Stands in the place of a topic's decision, since decisions are made on topics. */
export function Members({ name, members }: Theme) {
  const isLast = useThemes().length === 1;
  function ungroup(): void {
    setTheme(members, "", `Took ${counted(members.length, "topic")} out of the theme “${name}”.`);
    if (isLast) go({ themes: undefined }, "replace");
  }
  return (
    <section aria-label="Its topics">
      <h2>Its topics</h2>
      <ByTheme value={undefined}>
        <ul>
          {members.map((id) => (
            <li key={id}>
              <TopicLink id={id} more={{ themes: undefined }} />
            </li>
          ))}
        </ul>
      </ByTheme>
      <p className="soft">Every measure is worked out as if these had been one topic.</p>
      <p className="tools">
        <button onClick={ungroup}>Ungroup</button>
      </p>
    </section>
  );
}
