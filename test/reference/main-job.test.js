import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startBrowser } from "../support/browser.js";

const REPORT = "Error report";

let browser;
beforeAll(async () => (browser = await startBrowser()));
afterAll(() => browser.close());

/** Opens a file in the preview, selects with the mouse, and writes a report. Gives a way to read its figures. */
async function reportOn(file, select) {
  const preview = await browser.open();
  const { page, host } = preview;
  const pane = page.frameLocator("#pane");
  await preview.openFile(join(process.env.ERRBAND_SHARED, "data", file));
  await select(preview);
  await pane.getByRole("group", { name: "RMSE (denominator n)" }).first().waitFor();
  await pane.getByRole("button", { name: "Write report" }).click();
  await pane.getByText(/each agrees with Errband's own/).waitFor();
  const rows = await host.values(REPORT);
  await preview.close();
  return (label) => rows.find(([first]) => label.test(first)).filter((cell) => cell !== "")[1];
}

test("a real forecast workbook gives its own mean square, from whole columns", async () => {
  const figure = await reportOn("demand.xlsx", ({ drag }) => drag("Forecast_Errors!B:C"));
  expect(figure(/^Rows used/)).toBe(29);
  expect(figure(/^3\./)).toBeCloseTo(19.5172, 4);
  expect(figure(/\(MAPE\)/)).toBeCloseTo(0.037986, 6);
});

test("two columns of polls that are not adjacent give a report on every row", async () => {
  const figure = await reportOn("polls.csv", async ({ host, drag }) => {
    const sheet = await host.activeSheet();
    const column = async (heading) => (await host.find(sheet, heading)).replace(/(\D+)1/, "$1:$1");
    await drag(await column("margin_actual"));
    await drag(await column("margin_poll"), { add: true });
  });
  expect(figure(/^Rows used/)).toBe(7977);
  expect([figure(/^Actual$/), figure(/^Predicted$/)]).toEqual(["margin_actual", "margin_poll"]);
});
