import { useCallback, useState } from "react";
import { readQuoted } from "../../../cells/options";
import { reconcile } from "../../../core/reconcile";
import { readWithGaps } from "../../../excel/agreement/audit/gaps";
import { auditWords } from "../../../text/agreement/pane-audit";
import { describeConvention } from "../../../text/conventions";
import { formatNumber } from "../../../text/numbers";
import {
  CompactTable,
  failureText,
  Notice,
  type Pause,
  Section,
  useComputed,
  useLanguage,
  useWords,
} from "../../common";
import { DataChooser, useDataset } from "../../data";
import { TextField } from "../parts";

/** RECONCILE, on the chosen data. */
export function Reconcile() {
  const [words, language, data] = [useWords(auditWords), useLanguage(), useDataset("figures")];
  const [typed, setTyped] = useState("");
  const isAsked = typed.trim() !== "";
  const gaps = useComputed(
    useCallback(
      (pause: Pause) => (data && isAsked ? readWithGaps(data, { pause }) : undefined),
      [data, isAsked],
    ),
  );
  const withGaps = gaps.value;
  const { value: result, error = gaps.error } = useComputed(
    useCallback(
      async (pause: Pause) => {
        if (!data || !withGaps || !isAsked) return undefined;
        await pause();
        return reconcile(
          { actual: data.actual.values, predicted: data.predicted.values },
          readQuoted(typed),
          withGaps,
        );
      },
      [data, withGaps, typed, isAsked],
    ),
  );

  return (
    <>
      <Section title={words.reconcile} hint={words.reconcileHint}>
        <TextField
          label={words.theirs}
          hint={words.theirsHint}
          fault={error ? failureText(error, language) : undefined}
          value={typed}
          onChange={setTyped}
        />
        {result && (
          <>
            <Notice intent={result.matches ? "success" : "info"}>
              {result.matches ? words.matches : words.nearest}
            </Notice>
            <CompactTable
              label={words.reconcile}
              headings={[words.method, words.value]}
              rows={result.conventions.map((each) => [
                describeConvention(each, language),
                formatNumber(each.value, 6),
              ])}
            />
          </>
        )}
      </Section>
      {isAsked && <DataChooser purpose="figures" />}
    </>
  );
}
