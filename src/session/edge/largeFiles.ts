import type { Notice } from "../../core/study/arrival.ts";
import { filesOf, placesOf, type Source } from "../../core/study/study.ts";
import { counted } from "../../core/text/counts.ts";
import type { Session } from "../types.ts";
import type { Edge } from "./fileLoader.ts";

function noRoomFor(unkept: Source[]): Notice {
  const names = unkept.length === 1 ? unkept[0].name : counted(unkept.length, "file");
  const text = `The browser had no room to keep ${names}. After a reload you will be asked for it again. Your decisions are kept.`;
  return { tone: "warning", text };
}

/** Keeps the files that would hold up their run if they were stored with it. Of a state that is too large, it keeps the tokens. */
export class LargeFiles {
  readonly waiting: Source[] = [];
  private underWay = 0;

  constructor(private readonly edge: Edge) {}

  get isKeeping(): boolean {
    return this.waiting.length + this.underWay > 0;
  }

  /** Says whether all that it holds will open again. */
  private async keep({ id }: Source, { studies }: Session): Promise<boolean> {
    const { ports, loader } = this.edge;
    const within = studies.flatMap(filesOf).filter((file) => placesOf(file).some(({ source }) => source.id === id));
    if (within.length === 0) return true;
    try {
      await ports.storage.keepLargeFile(id, loader.blobs.get(id)!);
      return true;
    } catch {
      const states = within.filter(({ kind }) => kind === "state");
      const kept = await Promise.allSettled(states.map((file) => ports.engine("keepTokens", file)));
      return kept.filter(({ status }) => status === "fulfilled").length === within.length;
    }
  }

  async keepIfIdle(session: Session): Promise<void> {
    if (session.task || this.waiting.length === 0) return;
    const unkept: Source[] = [];
    this.underWay++;
    for (const source of this.waiting.splice(0)) if (!(await this.keep(source, session))) unkept.push(source);
    this.underWay--;
    this.edge.dispatch(
      unkept.length > 0 ? { type: "notified", notice: noRoomFor(unkept) } : { type: "changed", changes: [] },
    );
  }
}
