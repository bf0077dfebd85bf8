import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type * as Observable from "@observablehq/plot";
import { useEffect, useRef, useState } from "react";
import { paneWords } from "../../text/pane";
import { useWords } from "./language";
import { Notice } from "./Notice";

type PlotLibrary = typeof Observable;

/** Returns the options for Observable's `plot`. The width, height and look are filled in. */
export type Draw = (plot: PlotLibrary) => Observable.PlotOptions;

/** The colours for marks. They follow the theme, and the system's colours in high contrast. */
export const ink = {
  main: "var(--ink-main)",
  alert: "var(--ink-alert)",
  good: "var(--ink-good)",
  quiet: "var(--ink-quiet)",
  band: "var(--ink-band)",
};

/** The legend's swatches, in a box of 14 by 10. They are drawn, as such characters differ from font to font. */
const swatches = {
  dot: <circle cx={7} cy={5} r={3} fill="currentColor" />,
  ring: <circle cx={7} cy={5} r={3} />,
  cross: <path d="M4 2l6 6m0-6L4 8" />,
  line: <path d="M0 5h14" />,
  dashed: <path d="M0 5h14" strokeDasharray="3 2" />,
  area: <rect width={14} height={10} fill="currentColor" />,
};

const useStyles = makeStyles({
  figure: {
    margin: 0,
    color: tokens.colorNeutralForeground2,
    "--ink-main": tokens.colorBrandForeground1,
    "--ink-alert": tokens.colorPaletteDarkOrangeForeground1,
    "--ink-good": tokens.colorPaletteGreenForeground1,
    "--ink-quiet": tokens.colorNeutralForeground3,
    "--ink-band": tokens.colorBrandStroke2,
    "@media (forced-colors: active)": {
      forcedColorAdjust: "none",
      color: "CanvasText",
      "--ink-main": "CanvasText",
      "--ink-alert": "LinkText",
      "--ink-good": "Highlight",
      "--ink-quiet": "GrayText",
      "--ink-band": "color-mix(in srgb, Highlight 30%, Canvas)",
    },
  },
  legend: {
    ...typographyStyles.caption1,
    display: "flex",
    flexWrap: "wrap",
    justifyContent: "center",
    gap: "0 12px",
    marginTop: "4px",
  },
});

/** Room for the longest number on the y axis, which Plot does not make by itself. */
function marginFor(drawing: Element): number {
  const ticks = [...drawing.querySelectorAll('[aria-label="y-axis tick label"] text')];
  return 12 + 6 * Math.max(3, ...ticks.map(({ textContent }) => textContent.length));
}

interface PlotProps {
  /** What the plot shows, for someone who cannot see it. */
  label: string;
  /** Wrap it in useCallback. Thin the data first: an SVG is slow past about 1,500 points. */
  draw: Draw;
  height?: number;
  legend?: readonly { label: string; color: string; shape: keyof typeof swatches }[];
}

export function Plot({ label, draw, height = 190, legend }: PlotProps) {
  const styles = useStyles();
  const words = useWords(paneWords);
  const frame = useRef<HTMLDivElement>(null);
  const marginLeft = useRef(30);
  const [library, setLibrary] = useState<PlotLibrary | "failed">();
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const load = () => import(/* webpackChunkName: "plot" */ "@observablehq/plot");
    const approach = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting))
        load().then(setLibrary, () => setLibrary("failed"));
    });
    const resize = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    const observers = [approach, resize];
    for (const observer of observers) observer.observe(frame.current!);
    return () => observers.forEach((observer) => observer.disconnect());
  }, []);

  useEffect(() => {
    if (typeof library !== "object" || width === 0) return;
    const style = {
      font: "inherit",
      fontSize: "11px",
      overflow: "visible",
      "--plot-background": tokens.colorNeutralBackground1,
    };
    const options = {
      width,
      height,
      style,
      marginTop: 24,
      marginRight: 12,
      marginBottom: 34,
      ...draw(library),
    };
    let drawing = library.plot({ marginLeft: marginLeft.current, ...options });
    const needed = marginFor(drawing);
    if (needed !== marginLeft.current)
      drawing = library.plot({ marginLeft: (marginLeft.current = needed), ...options });
    // The frame is one labelled image. Plot's labels on bare groups are not valid ARIA.
    drawing.setAttribute("aria-hidden", "true");
    frame.current?.replaceChildren(drawing);
  }, [library, width, height, draw]);

  if (library === "failed") return <Notice intent="warning">{words.plotFailed}</Notice>;
  return (
    <figure className={styles.figure}>
      <div ref={frame} role="img" aria-label={label} style={{ height }} />
      {legend && (
        <figcaption className={styles.legend}>
          {legend.map((entry) => (
            <span key={entry.label}>
              <svg
                aria-hidden
                width={14}
                height={10}
                color={entry.color}
                fill="none"
                stroke="currentColor"
                strokeWidth={1.5}
              >
                {swatches[entry.shape]}
              </svg>{" "}
              {entry.label}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
