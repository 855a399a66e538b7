import { createRoot } from "react-dom/client";
import { startFollowing } from "./state/following.ts";
import "./styles/index.css";
import { App } from "./views/shell/App.tsx";

startFollowing();
createRoot(document.getElementById("root")!).render(<App />);
