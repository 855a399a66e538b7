import { useEffect, useState } from "react";
import { droppedFiles } from "../../state/dropped.ts";
import { report, type Slot } from "../../state/models.ts";
import { openFiles, shownModel } from "../../state/opening.ts";
import { currentParams } from "../../state/route.ts";

const slotForDrop = (): Slot => (shownModel() && currentParams().get("view") === "compare" ? "other" : "main");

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
      droppedFiles(transfer).then(
        (files) => openFiles(files, slotForDrop()),
        () => report("The browser could not read that folder. Drop the files themselves, or a zip of them."),
      );
    });
    return () => controller.abort();
  }, []);
  if (depth === 0) return null;
  const purpose =
    slotForDrop() === "other"
      ? "compare with the open model"
      : shownModel()
        ? "add to the model, or to open another"
        : "open";
  return <div className="drop-target">Drop to {purpose}</div>;
}
