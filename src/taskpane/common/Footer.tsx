import { createContext, useContext, type ReactNode } from "react";
import { createPortal } from "react-dom";

export const FooterContext = createContext<HTMLElement | null>(null);

/** Moves its children to the foot of the tab, which never scrolls away: for the main action and its outcome. */
export function Footer({ children }: { children: ReactNode }) {
  const footer = useContext(FooterContext);
  return footer && createPortal(children, footer);
}
