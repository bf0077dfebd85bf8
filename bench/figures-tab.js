// The pane's longest task on a full sheet, in Chromium: `npx tsx bench/figures-tab.js [rows]`, after `npm run build`.
import { startBrowser } from "../test/support/browser.js";

const rows = Number(process.argv[2] ?? 1_048_575);
const BUDGET_MS = 200;

const browser = await startBrowser();
const { page, pane, host } = await browser.open();
const devtools = await page.context().newCDPSession(page);
await devtools.send("Profiler.enable");

/** When each sample of a profile was taken, and whether it was in the stand-in's code or the add-in's. */
function attribute({ nodes, samples, timeDeltas, startTime }) {
  const scriptOf = new Map();
  for (const { id, callFrame, children = [] } of nodes) {
    // The browser's own functions count to their caller.
    if (callFrame.url) scriptOf.set(id, callFrame.url);
    for (const child of children) scriptOf.set(child, scriptOf.get(id));
  }
  let time = startTime;
  return samples
    .map((id, index) => ({ time: (time += timeDeltas[index]), script: scriptOf.get(id) }))
    .filter(({ script }) => script)
    .map(({ time, script }) => ({ time, isStandIn: /preview[^/]*\.js/.test(script) }));
}

/**
 * In the thread's own time, so that other programs do not count. The stand-in for Excel shares the pane's
 * thread, as Excel does not, so its share of each task's samples is taken off.
 */
async function longestTask(name, work) {
  const tasks = [];
  const collect = ({ value }) =>
    tasks.push(...value.filter(({ name, tdur }) => name === "RunTask" && tdur > 2000));
  devtools.on("Tracing.dataCollected", collect);
  await host.resetTraffic();
  await devtools.send("Profiler.start");
  await devtools.send("Tracing.start", { categories: "-*,disabled-by-default-devtools.timeline" });
  await work();
  await page.waitForTimeout(2000);
  const traced = new Promise((done) => devtools.once("Tracing.tracingComplete", done));
  await Promise.all([traced, devtools.send("Tracing.end")]);
  devtools.off("Tracing.dataCollected", collect);
  const samples = attribute((await devtools.send("Profiler.stop")).profile);

  const own = tasks.map(({ ts, dur, tdur }) => {
    const within = samples.filter(({ time }) => time >= ts && time <= ts + dur);
    return tdur * (1 - within.filter(({ isStandIn }) => isStandIn).length / (within.length || 1));
  });
  const ms = (times) => `${(Math.max(0, ...times) / 1000).toFixed(0).padStart(4)} ms`;
  const withStandIn = ms(tasks.map(({ tdur }) => tdur));
  const { cellsRead } = await host.traffic();
  console.log(
    `${name.padEnd(24)} ${ms(own)} of ${BUDGET_MS} (${withStandIn} with the stand-in), ${cellsRead} cells read`,
  );
}

const choose = (name, label) => pane.getByRole("combobox", { name }).selectOption({ label });

try {
  await host.setCalculation("off");
  await host.addSheet("Full", [["Actual", "Predicted", "Rival", "Shop"]]);
  await host.fillWith("Full!A2", rows, (row) => [
    row % 997,
    (row % 997) + Math.tan(row) / 64,
    (row % 991) + 0.5,
    `Shop ${row % 500}`,
  ]);

  await longestTask("Read, and first figures", async () => {
    await host.select("Full!A:D");
    await pane.getByText(`over ${rows.toLocaleString("en-US")} rows`).waitFor();
    await pane.getByRole("heading", { name: "Will the promise hold?" }).waitFor();
  });
  await longestTask("Plot", async () => {
    await pane.getByRole("img", { name: /Plot of the errors/ }).scrollIntoViewIfNeeded();
    await pane.locator("figure svg").waitFor();
  });
  await longestTask("Slider, dragged", async () => {
    const slider = pane.getByRole("slider");
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 20, y + height / 2, { steps: 40 });
    await page.mouse.up();
  });
  await longestTask("Coverage needed", () =>
    pane.getByRole("textbox", { name: "I need to cover" }).fill("99.5"),
  );
  await longestTask("More figures", async () => {
    await pane.getByRole("button", { name: "More figures" }).click();
    await pane.getByRole("group", { name: "Log-likelihood" }).waitFor();
  });
  await pane.getByRole("button", { name: /^Compare, group/ }).click();
  await longestTask("500 groups", async () => {
    await choose("Group by", "Shop (D)");
    await pane.getByRole("table", { name: "By group" }).waitFor();
  });
  await longestTask("A second prediction", async () => {
    await pane.getByRole("checkbox", { name: /Rival/ }).click();
    await pane.getByRole("table", { name: /best/ }).waitFor();
  });
  await longestTask("Denominator", async () => {
    await choose("Denominator", "n-2 (a line was fitted)");
    await pane.getByText("RMSE (denominator n-2), on the").waitFor();
  });
} finally {
  await browser.close();
}
