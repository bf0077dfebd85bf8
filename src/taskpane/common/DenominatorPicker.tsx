import { useState } from "react";
import { paneWords } from "../../text/pane";
import { Choice } from "./Choice";
import { useWords } from "./language";
import { Stack } from "./layout";
import { NumberField } from "./NumberField";

const named = [0, 1, 2];
const more = named.length;

/** Chooses n, n-1, n-2 and so on. The value is the number of fitted parameters. */
export function DenominatorPicker({
  value,
  onChange,
}: {
  value: number;
  onChange: (parameters: number) => void;
}) {
  const words = useWords(paneWords).denominator;
  // The field must not vanish when the user types the 1 of 12.
  const [typed, setTyped] = useState<number>();
  const counting = value >= more || value === typed;
  const options = [
    ...named.map((parameters) => ({ value: parameters, label: words.choice(parameters) })),
    { value: more, label: words.more },
  ];
  const choose = (parameters: number) => {
    setTyped(undefined);
    onChange(parameters);
  };
  const type = (parameters: number | undefined) => {
    if (parameters === undefined) return;
    setTyped(parameters);
    onChange(parameters);
  };
  return (
    <Stack>
      <Choice label={words.label} value={counting ? more : value} options={options} onChange={choose} />
      {counting && <NumberField label={words.parameters} whole min={0} value={value} onChange={type} />}
    </Stack>
  );
}
