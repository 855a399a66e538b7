import { STATE_FILE, TEXTS_FILE, TRAINING_FILE } from "../model/training.ts";
import { concat } from "../read/input.ts";
import { gzipped } from "../write/gzip.ts";

export interface RunFile {
  name: string;
  data: Uint8Array;
}

/** The files that the command writes in a run's folder. The state and the table of texts come in pieces. */
export async function runFiles(
  { state, settings }: { state: Generator<Uint8Array<ArrayBuffer>>; settings: string },
  table?: string[],
): Promise<RunFile[]> {
  const encoder = new TextEncoder();
  return [
    { name: STATE_FILE, data: new Uint8Array(await gzipped(state)) },
    { name: TRAINING_FILE, data: encoder.encode(settings) },
    ...(table ? [{ name: TEXTS_FILE, data: concat(table.map((piece) => encoder.encode(piece))) }] : []),
  ];
}
