import functions from "./tooling/webpack/functions.js";
import help from "./tooling/webpack/help.js";
import { withNotices } from "./tooling/webpack/notices.js";
import { command, library } from "./tooling/webpack/package.js";
import pane from "./tooling/webpack/pane.js";
import preview from "./tooling/webpack/preview.js";

export default [...[functions, pane, preview, command, library].map(withNotices), help];
