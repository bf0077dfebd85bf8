import { Menu, MenuDivider, MenuItem, MenuItemLink, MenuList, MenuPopover } from "@fluentui/react-components";
import { paneWords } from "../../text/pane";
import { useOpenView, useWords } from "../common";

export default function HelpItems({ button, onClose }: { button: HTMLElement; onClose: () => void }) {
  const words = useWords(paneWords);
  const openView = useOpenView();
  function close({ target, type }: { target: EventTarget | null; type: string }) {
    // The button closes the menu itself.
    if (type === "click" && button.contains(target as Node)) return;
    button.focus();
    onClose();
  }
  return (
    <Menu
      open
      inline
      positioning={{ target: button, position: "below", align: "end" }}
      onOpenChange={(event) => close(event)}
    >
      <MenuPopover>
        <MenuList aria-label={words.help} aria-labelledby={undefined}>
          {words.helpPages.map(({ page, title }) => (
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
