import { lazy, useEffect } from "react";
import { useModels } from "../../state/models.ts";
import { shownModel } from "../../state/opening.ts";
import { useRoute } from "../../state/route.ts";
import { Boundary } from "./Boundary.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { ProblemView } from "./ProblemView.tsx";
import { Progress } from "./Progress.tsx";
import { Start } from "./Start.tsx";

const loadExplorer = () => import("./Explorer.tsx");
const Explorer = lazy(loadExplorer);

export function App() {
  useRoute(({ params }) => params);
  const isOpen = useModels(() => shownModel() !== undefined);
  const isLoading = useModels(({ loading }) => loading !== undefined);
  // The views arrive while the files are being read. If that fails, drawing them will say so.
  useEffect(() => void (isLoading && loadExplorer().catch(() => {})), [isLoading]);
  return (
    <>
      <ProblemView />
      <Boundary>{isOpen ? <Explorer /> : <Start />}</Boundary>
      <Progress />
      <DropTarget />
    </>
  );
}
