import { useCallback } from "react";
import { type Fitted, namesOf } from "../../report/models/subject";
import { fitChartWords } from "../../text/models/charts";
import { fitPaneWords } from "../../text/models/pane";
import { formatCount, formatShare } from "../../text/numbers";
import { type Draw, Hint, ink, Plot, useWords } from "../common";

/** y against its one predictor with the fit and its band; with several, y against its predictions. */
export function FitPlot({ data, study }: Fitted) {
  const words = useWords(fitPaneWords);
  const chart = useWords(fitChartWords);
  const names = namesOf(data);
  const { curve, plotted, predicted, insideBand } = study;
  const xTitle = curve ? names.x[0]! : chart.predicted;
  const hasBand = curve !== undefined && insideBand !== undefined;

  const draw = useCallback<Draw>(
    (plot) => {
      const across = curve ? data.x[0].values : predicted;
      const points = plotted.map((row) => ({ x: across[row]!, y: data.y.values[row]! }));
      const band = (curve ?? []).map(({ x, y, margin = 0 }) => ({ x, low: y - margin, high: y + margin }));
      const line = curve ?? points.map(({ x }) => ({ x, y: x })).sort((a, b) => a.x - b.x);
      const isYears = points.every(({ x }) => Number.isInteger(x) && x > 1000 && x < 3000);
      return {
        x: { label: xTitle, inset: 4, ticks: 5, tickFormat: isYears ? "~f" : undefined },
        y: { label: names.y, grid: true, nice: true },
        marks: [
          plot.areaY(band, { x: "x", y1: "low", y2: "high", fill: ink.band, fillOpacity: 0.6 }),
          plot.dot(points, { x: "x", y: "y", fill: ink.main, r: points.length > 100 ? 1.6 : 2.4 }),
          plot.line(line, { x: "x", y: "y", stroke: ink.alert, strokeWidth: 2 }),
        ],
      };
    },
    [curve, data, names.y, plotted, predicted, xTitle],
  );

  return (
    <>
      <Plot
        label={curve ? words.plot(names.y, xTitle) : words.plotSeveral(names.y)}
        draw={draw}
        height={210}
        legend={[
          { label: chart.rows, color: ink.main, shape: "dot" },
          { label: chart.line, color: ink.alert, shape: "line" },
          ...(hasBand ? [{ label: chart.band, color: ink.band, shape: "area" } as const] : []),
        ]}
      />
      {insideBand !== undefined && (
        <Hint>
          {words.inside(formatCount(insideBand), formatCount(data.n), formatShare(insideBand / data.n))}
        </Hint>
      )}
      {plotted.length < data.n && <Hint>{words.thinned(formatCount(plotted.length))}</Hint>}
    </>
  );
}
