import { createRoot } from "react-dom/client";
import { isCutOff } from "./state/embedded.ts";
import { fetchTheRest, whenWanted } from "./state/offline.ts";
import { runtime, startSession } from "./state/session.ts";
import "./styles/index.css";
import { App } from "./views/shell/App.tsx";

const root = createRoot(document.getElementById("root")!);
if (isCutOff) {
  root.render(
    <p className="notice warning" role="alert">
      This file is cut off, so its study cannot be opened. Download or copy it again.
    </p>,
  );
} else {
  startSession();
  root.render(<App />);
  // The threads come first, since a file may be dropped at any moment.
  whenWanted(() => void runtime.ports.standBy().then(fetchTheRest));
}
