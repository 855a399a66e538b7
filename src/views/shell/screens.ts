import { lazy, type ComponentType } from "react";
import { TopicsView } from "../topics/TopicsView.tsx";
import { TopicView } from "../topic/TopicView.tsx";

interface Screen {
  name: string;
  View: ComponentType;
  /** The entry in the menu that it belongs to, if it has none of its own. */
  under?: string;
  startsGroup?: boolean;
}

/** By the `view` of the route, in the menu's order. */
export const SCREENS: Record<string, Screen> = {
  topics: { name: "Topics", View: TopicsView },
  topic: { name: "Topic", View: TopicView, under: "topics" },
  charts: { name: "Charts", View: lazy(() => import("../ChartsView.tsx")) },
  specialisation: { name: "Specialisation", View: lazy(() => import("../SpecialisationView.tsx")) },
  scatter: { name: "Scatter", View: lazy(() => import("../ScatterView.tsx")) },
  map: { name: "Map", View: lazy(() => import("../MapView.tsx")) },
  trends: { name: "Trends", View: lazy(() => import("../TrendsView.tsx")) },
  words: { name: "Words", View: lazy(() => import("../WordsView.tsx")) },
  word: { name: "Word", View: lazy(() => import("../WordView.tsx")), under: "words" },
  documents: { name: "Documents", View: lazy(() => import("../DocumentsView.tsx")) },
  document: { name: "Document", View: lazy(() => import("../DocumentView.tsx")), under: "documents" },
  triage: { name: "Triage", View: lazy(() => import("../decide/TriageView.tsx")), startsGroup: true },
  stoplist: { name: "Stoplist", View: lazy(() => import("../decide/StoplistView.tsx")) },
  compare: { name: "Compare", View: lazy(() => import("../compare/CompareView.tsx")) },
  writeup: { name: "Write-up", View: lazy(() => import("../decide/WriteUpView.tsx")) },
  tour: { name: "Tour", View: lazy(() => import("../learn/TourView.tsx")), startsGroup: true },
  reference: { name: "Reference", View: lazy(() => import("../learn/ReferenceView.tsx")) },
  game: { name: "Game", View: lazy(() => import("../learn/GameView.tsx")) },
  files: { name: "Files", View: lazy(() => import("../FilesView.tsx")), startsGroup: true },
};

export const MENU = Object.keys(SCREENS).filter((view) => !SCREENS[view].under);
