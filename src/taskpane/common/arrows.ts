import type { KeyboardEvent } from "react";

/** Moves the focus among a list's items of this role with the arrow keys, Home and End. */
export function moveWithArrows(event: KeyboardEvent, role: "tab" | "menuitem"): void {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(`[role="${role}"]`)];
  const at = items.indexOf(event.target as HTMLElement);
  const [back, forward] = role === "tab" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  const next = { [back]: at - 1, [forward]: at + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next % items.length)?.focus();
}
