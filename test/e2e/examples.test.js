import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recalculate } from "../support/libreoffice.js";

const root = join(import.meta.dirname, "../..");

let folder;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "errband-examples-"));
  await promisify(execFile)(process.execPath, ["--import", "tsx", "tooling/examples.js", folder], {
    cwd: root,
  });
});
afterAll(() => rm(folder, { recursive: true, force: true }));

test("the example workbooks hold no error value and need no add-in", async () => {
  const names = await readdir(folder);
  expect(await readdir(join(root, "examples"))).toEqual(names);
  for (const name of names) {
    const book = await recalculate(await readFile(join(folder, name)));
    expect(
      book.formulas.filter(({ isError, formula }) => isError || /RESID|\b(RMSE|COVERAGE)\(/.test(formula)),
      name,
    ).toEqual([]);
    if (name === "report.xlsx")
      expect(book.value("'Error report'!sentence")).toMatch(/^RMSE is 0\.939 .* 36 of 60 /);
  }
});
