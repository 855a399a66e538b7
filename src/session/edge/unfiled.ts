import { sum } from "d3";
import { filesOf, sourcesOf } from "../../core/study/study.ts";
import { isBusy } from "../select.ts";
import type { WaitingTexts } from "../trainingOrders.ts";
import type { Session, SessionEvent } from "../types.ts";
import type { LargeFiles } from "./largeFiles.ts";
import type { LastDrop, UnfiledStorage } from "./ports.ts";

/** A smaller drop is read and stored with its study at once. */
const LARGE_DROP = 4_000_000;

/** Keeps the texts of the form, and a large drop until its study has it, so that a reload loses neither. */
export class Unfiled {
  private texts?: WaitingTexts;
  private hasDrop = false;
  private restored?: LastDrop;

  constructor(
    private readonly storage: UnfiledStorage,
    private readonly blobs: Map<string, Blob>,
    private readonly largeFiles: LargeFiles,
  ) {}

  dropped(drop: LastDrop): void {
    if (sum(drop.sources, ({ id }) => this.blobs.get(id)!.size) < LARGE_DROP) return;
    this.hasDrop = true;
    this.storage.keepDrop(drop, this.blobs);
  }

  async restore(): Promise<WaitingTexts | undefined> {
    const { texts, drop } = await this.storage.restore(this.blobs);
    this.restored = drop;
    this.hasDrop = drop !== undefined;
    return (this.texts = texts);
  }

  /** A drop that a study has by now only needs to be stored. Any other is read again. */
  private resumed({ studies }: Session, { sources, purpose }: LastDrop): SessionEvent | undefined {
    const filed = new Set(sourcesOf(studies.flatMap(filesOf)).map(({ id }) => id));
    const held = sources.filter(({ id }) => filed.has(id));
    this.largeFiles.waiting.push(...held);
    if (held.length < sources.length)
      return { type: "dropped", sources: sources.map((source) => ({ source, options: {} })), purpose };
  }

  /** After every event. It may give the next. */
  follow(session: Session): SessionEvent | undefined {
    const texts = session.texts?.isTrained ? undefined : session.texts;
    if (texts !== this.texts) this.storage.keepTexts(texts, this.blobs);
    this.texts = texts;
    const { restored } = this;
    if (restored && session.stored) {
      this.restored = undefined;
      return this.resumed(session, restored);
    }
    const isSettled = !isBusy(session) && session.questions.length + session.unsaved.length === 0;
    if (!this.hasDrop || !isSettled || this.largeFiles.isKeeping) return;
    this.hasDrop = false;
    this.storage.keepDrop(undefined, this.blobs);
  }
}
