import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { startBrowser } from "../support/browser.js";

let browser;
let preview;

beforeAll(async () => {
  browser = await startBrowser({ subPath: "/tools/errband/" });
  preview = await browser.open();
});
afterEach(() => expect([...preview.errors, ...browser.outsideRequests]).toEqual([]));
afterAll(() => browser?.close());

/** Runs a batch on the active sheet from inside the pane. `queue` cannot use the test's variables. */
const fromPane = (queue) =>
  preview.pane.evaluate(
    `Excel.run(async (context) => void (${queue})(context.workbook.worksheets.getActiveWorksheet())).then(() => "accepted", (error) => error.code)`,
  );

test("it starts on the example, with the functions in its cells", async () => {
  expect(await preview.host.values("A1:C1")).toEqual([["x", "actual", "predicted"]]);
  expect(await preview.host.values("Sheet1")).toHaveLength(61);
  await preview.type("E2", '=RESID.RMSE(B2:B61,C2:C61,"n-2")');
  expect(await preview.shown("E2")).toMatch(/^0\.955\d{0,9}$/);
});

test("a General number, spilled or not, is painted rounded to its column, as in Excel", async () => {
  await preview.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.painted.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await preview.host.fill("D3", [["=PI()*{1,-1}"]]);
  const painted = () => preview.page.evaluate(() => window.painted.join(" "));
  await expect.poll(painted).toMatch(/-3\.14\d+ /);
  expect(await painted()).not.toMatch(/\dE[-+]/);
});

test("it offers the functions while one is typed, and no batch runs meanwhile", async () => {
  await preview.click("E4");
  await preview.page.keyboard.type("=RESID.COVER");
  await preview.page.getByText("The share of rows whose error is within").first().waitFor();
  expect(await fromPane((sheet) => sheet.load("name"))).toBe("InvalidOperationInCellEditMode");
  while (await preview.host.isEditing()) await preview.page.keyboard.press("Escape");
  expect(await fromPane((sheet) => sheet.load("name"))).toBe("accepted");
});

test("it shows a function's message while its cell is selected", async () => {
  await preview.type("E5", '=RESID.RMSE(B2:B61,C2:C61,"n-60")');
  await preview.click("E5");
  expect(await preview.message()).toBe(`#N/A ${await preview.host.errorMessage("E5")}`);
  await preview.click("E7");
  expect(await preview.message()).toBe("");
});

test("the mouse selects blocks, whole columns and separate areas", async () => {
  await preview.drag("B2:C61");
  expect(await preview.host.selection()).toBe("Sheet1!B2:C61");
  await preview.drag("A:A");
  await preview.drag("C:C", { add: true });
  expect(await preview.host.selection()).toBe("Sheet1!A:A,Sheet1!C:C");
});

test("it asks before unsaved work is replaced", async () => {
  const questions = [];
  preview.page.once("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await preview.page.getByRole("button", { name: "Open CSV or xlsx" }).click();
  expect(questions).toEqual([expect.stringContaining("not saved")]);
});

test("it is as strict as in Node", async () => {
  expect(await fromPane((sheet) => sheet.getRange("A1").getExtendedRange("Down"))).toBe("ApiNotFound");
  expect(await fromPane((sheet) => (sheet.getRange("H1:H3").values = [[1], [2]]))).toBe("InvalidArgument");
});

test("it draws a chart over its cells, and again after saving and opening", async () => {
  await fromPane((sheet) =>
    sheet.charts.add("XYScatter", sheet.getRange("B1:C61"), "Columns").setPosition("G3", "K15"),
  );
  const saved = await preview.saveXlsx();
  await preview.openFile({ name: "saved.xlsx", buffer: saved });
  await preview.host.reveal("A1");
  await expect.poll(() => preview.page.locator(".chart circle").count()).toBe(60);
  const [box, cell] = [await preview.page.locator(".chart").boundingBox(), await preview.host.pointAt("G3")];
  expect([cell.x - box.x, cell.y - box.y]).toEqual([expect.closeTo(56, 0), expect.closeTo(10, 0)]);
  expect(await preview.host.value("E2")).toBeCloseTo(0.955, 3);
});

test("a row is painted at the height that it was given", async () => {
  await fromPane((sheet) => (sheet.getRange("20:20").insert("Down").format.rowHeight = 45));
  const between = async () => (await preview.host.pointAt("A21")).y - (await preview.host.pointAt("A19")).y;
  await expect.poll(between).toBe(80);
});

test("it opens 100,000 rows, and says why it will not open more", async () => {
  const csv = (rows) => ({
    name: "long.csv",
    buffer: Buffer.from(`actual,predicted\n${"3,1\n".repeat(rows)}`),
  });
  await preview.openFile(csv(100_000));
  await preview.type("D1", "=RESID.SSE(A:A,B:B)");
  expect(await preview.host.value("D1")).toBe(400_000);
  await preview.openFile(csv(100_100));
  expect(await preview.message()).toContain("The preview holds 100,000 rows");
  expect(await preview.host.value("D1")).toBe(400_000);
});

test("with calculation off it holds a full sheet", async () => {
  await preview.host.reset();
  await preview.host.setCalculation("off");
  await preview.host.fillWith("A1", 1_048_576, (row) => [row, row / 2]);
  expect(await preview.host.values("A1048576:B1048576")).toEqual([[1_048_575, 524_287.5]]);
  await preview.drag("A:B");
  expect(await preview.host.selection()).toBe("Sheet1!A:B");
});
