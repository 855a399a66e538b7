import { useMemo, useState, type ReactNode } from "react";
import { availableIn, withoutNotes } from "../../core/answers/summary.ts";
import { themesOf, withThemes, type Theme } from "../../core/model/themes.ts";
import { carriedThemes, type CarriedThemes } from "../../core/study/carryThemes.ts";
import { counted, whole } from "../../core/text/numbers.ts";
import { surveyOf } from "../../session/surveying.ts";
import { useAnswer } from "../../state/answers.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, useParam } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { edit, placedRun, usePlacedRun, useSummary } from "../../state/study.ts";
import { ByTheme } from "../../state/themes.ts";
import { byId, listIn } from "../../state/topics.ts";
import type { Key } from "../../ui/charts/Legend.tsx";
import { categoryStyle } from "../../ui/charts/palette.ts";
import { Check, Segments } from "../../ui/controls.tsx";
import { Answered } from "./Answered.tsx";
import { THEME_NAMES } from "./decisions.tsx";
import { TopicLink } from "./names.tsx";

export const useThemes = (): Theme[] => themesOf(useDecisions());

/** Offers the names that are in use to every field for a theme. */
export const ThemeNames = () => (
  <datalist id={THEME_NAMES}>
    {useThemes().map(({ name }) => (
      <option key={name} value={name} />
    ))}
  </datalist>
);

/** Within it, each theme stands as one topic, if the user has asked for that. */
export function Themed({ children }: { children: ReactNode }) {
  const ofTopics = useSummary();
  const themes = useThemes();
  const isOn = useParam("themes") !== undefined && themes.length > 0;
  const isBlind = useParam("blind") !== undefined;
  const groups = useMemo(() => themes.map(({ members }) => members), [themes]);
  const asked = useAnswer("results", isOn ? { themes: groups } : undefined);
  const value = useMemo(() => {
    if (!asked.answer) return;
    const topics = isBlind ? withoutNotes(asked.answer.topics) : asked.answer.topics;
    const available = availableIn(topics);
    const facts = { ...ofTopics.facts, worst: asked.answer.facts.worst };
    return { themes: groups, summary: { ...ofTopics, facts, available, topics: withThemes(topics, themes) } };
  }, [asked.answer, ofTopics, themes, groups, isBlind]);
  return isOn ? <Answered asked={asked}>{() => <ByTheme value={value}>{children}</ByTheme>}</Answered> : children;
}

/** For a run with no themes, those of another seed. */
function CarryThemes() {
  const placed = usePlacedRun();
  const survey = useSession((session) => surveyOf(session, placed));
  const carried =
    survey && placed.study.runs.map((from) => carriedThemes(survey, from, placed)).find((each) => each?.change);
  function carry({ change, notice }: CarriedThemes): void {
    go({ themes: 1, ids: undefined });
    edit([change!], notice);
  }
  return (
    carried && (
      <button className="quiet tools" onClick={() => carry(carried)}>
        Use another seed’s themes
      </button>
    )
  );
}

export function ThemeSwitch() {
  const isOn = useParam("themes") !== undefined;
  if (useThemes().length === 0) return <CarryThemes />;
  return (
    <span className="tools">
      <Segments
        label="Show"
        value={isOn ? "themes" : "topics"}
        options={[
          ["topics", "By topic"],
          ["themes", "By theme"],
        ]}
        onChange={(by) => go({ themes: by === "themes" ? 1 : undefined, ids: undefined })}
      />
    </span>
  );
}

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
    <form
      className="stack tools"
      onSubmit={(event) => {
        event.preventDefault();
        assign(name.trim());
      }}
    >
      <label className="stack tight">
        Put {ids.length === 1 ? "this topic" : `these ${whole(ids.length)} topics`} in the theme
        <input
          type="text"
          required
          pattern=".*\S.*"
          list={THEME_NAMES}
          dir="auto"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <div className="controls">
        <button className="primary">Group</button>
        {ids.some((id) => topics[id]?.theme) && (
          <button type="button" onClick={() => assign("")}>
            Ungroup
          </button>
        )}
      </div>
    </form>
  );
}

/** The ids of the topics that were chosen in a chart. A theme stands for its topics. */
export function useChosenIds(): number[] {
  const topics = byId(useSummary().topics);
  return listIn(useParam("ids")).flatMap((id) => topics.get(Number(id))?.members ?? topics.get(Number(id))?.id ?? []);
}

/** A key for each theme, and the key of each topic that is in one. */
export function useThemeKeys(isWanted = true): { keys: Key[]; keyOf: (id: number) => Key | undefined } {
  const themes = useThemes();
  const keys = isWanted ? themes.map(({ name }, index) => ({ name, ...categoryStyle(index) })) : [];
  return { keys, keyOf: (id) => keys[themes.findIndex(({ members }) => members.includes(id))] };
}

export const useIsColouredByTheme = (): boolean => useParam("colour") === "theme";

export function ColourByTheme() {
  const isOn = useIsColouredByTheme();
  return (
    useThemes().length > 0 && (
      <Check checked={isOn} onChange={(isChosen) => go({ colour: isChosen ? "theme" : undefined })}>
        Colour by theme
      </Check>
    )
  );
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
