import CopyPlugin from "copy-webpack-plugin";
import { helpPages, renderHelpPage } from "../help-pages/render.js";
import { bundle, fromRoot } from "./common.js";

const pages = helpPages.map((page) => ({
  from: `docs/${page}.md`,
  to: `${page}.html`,
  transform: (markdown) => renderHelpPage(page, markdown.toString()),
}));

export default bundle("help", {
  entry: {},
  output: { path: fromRoot("dist/help"), clean: true },
  plugins: [
    new CopyPlugin({
      patterns: [...pages, "tooling/help-pages/help.css", { from: "docs/images", to: "images" }],
    }),
  ],
});
