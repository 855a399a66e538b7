import type { ReactNode } from "react";
import type { Answers } from "../../core/answers/types.ts";
import { useAnswer } from "../../state/answers.ts";
import { Answered, Unavailable } from "./Answered.tsx";

export type MetadataColumn = Answers["metadata"]["columns"][number];

const NO_COLUMNS =
  "No row of the metadata matches a document yet. The Trends view shows why, and lets you choose how to join them.";

/** What needs at least one column, or else the reason that there is none. */
export const WithColumns = ({ children }: { children: (columns: MetadataColumn[]) => ReactNode }) => (
  <Answered asked={useAnswer("metadata", {})}>
    {({ columns }) => (columns.length > 0 ? children(columns) : <Unavailable message={NO_COLUMNS} needs={[]} />)}
  </Answered>
);

export const namesOf = (columns: MetadataColumn[]): string[] => columns.map(({ name }) => name);
