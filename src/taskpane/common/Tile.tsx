import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Hint } from "./layout";

const useStyles = makeStyles({
  tiles: { display: "grid", gridTemplateColumns: "repeat(auto-fill, minmax(128px, 1fr))", gap: "8px" },
  tile: {
    position: "relative",
    padding: "8px 10px 10px",
    minWidth: 0,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
  },
  headline: {
    gridColumn: "1 / -1",
    padding: "10px 12px 12px",
    border: `1px solid ${tokens.colorBrandStroke2}`,
    backgroundColor: tokens.colorBrandBackground2,
  },
  label: { ...typographyStyles.caption1Strong, color: tokens.colorNeutralForeground2 },
  besideAction: { paddingRight: "20px" },
  value: { ...typographyStyles.subtitle1, fontVariantNumeric: "tabular-nums" },
  headlineValue: { ...typographyStyles.title1, color: tokens.colorBrandForeground2 },
  unit: { ...typographyStyles.body1, color: tokens.colorNeutralForeground2 },
  action: { position: "absolute", top: "4px", right: "4px" },
});

export const Tiles = ({ children }: { children: ReactNode }) => (
  <div className={useStyles().tiles}>{children}</div>
);

interface TileProps {
  label: string;
  value: string;
  unit?: string;
  /** What the figure means, in a line. */
  note?: ReactNode;
  /** A small icon button for the corner. */
  action?: ReactNode;
  /** The one figure that the view is about: large, and as wide as the pane. */
  headline?: boolean;
}

export function Tile({ label, value, unit, note, action, headline }: TileProps) {
  const styles = useStyles();
  return (
    <div role="group" aria-label={label} className={mergeClasses(styles.tile, headline && styles.headline)}>
      <div className={mergeClasses(styles.label, !!action && styles.besideAction)}>{label}</div>
      <div className={mergeClasses(styles.value, headline && styles.headlineValue)}>
        {value}
        {unit && <span className={styles.unit}> {unit}</span>}
      </div>
      {note && <Hint>{note}</Hint>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
