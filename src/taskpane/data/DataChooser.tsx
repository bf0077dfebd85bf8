import { Button } from "@fluentui/react-components";
import { areaText, boundingArea } from "../../cells/address";
import type { Purpose } from "../../cells/survey/dataset";
import { dataWords } from "../../text/data";
import { FailureNotice, Notice, Progress, Section, useWords } from "../common";
import type { Outcome } from "./chosen";
import { ConvertOffer } from "./ConvertOffer";
import { useController, useOutcome } from "./DataProvider";
import { Questions } from "./Questions";
import { RolePickers } from "./RolePickers";
import { RowsUsed } from "./RowsUsed";

/** `Sheet1 · B2:C61`, with columns that are apart named one by one. */
function sourceLine({ dataset }: Outcome): string | undefined {
  const references = Object.values(dataset?.saved.series ?? {}).flatMap((list) =>
    list.map(({ reference }) => reference),
  );
  const [first] = references;
  if (!first) return undefined;
  const bounds = references.reduce(boundingArea, first);
  const isOneBlock =
    bounds.rowCount * bounds.columnCount === references.length * first.rowCount * first.columnCount;
  const areas = isOneBlock ? [bounds] : references;
  return `${first.sheetName} · ${areas
    .slice(0, 3)
    .map((area) => areaText(area))
    .join(", ")}${areas.length > 3 ? ", …" : ""}`;
}

/** Where the data is, which column plays which role, and which rows count. */
export function DataChooser({ purpose }: { purpose: Purpose }) {
  const words = useWords(dataWords);
  const [controller, { chosen, work, error, cancelled }] = useController();
  const outcome = useOutcome(purpose);
  const again =
    chosen && !outcome ? { label: words.readAgain, onClick: () => controller.reread() } : undefined;
  const isLong = work && (work.share !== undefined || (chosen && !outcome));
  return (
    <Section
      title={words.title}
      hint={outcome ? (sourceLine(outcome) ?? chosen?.source.sheetName) : words.howToChoose[purpose]}
      action={
        <Button size="small" onClick={() => controller.choose()}>
          {words.useSelection}
        </Button>
      }
    >
      {isLong && <Progress label={words.reading} share={work.share} onCancel={() => controller.cancel()} />}
      {cancelled && again && <Notice action={again}>{words.cancelled}</Notice>}
      {error !== undefined && (
        <FailureNotice error={error} action={again} onDismiss={() => controller.failed(undefined)} />
      )}
      {outcome && (
        <>
          <RolePickers purpose={purpose} outcome={outcome} />
          <RowsUsed outcome={outcome} />
          <Questions outcome={outcome} />
          <ConvertOffer outcome={outcome} />
        </>
      )}
    </Section>
  );
}
