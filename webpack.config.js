import functions from "./tooling/webpack/functions.js";
import help from "./tooling/webpack/help.js";
import { command } from "./tooling/webpack/package.js";
import pane from "./tooling/webpack/pane.js";
import preview from "./tooling/webpack/preview.js";

export default [functions, pane, help, preview, command];
