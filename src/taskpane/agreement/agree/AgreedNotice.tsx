import { useEffect, useRef } from "react";
import type { Agreed } from "../../../excel/agreement/agree";
import { agreeWords } from "../../../text/agreement/pane-agree";
import { Notice, useWords } from "../../common";
import { sentences } from "../parts";

export function AgreedNotice({ agreed, onDismiss }: { agreed: Agreed; onDismiss: () => void }) {
  const words = useWords(agreeWords);
  const { sheetName, repeated, pointed } = agreed;
  // The button that had the focus has just gone.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.focus(), [agreed]);
  return (
    <div ref={frame} tabIndex={-1} style={{ outline: "none", scrollMarginTop: 200 }}>
      <Notice intent="success" title={words.agreed} onDismiss={onDismiss}>
        {sentences(
          (repeated ? words.repeated : words.written)(sheetName),
          pointed !== undefined && (pointed ? words.pointed : words.notPointed),
        )}
      </Notice>
    </div>
  );
}
