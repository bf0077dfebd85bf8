import { Button } from "@fluentui/react-components";
import { QuestionCircle20Regular } from "@fluentui/react-icons/svg/question-circle";
import { lazy, Suspense, useState } from "react";
import { paneWords } from "../../text/pane";
import { useWords } from "../common";

// Fluent's menu is a tenth of the pane's code, so it waits for the first click.
const HelpItems = lazy(() => import(/* webpackChunkName: "help" */ "./HelpItems"));

export function HelpMenu() {
  const words = useWords(paneWords);
  const [openFrom, setOpenFrom] = useState<HTMLElement>();
  return (
    <>
      <Button
        appearance="subtle"
        icon={<QuestionCircle20Regular />}
        aria-label={words.help}
        title={words.help}
        aria-haspopup="menu"
        aria-expanded={openFrom !== undefined}
        onClick={({ currentTarget }) => setOpenFrom(openFrom ? undefined : currentTarget)}
      />
      <Suspense>
        {openFrom && <HelpItems button={openFrom} onClose={() => setOpenFrom(undefined)} />}
      </Suspense>
    </>
  );
}
