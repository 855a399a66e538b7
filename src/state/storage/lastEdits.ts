// IndexedDB answers too late for a page that is closing. What it has not confirmed by then is left in localStorage.
import type { Change } from "../../core/study/changes.ts";
import { ifAllowed } from "./ifAllowed.ts";

const PREFIX = "topicscope-last-edits ";

export function leaveEdits(unsaved: Change[]): void {
  const changes = unsaved.filter(({ type }) => type === "decide" || type === "stop");
  if (changes.length > 0)
    ifAllowed(() => localStorage.setItem(`${PREFIX}${Date.now()}`, JSON.stringify({ version: 2, changes })));
}

/** The edits that closed tabs left, the earliest first. They are forgotten only once they are stored. */
export async function leftEdits(): Promise<{ changes: Change[]; forget(): void }> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const { checkedEdits } = await import("./records.ts");
    const records = keys.sort().map((key) => ({ key, changes: checkedEdits(JSON.parse(localStorage.getItem(key)!)) }));
    return {
      changes: records.flatMap(({ changes = [] }) => changes),
      forget: () => records.forEach(({ key, changes }) => changes && localStorage.removeItem(key)),
    };
  } catch {
    return { changes: [], forget() {} };
  }
}
