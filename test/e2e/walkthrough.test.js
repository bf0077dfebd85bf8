import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startBrowser } from "../support/browser.js";

let browser;
beforeAll(async () => (browser = await startBrowser()));
afterAll(() => browser.close());

/** What a step asks for, in reading order: a selection, a press, a row to type, or words to find. */
const INSTRUCTION =
  /(?:Select|选中) (?<select>\w+:\w+)|(?:[Pp]ress|点) \*\*(?<press>.+?)\*\*|\*\*(?<see>.+?)\*\*|^> (?<quote>.+)|^\| (?<cell>[A-Z]\d) +\| `(?<entry>.+)` +\|(?: (?<gives>[\d.]+))?/gm;

test.each([
  ["walkthrough.md", "en-US"],
  ["quickstart.zh.md", "zh-CN"],
])("each step of %s matches the screen", async (page, locale) => {
  const { pane, host, drag, type, errors, close } = await browser.open({ locale });
  const onData = (
    (sheet) => (address) =>
      `'${sheet}'!${address}`
  )(await host.activeSheet());
  const steps = [...readFileSync(`docs/${page}`, "utf8").matchAll(INSTRUCTION)];
  expect(steps.length).toBeGreaterThan(15);

  for (const { groups } of steps) {
    const { select, press, see, quote, cell, entry, gives } = groups;
    if (select) {
      await drag(onData(select));
      // The pane names the data without its headings.
      await pane.getByText(select.replace("1:", "2:")).filter({ visible: true }).first().waitFor();
    }
    if (press) await pane.getByRole("button", { name: press, exact: true }).click();
    if (see) await pane.getByText(see).filter({ visible: true }).first().waitFor();
    if (quote) await expect.poll(async () => host.find(await host.activeSheet(), quote)).toBeDefined();
    if (press)
      await pane.getByRole("progressbar").filter({ visible: true }).first().waitFor({ state: "hidden" });
    if (cell) await type(onData(cell), entry);
    if (gives) await expect.poll(() => host.value(onData(cell))).toBeCloseTo(Number(gives), 3);
  }
  expect(errors).toEqual([]);
  await close();
});
