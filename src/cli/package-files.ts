import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The package's folder. The bundled command lies in lib, and webpack leaves __dirname as Node gives it. */
export const packageRoot = dirname(__dirname);

export const builtAddIn = join(packageRoot, "dist");
export const builtPreview = join(packageRoot, "lib", "preview");
export const sourceManifest = join(packageRoot, "manifest.xml");

/** Office.js may not be copied or changed, so the preview serves it from where npm put it. */
export function officeJs(): string {
  const { resolve } = createRequire(join(packageRoot, "package.json"));
  return join(dirname(resolve("@microsoft/office-js/package.json")), "dist");
}
