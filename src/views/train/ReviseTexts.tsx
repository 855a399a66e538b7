import { useSummary } from "../../state/study.ts";
import { reviseTexts } from "../../state/trainingForm.ts";

export function ReviseTexts() {
  const { has } = useSummary();
  return has.texts && has.documents && <button onClick={reviseTexts}>Leave out texts, or cut them otherwise</button>;
}
