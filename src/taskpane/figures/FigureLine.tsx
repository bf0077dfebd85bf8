import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Hint } from "../common";

const useStyles = makeStyles({
  line: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) 24px",
    columnGap: "6px",
    alignItems: "start",
  },
  head: {
    display: "flex",
    flexWrap: "wrap",
    justifyContent: "space-between",
    alignItems: "baseline",
    columnGap: "8px",
  },
  value: { ...typographyStyles.subtitle2, marginLeft: "auto", fontVariantNumeric: "tabular-nums" },
  unit: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground3 },
});

interface FigureLineProps {
  label: string;
  value: string;
  unit?: string;
  meter?: ReactNode;
  question: string;
  action: ReactNode;
}

export function FigureLine({ label, value, unit, meter, question, action }: FigureLineProps) {
  const styles = useStyles();
  return (
    <div role="group" aria-label={label} className={styles.line}>
      <div>
        <div className={styles.head}>
          {label}
          <span className={styles.value}>
            {value}
            {unit && <span className={styles.unit}> {unit}</span>}
          </span>
        </div>
        {meter}
        <Hint>{question}</Hint>
      </div>
      {action}
    </div>
  );
}
