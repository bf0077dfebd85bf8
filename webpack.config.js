import functions from "./tooling/webpack/functions.js";
import pane from "./tooling/webpack/pane.js";
import preview from "./tooling/webpack/preview.js";

export default [functions, pane, preview];
