import { defineConfig } from "vitest/config";

// Generous, so that a busy machine never fails a test. Speed is measured by the benchmark.
const patience = { testTimeout: 300_000, hookTimeout: 300_000, expect: { poll: { timeout: 30_000 } } };

const project = (name, settings) => ({ cacheDir: ".cache/vite", test: { name, ...patience, ...settings } });

export default defineConfig({
  cacheDir: ".cache/vite",
  test: {
    projects: [
      project("node", { include: ["test/**/*.test.js"], exclude: ["test/{e2e,reference}/**"] }),
      project("e2e", { include: ["test/e2e/**/*.test.js"] }),
      project("reference", { include: ["test/reference/**/*.test.js"] }),
    ],
  },
});
