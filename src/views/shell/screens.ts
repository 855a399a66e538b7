import type { ComponentType } from "react";
import { onDemand } from "../../ui/onDemand.tsx";
import { TopicView } from "../topic/TopicView.tsx";
import { TopicsView } from "../topics/TopicsView.tsx";

export const SECTIONS = ["Topics", "Charts", "Corpus", "Runs", "Write-up"] as const;

interface Screen {
  name: string;
  View: ComponentType;
  section?: (typeof SECTIONS)[number] | "Learn";
  /** The tab that it belongs to, if it has none of its own. */
  under?: string;
  /** It is always about single topics, although its section can be shown by theme. */
  isByTopic?: boolean;
}

const ChartsView = onDemand(() => import("../charts/ChartsView.tsx"));

/** By the `view` of the route, in the menu's order. */
export const SCREENS: Record<string, Screen> = {
  topics: { name: "Topics", section: "Topics", View: TopicsView },
  topic: { name: "Topic", section: "Topics", View: TopicView, under: "topics" },
  triage: { name: "Triage", section: "Topics", View: TopicView, under: "topics", isByTopic: true },
  charts: { name: "Sorted charts", section: "Charts", View: ChartsView },
  specialisation: { name: "Sorted charts", section: "Charts", View: ChartsView, under: "charts" },
  scatter: { name: "Scatter", section: "Charts", View: onDemand(() => import("../charts/ScatterView.tsx")) },
  map: { name: "Map", section: "Charts", View: onDemand(() => import("../charts/MapView.tsx")) },
  tree: { name: "Tree", section: "Charts", View: onDemand(() => import("../charts/TreeView.tsx")), isByTopic: true },
  documents: { name: "Documents", section: "Corpus", View: onDemand(() => import("../corpus/DocumentsView.tsx")) },
  document: {
    name: "Document",
    section: "Corpus",
    View: onDemand(() => import("../corpus/DocumentView.tsx")),
    under: "documents",
  },
  work: { name: "Work", section: "Corpus", View: onDemand(() => import("../corpus/WorkView.tsx")), under: "documents" },
  words: { name: "Words", section: "Corpus", View: onDemand(() => import("../corpus/WordsView.tsx")) },
  word: { name: "Word", section: "Corpus", View: onDemand(() => import("../corpus/WordView.tsx")), under: "words" },
  trends: { name: "Trends", section: "Corpus", View: onDemand(() => import("../corpus/TrendsView.tsx")) },
  differences: {
    name: "Differences",
    section: "Corpus",
    View: onDemand(() => import("../corpus/DifferencesView.tsx")),
  },
  runs: { name: "All runs", section: "Runs", View: onDemand(() => import("../runs/RunsView.tsx")) },
  sizes: { name: "Across sizes", section: "Runs", View: onDemand(() => import("../runs/SizesView.tsx")) },
  compare: { name: "Compare", section: "Runs", View: onDemand(() => import("../compare/CompareView.tsx")) },
  stoplist: { name: "Stoplist", section: "Runs", View: onDemand(() => import("../decide/StoplistView.tsx")) },
  train: { name: "Train", section: "Runs", View: onDemand(() => import("../train/TrainView.tsx")) },
  writeup: {
    name: "Methods and files",
    section: "Write-up",
    View: onDemand(() => import("../decide/WriteUpView.tsx")),
  },
  decisions: {
    name: "Coders",
    section: "Write-up",
    View: onDemand(() => import("../decide/DecisionsView.tsx")),
  },
  tour: { name: "Tour", section: "Learn", View: onDemand(() => import("../learn/TourView.tsx")) },
  reference: { name: "Reference", section: "Learn", View: onDemand(() => import("../learn/ReferenceView.tsx")) },
  game: { name: "Game", section: "Learn", View: onDemand(() => import("../learn/GameView.tsx")) },
  handin: { name: "Hand in", section: "Learn", View: onDemand(() => import("../learn/HandInView.tsx")) },
  class: { name: "Class", section: "Learn", View: onDemand(() => import("../learn/ClassView.tsx")) },
  files: { name: "Files", View: onDemand(() => import("../files/FilesView.tsx")) },
};

export const tabsOf = (section: Screen["section"]): string[] =>
  Object.keys(SCREENS).filter((view) => SCREENS[view].section === section && !SCREENS[view].under);

export const canBeByTheme = ({ section, isByTopic }: Screen): boolean =>
  !isByTopic && (section === "Topics" || section === "Charts" || section === "Corpus");
