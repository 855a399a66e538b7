// Changing how a run's files are read, and taking up what the study's other corpora offer.
import { useCallback } from "react";
import type { Candidate } from "../core/corpus/offers.ts";
import { fileIdsOf, NO_CORPUS, textIdsOf } from "../core/model/corpus.ts";
import { messageOf } from "../core/model/errors.ts";
import { kindOf, type ToldReading } from "../core/model/readingKinds.ts";
import { setRun } from "../core/study/changes.ts";
import { corpusOf, filesOfRun, type PlacedRun, type StudyFile } from "../core/study/study.ts";
import { runFilesOf } from "../session/edge/fileLoader.ts";
import { UNWATCHED } from "../session/edge/ports.ts";
import type { Handle } from "../worker/protocol.ts";
import { currentParams, go } from "./route.ts";
import { dispatch, runtime, showError } from "./session.ts";
import { note, placedRun, useOpenRun } from "./study.ts";
import { useReply } from "./useReply.ts";

const fileOf = ({ id }: ToldReading): StudyFile => filesOfRun(placedRun()).find((file) => file.id === id)!;

export function askFor(files: StudyFile[], keys?: Record<string, string>): void {
  dispatch({ type: "asked", run: placedRun().run.id, origin: { kind: "held", files, keys } });
}

export function retype(column: string, type: string): void {
  const others = currentParams()
    .getAll("types")
    .filter((entry) => entry.slice(entry.indexOf(":") + 1) !== column);
  go({ types: [...others, `${type}:${column}`] });
}

/** Titles and a file's run offer no other choice. */
export function choose(reading: ToldReading, choice: string): void {
  const { about, id, subject } = reading;
  const options = kindOf(reading).options?.(choice);
  if (options)
    runtime.reread(placedRun().run.id, fileOf(reading), options).catch((error: unknown) => showError(messageOf(error)));
  else if (about === "key") askFor([fileOf(reading)], { [id!]: choice });
  else if (about === "works") go({ works: choice, page: undefined });
  else if (about === "dates") retype(subject, choice);
}

export const readingKey = ({ about, id, subject, choice }: ToldReading): string =>
  `${about} ${id ?? subject} ${choice}`;

/** The line about it is then no longer shown. */
export function confirm(key: string): void {
  const placed = placedRun();
  note(setRun(placed, { confirmed: [...(placed.run.confirmed ?? []), key] }));
}

function candidatesFor(placed: PlacedRun): Candidate[] {
  const own = corpusOf(placed) ?? NO_CORPUS;
  const held = new Set(fileIdsOf(own));
  const others = placed.study.corpora.filter((corpus) => corpus !== own);
  const tables = new Set(
    others.flatMap(({ metadata }) => metadata.map(({ file }) => file)).filter((id) => !held.has(id)),
  );
  const texts = textIdsOf(own).length > 0 || own.isUnread ? [] : others.map(textIdsOf).filter((ids) => ids.length > 0);
  return [
    ...Array.from(new Map(texts.map((ids) => [ids.join(), ids])).values(), (files) => ({ files, isTexts: true })),
    ...Array.from(tables, (id) => ({ files: [id], isTexts: false })),
  ];
}

async function offersFor(placed: PlacedRun, handle: Handle): Promise<StudyFile[][]> {
  const candidates = candidatesFor(placed);
  const filesOf = ({ files }: Candidate): StudyFile[] => {
    const ids = new Set(files);
    return placed.study.files.filter(({ id }) => ids.has(id));
  };
  if (candidates.length === 0) return [];
  const files = candidates.flatMap(filesOf);
  return runtime.whileHolding(async () => {
    await runtime.loader.load(files, UNWATCHED);
    return (await runtime.ports.engine("offered", handle, runFilesOf(placed), candidates, files)).map(filesOf);
  });
}

/** The texts and tables of other runs that are shown to fit the open one. */
export function useOffers(): StudyFile[][] {
  const { handle } = useOpenRun();
  const { reply, failure, isStale } = useReply(useCallback(() => offersFor(placedRun(), handle), [handle]));
  // An offer that cannot be checked is not made.
  return isStale || failure ? [] : reply!;
}
