// Writes the workbooks in examples/ by running the add-in's own actions on the stand-in for Excel.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dataRows, startHost } from "../test/support/host.js";
import { agreementExample } from "./examples/agreement.js";
import { reportExample } from "./examples/report.js";

const examples = { "report.xlsx": reportExample, "agreement.xlsx": agreementExample };
const folder = process.argv[2] ?? join(import.meta.dirname, "../examples");

const host = await startHost();
await mkdir(folder, { recursive: true });
for (const [name, build] of Object.entries(examples)) {
  await host.reset();
  await host.renameSheet("Sheet1", "Data");
  await host.fill("A1", dataRows("policy60.csv"));
  await build(host);
  await writeFile(join(folder, name), await host.saveXlsx());
  console.log(`Wrote ${join(folder, name)}`);
}
await host.close();
