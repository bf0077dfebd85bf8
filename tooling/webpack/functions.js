import CustomFunctionsMetadataPlugin from "custom-functions-metadata-plugin";
import { bundle, fromRoot } from "./common.js";

const declarations = ["./src/functions/figures.ts", "./src/functions/bands.ts", "./src/functions/tables.ts"];

export default bundle("functions", {
  entry: { functions: declarations },
  output: { path: fromRoot("dist") },
  plugins: [new CustomFunctionsMetadataPlugin({ input: declarations, output: "functions.json" })],
});
