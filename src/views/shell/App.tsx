import { useEffect } from "react";
import { visibleRun } from "../../session/select.ts";
import { useParams } from "../../state/route.ts";
import { useSession } from "../../state/session.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { Boundary } from "./Boundary.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { Notices } from "./Notices.tsx";
import { Progress } from "./Progress.tsx";
import { Start } from "./Start.tsx";

const Questions = onDemand(() => import("./Questions.tsx"));
const TextsScreen = onDemand(() => import("../train/TextsScreen.tsx"));
const Manual = onDemand(() => import("../manual/Manual.tsx"));
const Explorer = onDemand(() => import("./Explorer.tsx"));

export function App() {
  const params = useParams();
  const hasTexts = params.get("view") === "texts";
  const place = params.get("manual");
  const isOpen = useSession((session) => visibleRun(session) !== undefined);
  const isAsking = useSession(({ questions }) => questions.length > 0);
  const isLoading = useSession(({ task }) => task !== undefined);
  // The views arrive while the files are being read. If that fails, drawing them will say so.
  useEffect(() => {
    if (isLoading) Explorer.preload().catch(() => {});
  }, [isLoading]);
  return (
    <>
      <Boundary>{isAsking && <Questions />}</Boundary>
      <Boundary>{isOpen ? <Explorer /> : hasTexts ? <TextsScreen /> : <Start />}</Boundary>
      <div className="dock">
        <Notices />
        <Progress />
      </div>
      {place !== null && (
        <Boundary>
          <Manual place={place} />
        </Boundary>
      )}
      <DropTarget />
    </>
  );
}
