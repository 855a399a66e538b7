import type { PlacedRun, Run } from "../core/study/study.ts";

export const EXAMPLE = "sotu";
export const EXAMPLE_NAME = "State of the Union, 1790–2021";
export const EXAMPLE_RUN_NAME = "50 topics, seed 1";
export const SECOND_RUN_NAME = "30 topics, fewer words";
export const EXAMPLE_FILES = ["example/state.gz", "example/corpus.tsv.gz", "example/metadata.csv"];
export const SECOND_RUN_FILE = "example/second-run.xml";

/** Tells the example however it was opened, so that the tour also runs in an exported page. */
export const EXAMPLE_FINGERPRINT = "c7dab3dfe085a5d7f";

/** The names of its other seeds and sizes, by their files. They are fetched only when they are wanted. */
export const EXAMPLE_RUNS: Record<string, string> = {
  "example/runs/k50-seed2.state.gz": "50 topics, seed 2",
  "example/runs/k50-seed3.state.gz": "50 topics, seed 3",
  "example/runs/k30-seed1.state.gz": "30 topics, seed 1",
  "example/runs/k15-seed1.state.gz": "15 topics, seed 1",
};

export const isExample = ({ hosted }: Run): boolean => hosted?.address === `example=${EXAMPLE}`;
export const isExampleRun = ({ files }: Run): boolean =>
  files.some(({ source }) => Object.hasOwn(EXAMPLE_RUNS, source.id));
export const lacksExampleRuns = ({ study, run }: PlacedRun): boolean =>
  isExample(run) && !study.runs.some(isExampleRun);
