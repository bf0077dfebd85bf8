import { Field, Select } from "@fluentui/react-components";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
  hint?: string;
  disabled?: boolean;
}

/** A labelled drop-down list over values of any type. */
export function Choice<Value>({ label, value, options, onChange, hint, disabled }: ChoiceProps<Value>) {
  return (
    <Field label={label} hint={hint} style={{ gridTemplateColumns: "minmax(0, 1fr)" }}>
      <Select
        select={{ style: { minWidth: 0, width: "100%", textOverflow: "ellipsis" } }}
        disabled={disabled}
        value={options.findIndex((option) => option.value === value)}
        onChange={(_, chosen) => onChange(options[Number(chosen.value)]!.value)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}
