import type { Call } from "./call.ts";
import type { CommandName } from "./flag.ts";

interface CommandRecord {
  /** What follows its name. */
  usage: string;
  summary: string;
  /** No command waits for the code of another. */
  load: (call: Call) => Promise<{ run: (call: Call) => Promise<void> }>;
}

export const COMMANDS: Record<CommandName, CommandRecord> = {
  serve: {
    usage: "[FILE...]",
    summary: "Explore the diagnostics of a topic model. With no command, serve the page with these files open.",
    load: () => import("./serveCommand.ts"),
  },
  metrics: { usage: "FILE...", summary: "Print every topic's measures.", load: () => import("./metricsCommand.ts") },
  files: {
    usage: "FILE...",
    summary: "Show how each file is read and joined.",
    load: () => import("./filesCommand.ts"),
  },
  groups: {
    usage: "FILE... --column NAME --between A --between B",
    summary: "Show which topics differ between two groups.",
    load: () => import("./groupsCommand.ts"),
  },
  export: {
    usage: "FILE... -o PATH",
    summary: "Write one HTML file that works offline, or a folder for a web host.",
    load: () => import("./exportCommand.ts"),
  },
  compare: {
    usage: "A B",
    summary: "Match the topics of two models, each a file or a folder.",
    load: () => import("./compareCommand.ts"),
  },
  study: {
    usage: "RUN...",
    summary: "Score many runs, and their topics' stability.",
    load: () => import("./studyCommand.ts"),
  },
  train: {
    usage: "FILE... --topics N -o FOLDER\n       topicscope train STATE --split ID -o FOLDER",
    summary: "Train runs on texts or on a state's tokens, or repair a run and say whether that helped.",
    load: ({ repairs, flags }) =>
      repairs.length > 0 || flags.replay !== undefined ? import("./repairCommand.ts") : import("./trainCommand.ts"),
  },
};
