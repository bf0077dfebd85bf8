import CopyPlugin from "copy-webpack-plugin";
import HtmlPlugin from "html-webpack-plugin";
import { bundle, fromRoot } from "./common.js";

export default bundle("pane", {
  entry: { taskpane: "./src/taskpane/main.tsx" },
  output: {
    path: fromRoot("dist"),
    filename: "pane/[name].js",
    chunkFilename: "pane/[name].[contenthash:8].js",
    clean: { keep: (file) => !file.startsWith("pane") },
  },
  plugins: [
    new HtmlPlugin({ template: "./src/taskpane/taskpane.html", filename: "taskpane.html", hash: true }),
    new CopyPlugin({ patterns: [{ from: "assets", to: "assets" }] }),
  ],
});
