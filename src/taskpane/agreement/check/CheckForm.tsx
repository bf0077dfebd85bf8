import { Button } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { check, type Checked, obstacleTo } from "../../../excel/agreement/check";
import type { Revision } from "../../../excel/agreement/find";
import { isOverwrittenBy, suggestedLabel } from "../../../report/agreement/check-record";
import {
  actualOf,
  type CheckData,
  type Grouping,
  groupings,
  suitableGrouping,
} from "../../../report/agreement/periods";
import { sourceOf } from "../../../report/agreement/source";
import { nameKey } from "../../../report/agreement/terms";
import { checkPaneWords } from "../../../text/agreement/pane-check";
import { Choice, Notice, TaskStatus, useLanguage, useTask, useWords } from "../../common";
import { DataChooser, useDataset } from "../../data";
import { StepFooter, TextField } from "../parts";
import { CheckResult } from "./CheckResult";

export function CheckForm({ revision, onChecked }: { revision: Revision; onChecked: () => Promise<void> }) {
  const [words, language, task] = [useWords(checkPaneWords), useLanguage(), useTask<Checked>()];
  const { terms, sheetId, checks } = revision;
  const purpose = terms.fit ? "checkFit" : "check";
  const data = useDataset(purpose) as CheckData | undefined;
  // A name that was typed for one period must not carry over to the next, whose check would replace it.
  const [typed, setTyped] = useState<{ data?: CheckData; label?: string; grouping?: Grouping }>({});
  const choices = typed.data === data ? typed : {};
  const suitable = useMemo(
    () => (data?.period ? suitableGrouping(data.period, terms.minimumRows) : "asTheyAre"),
    [data, terms.minimumRows],
  );

  function form(data: CheckData) {
    const obstacle = obstacleTo(data, terms);
    if (obstacle) return <Notice intent="warning">{obstacle.say(language)}</Notice>;
    const [earlier, { reference }] = [checks?.earlier ?? [], actualOf(data)];
    const { label = suggestedLabel(reference, earlier), grouping = suitable } = choices;
    const isNamed = data.period !== undefined || label.trim() !== "";
    const overwritten = earlier.find((each) => isOverwrittenBy(reference, each));
    const replaces = earlier.some(({ record }) => nameKey(record.period) === nameKey(label));
    const isBaseline = sourceOf(data, terms).label === terms.baseline.data;
    const hint = replaces
      ? words.replaces
      : overwritten
        ? words.reused(overwritten.record.period)
        : isBaseline
          ? words.isBaseline
          : undefined;
    const cleanedCopy = data.formulaMismatches.length > 0;
    const submit = () =>
      task.run((controls) =>
        check(sheetId, data, { label: label.trim(), grouping, cleanedCopy }, controls).finally(onChecked),
      );
    return (
      <>
        {!data.period && (
          <TextField
            label={words.periodName}
            value={label}
            hint={hint}
            fault={isNamed ? undefined : words.nameNeeded}
            onChange={(label) => setTyped({ ...choices, data, label })}
          />
        )}
        {data.period?.dates && (
          <Choice
            label={words.grouping}
            value={grouping}
            options={groupings.map((value) => ({ value, label: words.groupings[value] }))}
            onChange={(grouping) => setTyped({ ...choices, data, grouping })}
          />
        )}
        <StepFooter>
          <Button
            appearance="primary"
            disabledFocusable={task.busy || !isNamed}
            // This button takes the place of Agree, and must not catch the second half of a double click.
            onClick={({ detail }) => detail < 2 && submit()}
          >
            {cleanedCopy ? words.checkCopy : words.check}
          </Button>
        </StepFooter>
      </>
    );
  }

  return (
    <>
      <DataChooser purpose={purpose} title={words.rows}>
        {data && form(data)}
      </DataChooser>
      <StepFooter>
        <TaskStatus task={task} label={words.working} />
      </StepFooter>
      {task.result && <CheckResult checked={task.result} />}
    </>
  );
}
