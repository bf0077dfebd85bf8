/* global Excel */
import { afterAll, beforeAll, beforeEach } from "vitest";
import { startHost } from "../support/host.js";

/** One stand-in for a test file, emptied before each test. */
export function useHost() {
  let host;
  beforeAll(async () => (host = await startHost()) && undefined);
  beforeEach(() => host.reset());
  afterAll(() => host.close());
  return new Proxy({}, { get: (_, name) => host[name].bind(host) });
}

/** Runs one batch on the active sheet, and gives what `queue` returned once it has been loaded. */
export const onSheet = (queue, options = {}) =>
  Excel.run(options, async (context) => {
    const result = queue(context.workbook.worksheets.getActiveWorksheet(), context);
    await context.sync();
    return result;
  });

/** The code of the error with which Excel refuses a batch, or "accepted". */
export const outcome = (queue) =>
  onSheet(queue).then(
    () => "accepted",
    (error) => error.code,
  );

/** A snapshot without the ids that each workbook makes anew. */
export const withoutIds = (snapshot) =>
  JSON.parse(
    JSON.stringify(snapshot, (key, value) =>
      key === "id"
        ? undefined
        : key === "sheetId"
          ? snapshot.sheets.findIndex(({ id }) => id === value)
          : value,
    ),
  );
