// Run by index.js, under a 1 GB heap. Each call runs once, cold, as it would in a workbook.
import { CellError, loadFunctions } from "../test/support/functions.js";
import { CALLS_AT_LIMITS } from "./limit-calls.js";
import { callsAtLimits } from "./models.js";
import { milliseconds, tablePrinter } from "./timing.js";

const RESID = loadFunctions();
const names = process.argv.slice(2);
const print = tablePrinter("Limits, under a 1 GB heap", [
  "Limit",
  "Function",
  "At the limit",
  "Refusal past it",
]);

function time([name, ...values], isRefused) {
  const start = performance.now();
  const result = RESID[name](...values);
  if (result instanceof CellError !== isRefused)
    throw new Error(`${name}: ${result.message ?? "not refused"}`);
  return milliseconds(performance.now() - start);
}

for (const [limit, callWith] of [CALLS_AT_LIMITS, callsAtLimits].flatMap(Object.entries)) {
  const call = callWith(0);
  if (names.includes(call[0])) print(limit, call[0], time(call, false), time(callWith(1), true));
}
