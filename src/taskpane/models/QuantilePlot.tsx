import { useCallback } from "react";
import type { Study } from "../../core/models/study";
import { fitChartWords } from "../../text/models/charts";
import { fitPaneWords } from "../../text/models/pane";
import { type Draw, ink, Plot, Section, useWords } from "../common";
import { ticksAlong } from "./figure";

export function QuantilePlot({ quantiles }: Pick<Study, "quantiles">) {
  const words = useWords(fitPaneWords);
  const chart = useWords(fitChartWords);
  const draw = useCallback<Draw>(
    (plot) => ({
      x: { label: chart.normal, ticks: ticksAlong(quantiles.map(({ normal }) => normal)), inset: 4 },
      y: { label: chart.error, grid: true, nice: true, ticks: 5 },
      marks: [
        plot.line(quantiles, { x: "normal", y: "normal", stroke: ink.quiet }),
        plot.dot(quantiles, { x: "normal", y: "error", fill: ink.main, r: 2 }),
      ],
    }),
    [chart, quantiles],
  );
  return (
    <Section title={chart.quantiles} hint={words.quantilesHint}>
      <Plot label={chart.quantiles} draw={draw} />
    </Section>
  );
}
