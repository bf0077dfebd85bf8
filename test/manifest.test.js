import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { manifestFaults, parseManifest } from "./support/manifest.js";

const manifest = readFileSync("manifest.xml", "utf8");

describe("the manifest", () => {
  test("has none of the faults that its schema cannot see", () => {
    expect(manifestFaults(manifest)).toEqual([]);
  });

  test.each([
    ["dangling resource id", '<Label resid="Open.Label"/>', '<Label resid="Open.Lable"/>'],
    ["http URL", "https://localhost:3000/functions.js", "http://localhost:3000/functions.js"],
    ["page differs from runtime", /(<Page>\s*<SourceLocation resid=")Pane/, "$1Walkthrough"],
    ["missing metadata", /<Metadata>.*<\/Metadata>/s, ""],
    ["missing icon size", '<bt:Image size="80" resid="Icon.80"/>', ""],
    [
      "duplicate resource id",
      "<bt:Urls>",
      '<bt:Urls><bt:Url id="Pane.Url" DefaultValue="https://a.example/"/>',
    ],
    ["unknown requirement set", "SharedRuntime", "SharedRunTime"],
  ])("is caught when it has a %s", (fault, sound, broken) => {
    expect(manifestFaults(manifest.replace(sound, broken))).toEqual([fault]);
  });

  test("asks for a long-lived shared runtime, the RESID namespace and ExcelApi 1.12", () => {
    const { all } = parseManifest(manifest);
    const namespace = all("String").find(({ id }) => id === all("Namespace")[0].resid);
    expect(namespace.DefaultValue).toBe("RESID");
    expect(all("Runtime").map(({ lifetime }) => lifetime)).toEqual(["long"]);
    expect(all("TaskpaneId")).toEqual([]);
    expect(Object.fromEntries(all("Set").map((set) => [set.Name, set.MinVersion]))).toEqual({
      SharedRuntime: "1.1",
      CustomFunctionsRuntime: "1.3",
      ExcelApi: "1.12",
    });
  });

  test.each([16, 32, 64, 80])("has a PNG icon that really is %i pixels square", (size) => {
    const png = readFileSync(`assets/icon-${size}.png`);
    expect(manifest).toContain(`assets/icon-${size}.png`);
    expect([png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      "PNG",
      size,
      size,
    ]);
  });
});
