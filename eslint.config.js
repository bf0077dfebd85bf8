import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each folder of src, and the folders that it may import. */
const layers = {
  core: [],
  text: ["core"],
  cells: ["core", "text"],
  functions: ["cells", "core", "text"],
  report: ["cells", "core", "text"],
  excel: ["report", "cells", "core", "text"],
  taskpane: ["excel", "report", "cells", "core", "text"],
  preview: [],
  cli: [],
};

const hostGlobals = ["Office", "Excel", "OfficeExtension", "CustomFunctions", "window", "document"];

function layerRules([layer, allowed]) {
  const barred = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const regex = `^(\\.\\./)+(${barred.join("|")})(/|$)`;
  const message = `src/${layer} may import only: ${allowed.join(", ") || "itself"}.`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
      "no-restricted-syntax": [
        "error",
        { selector: `ImportExpression > Literal[value=/${regex.replaceAll("/", "\\u002F")}/]`, message },
      ],
    },
  };
}

export default typescript.config(
  { ignores: ["dist", "lib", ".cache"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  ...Object.entries(layers).map(layerRules),
  {
    files: ["src/{core,text,cells,report}/**"],
    rules: { "no-restricted-globals": ["error", ...hostGlobals] },
  },
  {
    files: ["src/{functions,taskpane}/**"],
    rules: { "no-restricted-globals": ["error", { name: "Excel", message: "Only src/excel calls Excel." }] },
  },
  {
    files: ["src/excel/**"],
    plugins: { "office-addins": officeAddins },
    rules: {
      "office-addins/no-empty-load": "error",
      "office-addins/no-navigational-load": "error",
      "office-addins/no-office-initialize": "error",
      "office-addins/test-for-null-using-isNullObject": "error",
    },
  },
  {
    files: ["src/taskpane/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
);
