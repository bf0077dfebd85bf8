import { once } from "node:events";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:https";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import spawn from "cross-spawn";
import sirv from "sirv";
import { packageRoot } from "./package-files";
import { writeSite } from "./site";

const folder = join(homedir(), ".errband");
const site = join(folder, "site");
// On a Mac the tool unregisters by file name, so "manifest.xml" could remove another add-in.
const manifest = join(folder, "errband.xml");

// office-addin-dev-settings uses semver without declaring it.
const toolPackages = ["office-addin-debugging@7", "office-addin-dev-certs@3", "semver@7"];

/** Runs one of Microsoft's tools. A clone has them already; an installed package gets them on first use. */
async function runTool(...command: string[]): Promise<void> {
  const packages = toolPackages.map((name) => `--package=${name}`);
  const tool = spawn("npm", ["exec", "--yes", "--legacy-peer-deps", ...packages, "--", ...command], {
    cwd: packageRoot,
    stdio: "inherit",
  });
  await once(tool, "exit");
  if (tool.exitCode !== 0) throw new Error(`"${command.join(" ")}" failed, for the reason above.`);
}

async function serve(port: number): Promise<Server> {
  const certificate = (file: string) => readFileSync(join(homedir(), ".office-addin-dev-certs", file));
  const files = sirv(site, {
    dev: true,
    // Excel reads the functions' metadata from another origin.
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  const server = createServer(
    { cert: certificate("localhost.crt"), key: certificate("localhost.key") },
    files,
  );
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

/** Serves the add-in over HTTPS and opens it in desktop Excel. Ends once `unload` has run, in any terminal. */
export async function sideload({ port = 3000 }: { port?: number }): Promise<void> {
  const address = `https://localhost:${port}/`;
  await runTool("office-addin-dev-certs", "install");
  const server = await serve(port);
  try {
    rmSync(site, { recursive: true, force: true });
    cpSync(writeSite(address, site), manifest);
    await runTool("office-addin-debugging", "start", manifest, "desktop", "--app", "excel", "--no-debug");
    console.log(`Errband is served to Excel from ${address} while this window stays open.`);
    console.log('To remove it from Excel, run "npm stop" in a clone, or "npx errband stop".');
    // Watching the file needs no stored process id, which after a restart could be another program's.
    while (existsSync(manifest)) await pause(300);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** Removes the add-in from desktop Excel, which also ends the server that `sideload` runs. */
export async function unload(): Promise<void> {
  if (!existsSync(manifest)) return console.log("Errband is not sideloaded. A preview stops with Ctrl+C.");
  await runTool("office-addin-debugging", "stop", manifest);
  rmSync(folder, { recursive: true });
}
