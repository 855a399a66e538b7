import { create } from "zustand";
import { poolCodes, type CodeText, type Pooled } from "../session/pooling.ts";
import { visibleRun } from "../session/select.ts";
import type { NamedFile } from "./dropped.ts";
import { go } from "./route.ts";
import { runtime, showError } from "./session.ts";
import { edit } from "./study.ts";

/** Far more than a thousand students' codes. */
const LARGEST_FILE = 5_000_000;

/** What came of the last codes that were added. */
export const usePooled = create<Partial<Pooled> & { run?: string }>(() => ({}));

export function addCodes(texts: CodeText[]): Pooled | undefined {
  const placed = visibleRun(runtime.session);
  if (!placed) {
    showError("These are students’ codes. Open the model that the class worked on, and drop them again.");
    return;
  }
  const pooled = poolCodes(placed, texts);
  if (pooled.added > 0) edit(pooled.changes);
  usePooled.setState({ ...pooled, run: placed.run.id });
  go({ view: "class" }, "replace");
  return pooled;
}

/** Course sites give a class's files as one zip. A file that cannot be read holds no code. */
async function textsIn({ name, blob }: NamedFile): Promise<CodeText[]> {
  try {
    if (blob.size > LARGEST_FILE) return [{ name, text: "" }];
    if (!/\.zip$/i.test(name)) return [{ name, text: await blob.text() }];
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const { withLoader } = await import("../worker/client.ts");
    return await withLoader((loader) => loader.textsInZip(bytes, name, LARGEST_FILE));
  } catch {
    return [{ name, text: "" }];
  }
}

export async function addCodeFiles(files: NamedFile[]): Promise<void> {
  addCodes((await Promise.all(files.map(textsIn))).flat());
}
