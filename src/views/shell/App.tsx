import { useEffect } from "react";
import { useModels } from "../../state/models.ts";
import { shownModel } from "../../state/opening.ts";
import { useRoute } from "../../state/route.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { Boundary } from "./Boundary.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { ProblemView } from "./ProblemView.tsx";
import { Progress } from "./Progress.tsx";
import { Start } from "./Start.tsx";

const Explorer = onDemand(() => import("./Explorer.tsx"));

/** A font that came after the table would have it laid out twice. */
const prepare = () => Promise.allSettled([Explorer.preload(), document.fonts.load("1em Inter", "Σαβ")]);

export function App() {
  useRoute(({ params }) => params);
  const isOpen = useModels(() => shownModel() !== undefined);
  const isLoading = useModels(({ loading }) => loading !== undefined);
  // The views arrive while the files are being read. If that fails, drawing them will say so.
  useEffect(() => {
    if (isLoading) void prepare();
  }, [isLoading]);
  return (
    <>
      <ProblemView />
      <Boundary>{isOpen ? <Explorer /> : <Start />}</Boundary>
      <Progress />
      <DropTarget />
    </>
  );
}
