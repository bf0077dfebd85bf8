import HtmlPlugin from "html-webpack-plugin";
import CssPlugin from "mini-css-extract-plugin";
import { bundle, fromRoot, typeScriptRule } from "./common.js";

export default bundle("preview", {
  entry: { preview: "./src/preview/main.ts" },
  output: { path: fromRoot("lib/preview"), publicPath: "/_preview/", clean: true },
  module: {
    rules: [
      typeScriptRule,
      { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] },
      { test: /\.csv$/, type: "asset/source" },
    ],
  },
  plugins: [
    new HtmlPlugin({ template: "./src/preview/page/index.html", favicon: "./assets/icon-32.png" }),
    new CssPlugin(),
  ],
});
