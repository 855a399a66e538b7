// Finds the component in the file that a screen's record names.
import type { ComponentType } from "react";
import { onDemand } from "../../ui/onDemand.tsx";
import TopicView from "../topic/TopicView.tsx";
import TopicsView from "../topics/TopicsView.tsx";

const others = import.meta.glob<{ default: ComponentType }>([
  "../*/*View.tsx",
  "!**/TopicView.tsx",
  "!**/TopicsView.tsx",
]);

/** The two that every visit needs come with the explorer, and the others when they are wanted. */
export const VIEW_IN_FILE: Record<string, ComponentType> = {
  "topics/TopicsView": TopicsView,
  "topic/TopicView": TopicView,
  ...Object.fromEntries(
    Object.entries(others).map(([path, fetchCode]) => [path.slice("../".length, -".tsx".length), onDemand(fetchCode)]),
  ),
};
