import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";

const useStyles = makeStyles({
  track: {
    display: "block",
    height: "4px",
    margin: "4px 0",
    borderRadius: "2px",
    backgroundColor: tokens.colorNeutralStencil1,
  },
  bar: {
    display: "block",
    height: "100%",
    borderRadius: "inherit",
    backgroundColor: tokens.colorNeutralStrokeAccessible,
    "@media (forced-colors: active)": { backgroundColor: "CanvasText" },
  },
  main: { backgroundColor: tokens.colorCompoundBrandBackground },
});

/** A bar that only illustrates the number beside it. */
export function Meter({ share, main }: { share: number; main?: boolean }) {
  const styles = useStyles();
  return (
    <span className={styles.track}>
      <span className={mergeClasses(styles.bar, main && styles.main)} style={{ width: `${100 * share}%` }} />
    </span>
  );
}
