import type { Lack } from "../../core/answers/questions.ts";
import type { TopicRow } from "../../core/model/results.ts";
import { percent } from "../../core/text/numbers.ts";
import { useAnswer } from "../../state/answers.ts";
import { useSummary } from "../../state/study.ts";
import { Answered, Unavailable } from "../parts/Answered.tsx";
import { useTopicNames } from "../parts/namedLinks.tsx";
import { numberColumn, Table, topicColumn, withDecimals } from "../parts/Table.tsx";
import { mergeColumn, useCanRepair } from "../repair/RepairButton.tsx";

interface Props {
  label: string;
  reading: string;
  rows?: { id: number; share: number }[];
  valueName: string;
  format: (value: number) => string;
  lack: Lack;
  /** The topic that they can be merged with. */
  mergesWith?: number;
}

function Neighbours({ label, reading, rows, valueName, format, lack, mergesWith }: Props) {
  const nameOf = useTopicNames();
  if (!rows) return <Unavailable {...lack} />;
  type Row = (typeof rows)[number];
  return (
    <div>
      <Table
        label={label}
        rows={rows}
        columns={[
          topicColumn("Topic", ({ id }: Row) => id, nameOf),
          numberColumn(valueName, ({ share }: Row) => share, format, rows),
          ...(mergesWith === undefined ? [] : [mergeColumn<Row>(mergesWith)]),
        ]}
      />
      <p className="soft">{rows.length === 0 ? "There are none." : reading}</p>
    </div>
  );
}

export default function RelatedTab({ topic }: { topic: TopicRow }) {
  const { advice } = useSummary();
  const canRepair = useCanRepair();
  return (
    <Answered asked={useAnswer("neighbours", { topic: topic.id })}>
      {({ byWords, byDocuments, usesTopWords }) => (
        <div className="columns">
          <Neighbours
            label="Nearest by words"
            rows={byWords}
            mergesWith={canRepair ? topic.id : undefined}
            valueName="Likeness"
            format={withDecimals(3)}
            reading={`Likeness runs from 0 to 1, and comes from ${usesTopWords ? "the overlap of the top words" : "the Jensen-Shannon divergence of all the words"}.`}
            lack={{
              message: `Finding the nearest topics needs ${advice.topWords}.`,
              needs: ["words"],
            }}
          />
          <Neighbours
            label="Sharing its documents"
            rows={byDocuments}
            valueName="Share"
            format={percent}
            reading="Each topic’s mean share of the documents, weighted by how much of each document is this topic."
            lack={{
              message: `Finding the topics that share its documents needs ${advice.shares}.`,
              needs: ["documents"],
            }}
          />
        </div>
      )}
    </Answered>
  );
}
