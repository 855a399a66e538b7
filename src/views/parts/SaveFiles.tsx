import { useState } from "react";
import { messageOf, useModels } from "../../state/models.ts";
import { nameOf } from "../../state/installing.ts";
import { projectFile, singleFile } from "../../state/sharing.ts";
import { Check } from "../../ui/controls.tsx";
import { fileStem, save } from "../../ui/download.ts";

export function SaveFiles() {
  const model = useModels(({ main }) => main!);
  const [documents, setDocuments] = useState(model.source.startsWith("example="));
  const [status, setStatus] = useState("");
  const stem = fileStem(nameOf(model).replace(/(\.\w+)+$/, ""));

  async function make(name: string, content: Promise<BlobPart>, type: string): Promise<void> {
    setStatus("Making the file…");
    try {
      save(name, await content, type);
      setStatus(`Saved ${name}.`);
    } catch (error) {
      setStatus(`The file could not be made${documents ? " with the documents" : ""}. ${messageOf(error)}`);
    }
  }

  return (
    <div className="stack">
      <p className="soft">
        The HTML file holds this explorer with the results and your decisions, and opens by double-click with no
        network. The project file holds the same without the explorer: drop it on topicscope to go on elsewhere.
      </p>
      {model.summary.has.documents && (
        <Check checked={documents} onChange={setDocuments}>
          Put the documents in the file (a state reveals their text)
        </Check>
      )}
      <div className="controls">
        <button onClick={() => void make(`${stem}.html`, singleFile(documents), "text/html")}>
          Download single HTML file
        </button>
        <button onClick={() => void make(`${stem}.topicscope`, projectFile(documents), "application/octet-stream")}>
          Download project file
        </button>
        <span role="status" className="soft">
          {status}
        </span>
      </div>
    </div>
  );
}
