import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { moveWithArrows } from "./arrows";

const useStyles = makeStyles({
  list: { display: "flex", flexGrow: 1 },
  tab: {
    position: "relative",
    minWidth: 0,
    padding: "11px 10px",
    whiteSpace: "nowrap",
    fontWeight: tokens.fontWeightRegular,
  },
  selected: {
    color: tokens.colorNeutralForeground1,
    fontWeight: tokens.fontWeightSemibold,
    "::after": {
      content: '""',
      position: "absolute",
      inset: "auto 10px 0",
      borderBottom: `3px solid ${tokens.colorCompoundBrandStroke}`,
      borderRadius: "2px",
    },
  },
  pills: { gap: "6px" },
  pill: { flex: "1 1 0", minWidth: 0, padding: "4px 8px", fontWeight: tokens.fontWeightRegular },
  selectedPill: {
    border: `1px solid ${tokens.colorCompoundBrandStroke}`,
    color: tokens.colorBrandForeground2,
    backgroundColor: tokens.colorBrandBackground2,
    fontWeight: tokens.fontWeightSemibold,
  },
});

interface TabsProps<Value> {
  label?: string;
  /** For the steps within a tab. */
  pills?: boolean;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

/**
 * Fluent's own TabList, Menu and Dialog bring a focus manager that adds a tenth to the first screen, and
 * hidden tab stops that axe reports. So the pane builds those three on the browser's own behaviour.
 */
export function Tabs<Value extends string>({ label, pills, value, options, onChange }: TabsProps<Value>) {
  const styles = useStyles();
  const [usual, selected] = pills ? [styles.pill, styles.selectedPill] : [styles.tab, styles.selected];
  const stop = Math.max(
    0,
    options.findIndex((option) => option.value === value),
  );
  return (
    <div
      role="tablist"
      aria-label={label}
      className={mergeClasses(styles.list, pills && styles.pills)}
      onKeyDown={(event) => moveWithArrows(event, "tab")}
    >
      {options.map((option, index) => (
        <Button
          key={option.value}
          role="tab"
          appearance={pills ? "secondary" : "transparent"}
          shape={pills ? "circular" : "rounded"}
          className={mergeClasses(usual, option.value === value && selected)}
          aria-selected={option.value === value}
          tabIndex={index === stop ? 0 : -1}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </div>
  );
}
