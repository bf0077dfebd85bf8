import { makeStyles, Slider, tokens, typographyStyles } from "@fluentui/react-components";
import { useCallback } from "react";
import type { Dataset } from "../../cells/survey/dataset";
import { bands, faithfulDigits, type Band } from "../../core/bands";
import { plainCall } from "../../report/call";
import { figuresWords } from "../../text/figures-view";
import { formatCount, formatNumber, formatShare, unitSuffix } from "../../text/numbers";
import { Hint, Section, Stack, Tile, Tiles, useSettings, useWords } from "../common";
import { ErrorPlot } from "./ErrorPlot";
import { InsertButton } from "./insert";
import { NeededCoverage } from "./NeededCoverage";
import { useFigures, type Inputs } from "./useFigures";

const K_STEP = 0.05;
const USUAL_TOP = 4;

const useStyles = makeStyles({
  reading: { ...typographyStyles.body1Strong, textAlign: "center", fontVariantNumeric: "tabular-nums" },
  slider: { width: "100%" },
  meter: {
    display: "block",
    height: "4px",
    marginTop: "4px",
    borderRadius: "2px",
    backgroundColor: tokens.colorNeutralStroke2,
    "& > span": { display: "block", height: "100%", borderRadius: "inherit" },
    "@media (forced-colors: active)": { display: "none" },
  },
});

function Meter({ share, color }: { share: number; color: string }) {
  return (
    <span className={useStyles().meter}>
      <span style={{ width: `${100 * share}%`, backgroundColor: color }} />
    </span>
  );
}

export interface ShownBand extends Band {
  /** The half-width with its unit, to as many digits as it takes to hold the same rows. */
  width: string;
}

export function BandExplorer({ dataset }: { dataset: Dataset }) {
  const styles = useStyles();
  const words = useWords(figuresWords).band;
  const { k, setK } = useSettings();
  const { result: band } = useFigures(
    dataset,
    useCallback(
      async ({ dataset: { unit }, pairs, denominator, pause }: Inputs): Promise<ShownBand> => {
        const counted = bands(pairs, [k], denominator)[0]!;
        await pause();
        return {
          ...counted,
          width: formatNumber(counted.halfWidth, faithfulDigits(pairs, counted.halfWidth)) + unitSuffix(unit),
        };
      },
      [k],
    ),
  );
  if (!band) return null;

  const reading = words.value(String(band.k), band.width);
  const call = { ...plainCall("COVERAGE", [band.k, band.denominator], band.coverage), share: true };
  return (
    <Section title={words.title} hint={words.hint}>
      <ErrorPlot dataset={dataset} band={band} />
      <div>
        <div className={styles.reading}>{reading}</div>
        <Slider
          className={styles.slider}
          aria-label={words.k}
          aria-valuetext={`${reading}, ${formatShare(band.coverage)}`}
          min={K_STEP}
          max={Math.max(USUAL_TOP, k)}
          // Fluent draws a tick for each `step` of its own, so the step goes straight to the input.
          input={{ step: K_STEP }}
          value={k}
          onChange={(_, { value }) => setK(value)}
        />
      </div>
      <Stack>
        <Tiles>
          <Tile
            label={words.counted}
            value={formatShare(band.coverage)}
            note={<Meter share={band.coverage} color={tokens.colorCompoundBrandBackground} />}
            action={<InsertButton figure={words.coverage(String(band.k))} call={call} />}
          />
          <Tile
            label={words.normal}
            value={formatShare(band.normal)}
            note={<Meter share={band.normal} color={tokens.colorNeutralStrokeAccessible} />}
          />
        </Tiles>
        <Hint>
          {words.limits(
            formatCount(band.inside),
            formatCount(band.n),
            formatShare(band.low),
            formatShare(band.high),
          )}
        </Hint>
      </Stack>
      <NeededCoverage dataset={dataset} />
    </Section>
  );
}
