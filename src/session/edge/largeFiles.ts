import { filesOf, placesOf, type Source } from "../../core/study/types.ts";
import { noRoomFor } from "../editing.ts";
import type { Session, SessionEvent } from "../types.ts";
import type { Ports } from "./ports.ts";

/** Keeps the files that would hold up their run if they were stored with it. Of a state that is too large, it keeps the tokens. */
export class LargeFiles {
  readonly waiting: Source[] = [];
  private underWay = 0;
  private readonly ports: Ports;
  private readonly blobs: Map<string, Blob>;
  private readonly dispatch: (event: SessionEvent) => void;

  constructor(ports: Ports, blobs: Map<string, Blob>, dispatch: (event: SessionEvent) => void) {
    this.ports = ports;
    this.blobs = blobs;
    this.dispatch = dispatch;
  }

  get isKeeping(): boolean {
    return this.waiting.length + this.underWay > 0;
  }

  /** Says whether all that it holds will open again. */
  private async keep({ id }: Source, { studies }: Session): Promise<boolean> {
    const within = studies.flatMap(filesOf).filter((file) => placesOf(file).some(({ source }) => source.id === id));
    if (within.length === 0) return true;
    try {
      await this.ports.storage.keepLargeFile(id, this.blobs.get(id)!);
      return true;
    } catch {
      const states = within.filter(({ kind }) => kind === "state");
      const kept = await Promise.allSettled(states.map((file) => this.ports.engine("keepTokens", file)));
      return kept.filter(({ status }) => status === "fulfilled").length === within.length;
    }
  }

  async keepIfIdle(session: Session): Promise<void> {
    if (session.task || this.waiting.length === 0) return;
    const unkept: Source[] = [];
    this.underWay++;
    for (const source of this.waiting.splice(0)) if (!(await this.keep(source, session))) unkept.push(source);
    this.underWay--;
    this.dispatch(
      unkept.length > 0 ? { type: "notified", notice: noRoomFor(unkept) } : { type: "changed", changes: [] },
    );
  }
}
