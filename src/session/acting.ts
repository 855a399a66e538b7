import type { Notice, NoticeAction } from "../core/study/arrival.ts";
import { asked } from "./dropping.ts";
import { edited } from "./editing.ts";
import { showTexts } from "./training.ts";
import type { Session } from "./types.ts";

/** Does what a button of a notice offers. */
export function acted(before: Session, notice: Notice, action: NoticeAction): Session {
  const others = before.notices.filter((each) => each !== notice);
  const session = { ...before, notices: others };
  if ("trainOn" in action) return showTexts(session, action.trainOn);
  if ("use" in action) return asked(session, action.run, { kind: "held", files: action.use });
  const next = edited(session, { type: "edited", changes: action.changes, notice: action.done });
  return { ...next, notices: [...others, ...next.notices] };
}
