import { createRoot } from "react-dom/client";
import { App } from "./shell/App";

void Office.onReady(() => {
  createRoot(document.getElementById("root")!).render(<App />);
});
