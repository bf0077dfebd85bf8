import { useState } from "react";
import { fitPaneWords } from "../../text/models/pane";
import { Choice, useWords } from "../common";
import { DataChooser, useData, useDataset } from "../data";
import { ClassPanel } from "./ClassPanel";
import { FitPanel } from "./FitPanel";

const purposes = ["fit", "classes"] as const;

export default function ModelView() {
  const words = useWords(fitPaneWords);
  const { holdsLabels } = useData();
  const [purpose = holdsLabels ? "classes" : "fit", setPurpose] = useState<(typeof purposes)[number]>();
  const options = purposes.map((value) => ({ value, label: words.kinds[value] }));
  return (
    <>
      <div style={{ paddingTop: 16 }}>
        <Choice label={words.kind} value={purpose} options={options} onChange={setPurpose} />
      </div>
      <DataChooser purpose={purpose} />
      {purpose === "fit" ? <Numbers /> : <Classes />}
    </>
  );
}

function Numbers() {
  const data = useDataset("fit");
  return data && <FitPanel data={data} />;
}

function Classes() {
  const data = useDataset("classes");
  return data && <ClassPanel data={data} />;
}
