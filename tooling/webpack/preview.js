import { bundle, fromRoot } from "./common.js";

export default bundle("preview", {
  entry: { preview: "./src/preview/main.ts" },
  output: { path: fromRoot("lib/preview"), clean: true },
});
