// node --import tsx bench/pane.js [ROWS]
// The longest task in Chromium while the pane reads a full sheet and answers the user. Build first.
import { cpus } from "node:os";
import { startBrowser } from "../test/support/browser.js";
import { tablePrinter } from "./timing.js";

const rows = Number(process.argv[2] ?? 1_048_576);
const AT_MOST_MS = 200;

/**
 * Runs in the pane. The stand-in shares the pane's thread, where Excel would not, so each round trip is
 * given tasks of its own, and those are not counted. Parsing Excel's answer is.
 */
function watchTasks() {
  const trips = [];
  const tasks = [];
  const execute = window.external.Execute;
  window.external.Execute = (id, parameters, callback) =>
    setTimeout(() => {
      const trip = { from: performance.now() - 1, to: Infinity };
      trips.push(trip);
      execute(id, parameters, (reply) => {
        trip.to = performance.now() - 1;
        setTimeout(() => callback(reply));
      });
    });
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const isPanes = ({ name, startTime }) =>
    name !== "same-origin-ancestor" && !trips.some(({ from, to }) => from <= startTime && startTime <= to);
  window.takeLongest = () =>
    Math.max(
      0,
      ...tasks
        .splice(0)
        .filter(isPanes)
        .map(({ duration }) => duration),
    );
}

const browser = await startBrowser();
try {
  const { pane, page, host } = await browser.open();
  const figure = (denominator) =>
    pane.getByRole("group", { name: `RMSE (denominator ${denominator})` }).first();
  const used = (count) => pane.getByText(`${count.toLocaleString("en-US")} rows used`).waitFor();
  await figure("n").waitFor();
  await host.addSheet("Full");
  await host.setCalculation("off");
  await host.fillWith("A1", rows, (row) =>
    row ? [100 + 50 * Math.sin(row), 100 + 50 * Math.sin(row) + Math.cos(7 * row)] : ["Actual", "Forecast"],
  );
  await pane.evaluate(watchTasks);

  console.log(`${rows.toLocaleString("en-US")} rows on ${cpus()[0].model}, ${cpus().length} cores`);
  const print = tablePrinter("The pane", [
    "Step",
    "Round trips",
    "Received",
    "Largest piece",
    "Longest task",
    "Target",
  ]);
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  async function measure(step, work) {
    await host.resetTraffic();
    await work();
    // The figures and plots follow the data in tasks of their own.
    await page.waitForTimeout(5000);
    const longest = await pane.evaluate(() => window.takeLongest());
    const { roundTrips, bytesReceived, trips } = await host.traffic();
    const largest = Math.max(0, ...trips.map((trip) => trip.bytesReceived));
    // The browser reports no task under 50 ms.
    const time = longest > 0 ? `${Math.round(longest)} ms` : "under 50 ms";
    print(
      step,
      roundTrips,
      megabytes(bytesReceived),
      megabytes(largest),
      time,
      longest <= AT_MOST_MS ? "met" : "MISSED",
    );
  }

  await measure("Select two whole columns", async () => {
    await host.select("A:B");
    await used(rows - 1);
  });
  await measure("Change the denominator", async () => {
    await pane.getByRole("combobox", { name: "Denominator" }).first().selectOption({ index: 2 });
    await figure("n-2").waitFor();
  });
  await measure("Move k", () => pane.getByRole("slider", { name: "Band, in RMSEs (k)" }).press("ArrowRight"));
  await measure("Swap the columns", () => pane.getByRole("button", { name: "Swap the two" }).first().click());
  await measure("Edit one cell", async () => {
    await host.fill("A9", [["n/a"]]);
    await used(rows - 2);
  });
} finally {
  await browser.close();
}
