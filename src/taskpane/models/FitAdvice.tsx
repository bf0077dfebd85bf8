import { adviceOn } from "../../core/models/advice";
import type { Study } from "../../core/models/study";
import { fitPaneWords } from "../../text/models/pane";
import { formatNumber } from "../../text/numbers";
import { Notice, useWords } from "../common";

/** Warns of overfitting, or points to a degree that predicts better. */
export function FitAdvice({ study, onDegree }: { study: Study; onDegree: (degree: number) => void }) {
  const words = useWords(fitPaneWords);
  const advice = adviceOn(study);
  if (!advice) return null;
  if (advice.kind === "untestable") return <Notice intent="warning">{words.untestable}</Notice>;
  if (advice.kind === "flattered") {
    return (
      <Notice intent="warning" title={words.flatteredTitle}>
        {words.flattered(formatNumber(advice.training), formatNumber(advice.unseen))}
      </Notice>
    );
  }
  const { degree, best } = advice;
  const [unseen, bestUnseen] = [formatNumber(advice.unseen, 4), formatNumber(advice.bestUnseen, 4)];
  const action = { label: words.useDegree(best), onClick: () => onDegree(best) };
  return advice.kind === "overfit" ? (
    <Notice intent="warning" title={words.overfitTitle} action={action}>
      {words.overfit(degree, unseen, best, bestUnseen)}
    </Notice>
  ) : (
    <Notice action={action}>{words.underfit(unseen, best, bestUnseen)}</Notice>
  );
}
