import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), "utf8");

/** An error in a cell, whether a function is given it or returns it. */
export class CellError {
  type = "Error";

  constructor(code, message = "") {
    Object.assign(this, { code, basicValue: code, message });
  }
}

export const column = (values) => Array.from(values, (value) => [value]);

export const readMetadata = (file = "functions.json") => JSON.parse(built(file));

/**
 * Runs dist/functions.js with nothing but `CustomFunctions`, and `Office` if a language is given. The result
 * has a method for each function, which passes arguments as Excel does and returns a `CellError` for an error.
 */
export function loadFunctions({ displayLanguage } = {}) {
  const associated = new Map();
  const CustomFunctions = {
    Error: CellError,
    ErrorCode: { invalidValue: "#VALUE!", notAvailable: "#N/A" },
    associate: (id, implementation) => associated.set(id, implementation),
  };
  const Office = displayLanguage && { context: { displayLanguage } };
  compileFunction(built("functions.js"), ["CustomFunctions", "Office"], { filename: "functions.js" })(
    CustomFunctions,
    Office,
  );

  const caller =
    ({ id, parameters }) =>
    (...given) => {
      const values = parameters.map(({ dimensionality }, index) => {
        const value = given[index] ?? null;
        return dimensionality === "matrix" && value !== null && !Array.isArray(value) ? [[value]] : value;
      });
      try {
        return associated.get(id)(...values, { address: "Sheet1!A1" });
      } catch (thrown) {
        if (thrown instanceof CellError) return thrown;
        throw thrown;
      }
    };
  return Object.fromEntries(readMetadata().functions.map((entry) => [entry.name, caller(entry)]));
}
