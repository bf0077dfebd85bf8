import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

// Office registers excel.exe here, wherever it is installed.
const excelAppPath = String.raw`HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\excel.exe`;

export function hasDesktopExcel(): boolean {
  if (process.platform === "win32") return spawnSync("reg", ["query", excelAppPath]).status === 0;
  if (process.platform !== "darwin") return false;
  return ["/", homedir()].some((root) => existsSync(join(root, "Applications", "Microsoft Excel.app")));
}
