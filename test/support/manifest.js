import { XMLParser } from "fast-xml-parser";

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  removeNSPrefix: true,
  alwaysCreateTextNode: true,
  isArray: (name, path, isLeaf, isAttribute) => !isAttribute,
});

const descendants = (element) =>
  Object.entries(element)
    .filter(([, value]) => Array.isArray(value))
    .flatMap(([tag, children]) => children.flatMap((child) => [{ tag, ...child }, ...descendants(child)]));

/** A manifest's elements with their attributes, and every address in it. */
export function parseManifest(xml) {
  const elements = descendants(parser.parse(xml));
  const values = elements.map((element) => element.DefaultValue ?? element.Value ?? "");
  return {
    elements,
    all: (tag) => elements.filter((element) => element.tag === tag),
    urls: values.filter((value) => value.includes("://")),
  };
}

/** The faults that stop an add-in from loading although the manifest's schema accepts them. */
export function manifestFaults(xml) {
  const { elements, all, urls } = parseManifest(xml);
  const ids = descendants(all("Resources")[0]).flatMap(({ id }) => id ?? []);
  const pages = [
    ...all("FunctionFile"),
    ...[...all("Page"), ...all("Action")].flatMap((e) => e.SourceLocation),
  ];
  const hasEverySize = (icon) =>
    ["16", "32", "80"].every((size) => icon.Image.some((image) => image.size === size));
  const knownSets = ["SharedRuntime", "CustomFunctionsRuntime", "ExcelApi"];
  const faults = {
    "dangling resource id": elements.some(({ resid }) => resid && !ids.includes(resid)),
    "http URL": urls.some((url) => !url.startsWith("https://")),
    "page differs from runtime": pages.some(({ resid }) => resid !== all("Runtime")[0].resid),
    "missing metadata": all("Metadata").length !== 1,
    "missing icon size": !all("Icon").every(hasEverySize),
    "duplicate resource id": new Set(ids).size < ids.length,
    "unknown requirement set": all("Set").some(({ Name }) => !knownSets.includes(Name)),
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}
