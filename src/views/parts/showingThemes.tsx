import { useMemo, type ReactNode } from "react";
import { availableIn, withoutNotes } from "../../core/answers/summary.ts";
import { themesOf, withThemes, type Theme } from "../../core/model/themes.ts";
import { carriedThemes, type CarriedThemes } from "../../core/study/carryThemes.ts";
import { scoredRunsOf } from "../../session/scoring.ts";
import { useAnswer } from "../../state/answers.ts";
import { useDecisions } from "../../state/decisions.ts";
import { go, useParam } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { edit, usePlacedRun, useSummary } from "../../state/study.ts";
import { ByTheme } from "../../state/themes.ts";
import { categoryStyle, type Key } from "../../ui/charts/Legend.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Answered } from "./Answered.tsx";
import { THEME_NAMES } from "./decisionFields.tsx";
import { RouteCheck } from "./routeControls.tsx";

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
  const scoredRuns = useSession((session) => scoredRunsOf(session, placed));
  const carried =
    scoredRuns && placed.study.runs.map((from) => carriedThemes(scoredRuns, from, placed)).find((each) => each?.change);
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

/** A key for each theme, and the key of each topic that is in one. */
export function useThemeKeys(isWanted = true): { keys: Key[]; keyOf: (id: number) => Key | undefined } {
  const themes = useThemes();
  const keys = isWanted ? themes.map(({ name }, index) => ({ name, ...categoryStyle(index) })) : [];
  return { keys, keyOf: (id) => keys[themes.findIndex(({ members }) => members.includes(id))] };
}

export const useIsColouredByTheme = (): boolean => useParam("colour") === "theme";

export const ColourByTheme = () =>
  useThemes().length > 0 && <RouteCheck label="Colour by theme" name="colour" value="theme" />;
