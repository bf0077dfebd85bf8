import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { QuestionCircle20Regular } from "@fluentui/react-icons/svg/question-circle";
import { useRef, useState, type FocusEvent, type KeyboardEvent } from "react";
import { paneWords } from "../../text/pane";
import { useOpenView, useWords } from "../common";
import { moveWithArrows } from "../common/arrows";

const useStyles = makeStyles({
  anchor: { position: "relative" },
  menu: {
    position: "absolute",
    right: 0,
    display: "grid",
    width: "max-content",
    padding: "4px",
    backgroundColor: tokens.colorNeutralBackground1,
    border: `1px solid ${tokens.colorTransparentStroke}`,
    borderRadius: tokens.borderRadiusMedium,
    boxShadow: tokens.shadow16,
  },
  item: { justifyContent: "start", fontWeight: tokens.fontWeightRegular },
  divider: { margin: "4px -4px", border: "none", borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

const focusFirstItem = (menu: HTMLElement | null) => menu?.querySelector("a")?.focus();

export function HelpMenu() {
  const styles = useStyles();
  const words = useWords(paneWords);
  const openView = useOpenView();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const item = { role: "menuitem", appearance: "subtle", className: styles.item, tabIndex: -1 } as const;

  function close() {
    button.current!.focus();
    setOpen(false);
  }
  const onKeyDown = (event: KeyboardEvent) =>
    event.key === "Escape" ? close() : moveWithArrows(event, "menuitem");
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent) =>
    currentTarget.contains(relatedTarget) || setOpen(false);

  return (
    // Safari does not focus a clicked button, so the click would close the menu before it arrived.
    <div className={styles.anchor} onBlur={onBlur} onMouseDown={(event) => event.preventDefault()}>
      <Button
        ref={button}
        appearance="subtle"
        icon={<QuestionCircle20Regular />}
        aria-label={words.help}
        title={words.help}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div
          ref={focusFirstItem}
          role="menu"
          aria-label={words.help}
          className={styles.menu}
          onKeyDown={onKeyDown}
          onClick={close}
        >
          {words.helpPages.map(({ page, title }) => (
            <Button {...item} key={page} as="a" href={`help/${page}.html`} target="_blank" rel="noopener">
              {title}
            </Button>
          ))}
          <hr className={styles.divider} />
          <Button {...item} onClick={() => openView("selfCheck")}>
            {words.views.selfCheck}
          </Button>
        </div>
      )}
    </div>
  );
}
