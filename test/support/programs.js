import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds a program by its setting, on PATH or where its installer puts it. Otherwise it says how to get it. */
export function findProgram({ title, setting, names, places, debianPackage, macCask }) {
  const given = process.env[setting];
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = (given ? [given] : [...onPath, ...places]).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `${title} was not found${given ? ` at ${setting}=${given}` : ""}. Install it (Debian: sudo apt-get install ` +
      `${debianPackage}; macOS: brew install --cask ${macCask}), or set ${setting} to the program's path.`,
  );
}
