import type { ReactNode } from "react";
import type { Lack } from "../../core/answers/questions.ts";
import type { Advice } from "../../core/measures/advice.ts";
import { whatAdds } from "../../core/measures/list.ts";
import type { MeasureKey } from "../../core/model/scores.ts";
import type { Asked } from "../../state/answers.ts";
import { useSummary } from "../../state/study.ts";
import { ExportLines } from "./ExportLines.tsx";
import { OpenButton } from "./OpenButton.tsx";

export const Empty = ({ children }: { children: ReactNode }) => (
  <div className="empty">
    <p>{children}</p>
  </div>
);

/** What stands in place of a view that the open files cannot feed. */
export function Unavailable({ message, needs }: Lack) {
  const { has } = useSummary();
  const wantsFile = needs.length > 0;
  const isShared = !has.documents && has.recording;
  return (
    <div className="empty">
      {wantsFile && isShared && (
        <p>
          This is not part of the link or file that was shared. Dropping the model’s original files here fills it in, if
          they include the file named below.
        </p>
      )}
      <p>{message}</p>
      {wantsFile && <OpenButton className="tools">Add files</OpenButton>}
      {wantsFile && <ExportLines />}
    </div>
  );
}

export const needsFile = (name: string, key: MeasureKey, advice: Advice): Lack => ({
  message: `${name} needs ${whatAdds(key, advice)}.`,
  needs: ["measures"],
});

export interface AnsweredProps<Answer> {
  asked: Asked<Answer>;
  /** Where there is little room, and the rest of the screen has more to show. */
  isBrief?: boolean;
  /** What a slow answer is busy with. */
  doing?: string;
  children: (answer: Answer) => ReactNode;
}

export function Answered<Answer>({
  asked,
  isBrief,
  doing = "Comparing every pair of topics",
  children,
}: AnsweredProps<Answer>) {
  if (asked.unavailable && isBrief) return <p className="soft">{asked.unavailable.message}</p>;
  if (asked.unavailable !== undefined) return <Unavailable {...asked.unavailable} />;
  if (asked.answer !== undefined) return children(asked.answer);
  return (
    <div className="waiting">
      {asked.progress !== undefined && (
        <label className="field">
          {doing} <progress value={asked.progress} />
        </label>
      )}
    </div>
  );
}
