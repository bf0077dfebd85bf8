import { createContext, useContext, useMemo, useState, type ReactNode } from "react";

interface Settings {
  /** The denominator, as the number of fitted parameters: 0 is n, 2 is n-2. */
  parameters: number;
  setParameters: (parameters: number) => void;
  /** The band's half-width, in RMSEs. */
  k: number;
  setK: (k: number) => void;
}

const SettingsContext = createContext<Settings | null>(null);

export function SettingsProvider({ children }: { children: ReactNode }) {
  const [parameters, setParameters] = useState(0);
  const [k, setK] = useState(1);
  const settings = useMemo(() => ({ parameters, setParameters, k, setK }), [parameters, k]);
  return <SettingsContext value={settings}>{children}</SettingsContext>;
}

/** The choices that the figures, the report and the agreement share. */
export const useSettings = () => useContext(SettingsContext)!;
