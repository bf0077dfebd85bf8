import {
  Button,
  Menu,
  MenuDivider,
  MenuItem,
  MenuItemLink,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from "@fluentui/react-components";
import { QuestionCircle20Regular } from "@fluentui/react-icons/svg/question-circle";
import { paneWords } from "../../text/pane";
import { useOpenView, useWords } from "../common";

export function HelpMenu() {
  const words = useWords(paneWords);
  const openView = useOpenView();
  return (
    <Menu inline>
      <MenuTrigger disableButtonEnhancement>
        <Button
          appearance="subtle"
          icon={<QuestionCircle20Regular />}
          aria-label={words.help}
          title={words.help}
        />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {Object.entries(words.helpPages).map(([page, title]) => (
            <MenuItemLink key={page} href={`help/${page}.html`} target="_blank" rel="noopener">
              {title}
            </MenuItemLink>
          ))}
          <MenuDivider />
          <MenuItem onClick={() => openView("selfCheck")}>{words.views.selfCheck}</MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
