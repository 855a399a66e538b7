import { useEffect, useState } from "react";
import { visibleRun } from "../../session/select.ts";
import { droppedFiles } from "../../state/dropped.ts";
import { isPooling, openFiles } from "../../state/opening.ts";
import { currentParams, go } from "../../state/route.ts";
import { runtime, showError } from "../../state/session.ts";

const hasRun = (): boolean => visibleRun(runtime.session) !== undefined;
const purposeOfDrop = (): "open" | "compare" =>
  hasRun() && currentParams().get("view") === "compare" ? "compare" : "open";

/** The whole window takes files. */
export function DropTarget() {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const on = (type: "dragenter" | "dragleave" | "dragover" | "drop", act: (transfer: DataTransfer) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          act(event.dataTransfer);
        },
        { signal: controller.signal },
      );
    on("dragenter", () => setDepth((count) => count + 1));
    on("dragleave", () => setDepth((count) => Math.max(0, count - 1)));
    on("dragover", (transfer) => (transfer.dropEffect = "copy"));
    on("drop", (transfer) => {
      setDepth(0);
      go({ manual: undefined });
      droppedFiles(transfer).then(
        (files) => openFiles(files, purposeOfDrop()),
        () => showError("The browser could not read that folder. Choose it with a button, or drop a zip of it."),
      );
    });
    return () => controller.abort();
  }, []);
  if (depth === 0) return null;
  if (isPooling()) return <div className="drop-target">Drop to add students’ codes</div>;
  const purpose =
    purposeOfDrop() === "compare"
      ? "compare with the open run"
      : hasRun()
        ? "add to this study, or to begin another"
        : "open";
  return <div className="drop-target">Drop to {purpose}</div>;
}
