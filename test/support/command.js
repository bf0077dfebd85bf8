import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import spawn from "cross-spawn";
import { afterAll } from "vitest";

export const builtCommand = resolve("lib/cli.cjs");

/** An empty folder that is removed after the tests of the calling file or suite. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "errband-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program. `prints` waits for matching output, and `ended` gives the exit code and all output. */
export function launch(program, parameters, options) {
  // In a group of its own, so that `stop` also reaches what npm has started.
  const child = spawn(program, parameters, { detached: true, stdio: ["ignore", "pipe", "pipe"], ...options });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  return {
    ended,
    async prints(pattern) {
      const endedEarly = ended.then(() => Promise.reject(new Error(`Ended without ${pattern}:\n${output}`)));
      endedEarly.catch(() => {});
      while (!pattern.test(output)) await Promise.race([once(child.stdout, "data"), endedEarly]);
      return pattern.exec(output)[0];
    },
    async stop() {
      if (child.exitCode === null) process.kill(process.platform === "win32" ? child.pid : -child.pid);
      await ended;
    },
  };
}

export const errband = (parameters, options) =>
  launch(process.execPath, [builtCommand, ...parameters], options);
