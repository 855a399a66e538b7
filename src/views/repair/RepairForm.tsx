// What each kind of repair asks of the user.
import { useState } from "react";
import type { Repair } from "../../core/model/repairs.ts";
import { useAnswer } from "../../state/answers.ts";
import { useSummary } from "../../state/study.ts";
import { byId } from "../../state/topics.ts";
import { Segments, Select, TextInput } from "../../ui/controls.tsx";
import { firstWords, useTopicNames } from "../parts/namedLinks.tsx";
import { Halves } from "./Halves.tsx";
import { THINNING_IS_SLOW } from "./repairNames.ts";

interface Props<Kind extends Repair["kind"] = Repair["kind"]> {
  repair: Repair & { kind: Kind };
  /** The topic that the dialog is about, if any. */
  topic?: number;
  onChange: (repair: Repair) => void;
}

function Merge({ repair, onChange }: Props<"merge">) {
  const { topics } = useSummary();
  const nameOf = useTopicNames();
  const [own, other] = repair.topics;
  const nearest = useAnswer("neighbours", { topic: own }).answer?.byWords?.map(({ id }) => id) ?? [];
  const ids = [...new Set([...nearest, ...topics.map(({ id }) => id)])].filter((id) => id !== own);
  return (
    <>
      <p>Two topics that say the same become one. A theme would only show them together.</p>
      <Select
        label="Merge with"
        value={String(other ?? "")}
        options={[["", "Choose a topic (nearest first)"], ...ids.map((id) => [String(id), nameOf(id)] as const)]}
        onChange={(id) => onChange({ kind: "merge", topics: id ? [own, Number(id)] : [own] })}
      />
      {repair.topics.map((id) => (
        <p key={id} className="repair-words">
          <span className="id">{id}</span> <bdi>{firstWords(byId(topics).get(id)!)}</bdi>
        </p>
      ))}
    </>
  );
}

function TakeOut({ repair, topic, onChange }: Props<"takeOut">) {
  const words = byId(useSummary().topics).get(topic ?? -1)?.words ?? [];
  return (
    <>
      <div className="controls">
        <Select
          label="Word"
          value={repair.word}
          options={[...new Set([...words, repair.word])]}
          onChange={(word) => onChange({ ...repair, word })}
        />
        {topic !== undefined && (
          <Segments
            label="Take it out of"
            value={repair.topic === undefined ? "corpus" : "topic"}
            options={[
              ["topic", "Out of this topic"],
              ["corpus", "Out of the corpus"],
            ]}
            onChange={(from) => onChange({ ...repair, topic: from === "topic" ? topic : undefined })}
          />
        )}
      </div>
      <p>
        {repair.topic === undefined
          ? "The word leaves every topic, as a stop word would."
          : "Its uses in this topic go to the other topics."}
      </p>
    </>
  );
}

function Start({ repair, onChange }: Props<"start">) {
  const [text, setText] = useState(repair.words.join(" "));
  function type(typed: string): void {
    setText(typed);
    onChange({ kind: "start", words: [...new Set(typed.split(/[\s,;]+/).filter(Boolean))] });
  }
  return (
    <>
      <p>
        Give a few words of a subject that you expected, as the topics spell them. The result says whether the corpus
        bears it out.
      </p>
      <TextInput
        label="Words"
        className="field grow"
        dir="auto"
        enterKeyHint="go"
        autoCapitalize="none"
        value={text}
        onChange={type}
      />
    </>
  );
}

export const useHasWorks = (): boolean => (useSummary().facts.works ?? 0) > 1;

function Thin({ repair, onChange }: Props<"thin">) {
  const hasWorks = useHasWorks();
  const columns = useAnswer("metadata", {}).answer?.columns.map(({ name }) => name);
  const first = hasWorks ? "work" : "Choose a column";
  return (
    <>
      <p>
        Words that are peculiar to one work or author, such as names, are thinned, and the run is trained again.{" "}
        {THINNING_IS_SLOW} You can use the page meanwhile, but a reload ends it.
      </p>
      {hasWorks || columns?.length ? (
        <Select
          label="Words peculiar to one"
          value={repair.column ?? ""}
          options={[["", first], ...(columns ?? []).map((name) => [name, `value of the column “${name}”`] as const)]}
          onChange={(column) => onChange({ kind: "thin", ...(column && { column }) })}
        />
      ) : (
        <p className="notice">
          This run does not say which work or author each document belongs to. Drop a table of its documents on the
          page, with such a column.
        </p>
      )}
    </>
  );
}

export function RepairForm({ repair, ...rest }: Props) {
  switch (repair.kind) {
    case "split":
      return (
        <>
          <p>The two new topics start from these words. Press a word to move all its uses to the other.</p>
          <Halves repair={repair} onChange={rest.onChange} />
        </>
      );
    case "dissolve":
      return (
        <p>The topic goes, and its words are shared out among the others. This suits one that is junk or too small.</p>
      );
    case "merge":
      return <Merge repair={repair} {...rest} />;
    case "takeOut":
      return <TakeOut repair={repair} {...rest} />;
    case "start":
      return <Start repair={repair} {...rest} />;
    case "thin":
      return <Thin repair={repair} {...rest} />;
  }
}
