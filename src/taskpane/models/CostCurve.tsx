import { useCallback } from "react";
import type { Study } from "../../core/models/study";
import { fitChartWords } from "../../text/models/charts";
import { fitPaneWords } from "../../text/models/pane";
import { modelTableWords } from "../../text/models/tables";
import { type Draw, Hint, ink, Plot, Section, useWords } from "../common";
import { figure, ticksAlong } from "./figure";

export function CostCurve({ cost, intercept }: { cost: NonNullable<Study["cost"]>; intercept: boolean }) {
  const words = useWords(fitPaneWords);
  const chart = useWords(fitChartWords);
  const table = useWords(modelTableWords);
  const draw = useCallback<Draw>(
    (plot) => {
      const at = { x: "slope", y: "mse" };
      return {
        x: { label: table.slope, ticks: ticksAlong(cost.curve.map(({ slope }) => slope)) },
        y: { label: "MSE", grid: true, nice: true, ticks: 5, zero: true },
        marks: [
          plot.line(cost.curve, { ...at, stroke: ink.main, strokeWidth: 2 }),
          plot.dot(cost.descent, { ...at, fill: ink.alert, r: 3 }),
          plot.dot([cost.lowest], { ...at, stroke: ink.good, strokeWidth: 2, r: 7 }),
        ],
      };
    },
    [cost, table],
  );
  return (
    <Section title={chart.cost} hint={words.costHint(intercept)}>
      <Plot
        label={chart.cost}
        draw={draw}
        height={170}
        legend={[
          { label: "MSE", color: ink.main, shape: "line" },
          { label: chart.descent, color: ink.alert, shape: "dot" },
          { label: chart.lowest, color: ink.good, shape: "ring" },
        ]}
      />
      <Hint>{words.lowest(figure(cost.lowest.slope, 4), figure(cost.lowest.mse, 4))}</Hint>
    </Section>
  );
}
