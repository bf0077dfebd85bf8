import type { Element } from "@borgar/simple-xml";
import type { Color, Style as FileStyle, Workbook } from "@jsfkit/types";
import { toRGBA } from "@jsfkit/utils";
import { WrapStrategy } from "@univerjs/core";
import { layered, numberFormatStyle, PIXELS_PER_INDENT, type Style } from "../../book/style";
import { BORDER_SIDES, BORDERS, HORIZONTAL, VERTICAL } from "./style-names";

/** A file's cell styles by number. `records` are their elements in styles.xml, for what the reader leaves out. */
export function readStyles({ styles = [], theme }: Workbook, records: Element[]): Style[] {
  function color(given: Color | undefined) {
    if (!given || given.type === "auto") return undefined;
    const channels = toRGBA(given, theme?.colorScheme).slice(0, 3);
    return {
      rgb: `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`.toUpperCase(),
    };
  }
  function borders(style: FileStyle): Style["bd"] {
    const lines = Object.entries(BORDER_SIDES).map(([key, side]) => {
      const s = BORDERS[style[`border${side}Style`] as keyof typeof BORDERS];
      return [key, s && { s, cl: color(style[`border${side}Color`]) ?? { rgb: "#000000" } }] as const;
    });
    return Object.fromEntries(lines);
  }
  // The file's default font becomes ours, since column widths are measured in it.
  const [normal] = styles;
  return styles.map((style, index) => {
    const indent = Number(records[index]?.querySelector("alignment")?.getAttribute("indent"));
    const locked = records[index]?.querySelector("protection")?.getAttribute("locked");
    return layered(numberFormatStyle(style.numberFormat ?? ""), {
      ff: style.fontFamily === normal?.fontFamily ? undefined : style.fontFamily,
      fs: style.fontSize === normal?.fontSize ? undefined : style.fontSize,
      bl: style.bold ? 1 : undefined,
      it: style.italic ? 1 : undefined,
      ul: style.underline && style.underline !== "none" ? { s: 1 } : undefined,
      cl: color(style.color),
      bg: color(style.fillColor),
      bd: borders(style),
      ht: HORIZONTAL[style.horizontalAlignment ?? ""],
      vt: VERTICAL[style.verticalAlignment ?? ""],
      tb: style.wrapText ? WrapStrategy.WRAP : undefined,
      pd: indent ? { l: indent * PIXELS_PER_INDENT } : undefined,
      unlocked: locked === "0" || locked === "false" || undefined,
    });
  });
}
