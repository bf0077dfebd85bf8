import LicensePlugin from "webpack-license-plugin";

/** Adds a file beside a bundle with the licence of each library in it, and fails the build on a GPL one. */
export function withNotices(config) {
  const notices = new LicensePlugin({
    outputFilename: `${config.name}.licenses.json`,
    unacceptableLicenseTest: (licence) => /GPL/.test(licence),
  });
  return { ...config, plugins: [...(config.plugins ?? []), notices] };
}
