import { Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useEffect, useId, useRef } from "react";
import { paneWords } from "../../text/pane";
import type { Question } from "./confirm";
import { useWords } from "./language";

const useStyles = makeStyles({
  dialog: {
    boxSizing: "border-box",
    width: "400px",
    maxWidth: "calc(100% - 24px)",
    padding: "16px",
    overflowWrap: "anywhere",
    color: "inherit",
    backgroundColor: tokens.colorNeutralBackground1,
    border: `1px solid ${tokens.colorTransparentStroke}`,
    borderRadius: tokens.borderRadiusXLarge,
    boxShadow: tokens.shadow64,
    "::backdrop": { backgroundColor: "rgb(0 0 0 / 40%)" },
  },
  title: { ...typographyStyles.subtitle2, margin: "0 0 8px" },
  actions: { display: "flex", flexWrap: "wrap", justifyContent: "end", gap: "8px", marginTop: "16px" },
});

/** The browser keeps the focus inside it, closes it on Escape, and hands the focus back. */
export function ConfirmDialog({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer: (yes: boolean) => void;
}) {
  const styles = useStyles();
  const words = useWords(paneWords);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current!.returnValue = "";
    dialog.current!.showModal();
  }, [question]);
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      className={styles.dialog}
      aria-labelledby={`${id}title`}
      aria-describedby={`${id}body`}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === "yes")}
    >
      <h2 id={`${id}title`} className={styles.title}>
        {question.title}
      </h2>
      <div id={`${id}body`}>{question.body}</div>
      <div className={styles.actions}>
        <Button onClick={() => dialog.current!.close()}>{words.cancel}</Button>
        <Button appearance="primary" onClick={() => dialog.current!.close("yes")}>
          {question.action}
        </Button>
      </div>
    </dialog>
  );
}
