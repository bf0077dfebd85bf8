import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from "@fluentui/react-components";
import { useEffect, useState } from "react";
import { paneWords } from "../../text/pane";
import type { Question } from "./confirm";
import { useWords } from "./language";

export default function ConfirmDialog({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer: (yes: boolean) => void;
}) {
  const words = useWords(paneWords);
  // No DialogTrigger opened this, so Fluent cannot hand the focus back by itself.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  return (
    <Dialog open modalType="alert" onOpenChange={() => onAnswer(false)}>
      <DialogSurface style={{ width: "calc(100% - 24px)", padding: 16, overflowWrap: "anywhere" }}>
        <DialogBody>
          <DialogTitle>{question.title}</DialogTitle>
          <DialogContent>{question.body}</DialogContent>
          <DialogActions>
            <Button onClick={() => onAnswer(false)}>{words.cancel}</Button>
            <Button appearance="primary" onClick={() => onAnswer(true)}>
              {question.action}
            </Button>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
