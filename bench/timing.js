const RUNS = 9;
const LEAST_MEASURABLE_MS = 2;

/** The best of nine, in milliseconds. It starts on a clean heap, so that it pays only for its own garbage. */
export function bestTime(work) {
  const once = (repeats) => {
    const start = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) work();
    return (performance.now() - start) / repeats;
  };
  globalThis.gc();
  const repeats = Math.min(1000, Math.ceil(LEAST_MEASURABLE_MS / once(1)));
  return Math.min(...Array.from({ length: RUNS }, () => once(repeats)));
}

export const milliseconds = (time) => `${Number(time.toPrecision(3))} ms`;

/** Prints a Markdown table a row at a time, and its heading only if it gets a row. */
export function tablePrinter(title, headings) {
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  let started = false;
  return (...cells) => {
    if (!started) {
      console.log(`\n## ${title}\n`);
      print(headings);
      print(headings.map(() => "---"));
    }
    started = true;
    print(cells);
  };
}
