import { createContext, useCallback, useContext, useState, type ReactNode } from "react";
import { ConfirmDialog } from "./ConfirmDialog";

export interface Question {
  title: string;
  body: ReactNode;
  /** The button that goes ahead. It says what will change: "Replace B7", never "OK". */
  action: string;
}

type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | null>(null);

/** Office.js disables `window.confirm`, so the pane asks with a dialog of its own. */
export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [waiting, setWaiting] = useState<(Question & { resolve: (yes: boolean) => void })[]>([]);
  const confirm = useCallback<Confirm>(
    (question) => new Promise((resolve) => setWaiting((others) => [...others, { ...question, resolve }])),
    [],
  );
  const [asked] = waiting;
  const answer = (yes: boolean) => {
    setWaiting((all) => all.filter((question) => question !== asked));
    asked?.resolve(yes);
  };
  return (
    <ConfirmContext value={confirm}>
      {children}
      {asked && <ConfirmDialog question={asked} onAnswer={answer} />}
    </ConfirmContext>
  );
}

export const useConfirm = () => useContext(ConfirmContext)!;
