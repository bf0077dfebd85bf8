import { ColorKit, WrapStrategy, type IColorStyle, type Nullable } from "@univerjs/core";
import type { ConditionalFormatData } from "../../book/features";
import { DEFAULT_FONT, PIXELS_PER_INDENT, type Style } from "../../book/style";
import { BORDER_SIDES, BORDERS, HORIZONTAL, nameOf, VERTICAL } from "./style-names";
import { listTag, SPREADSHEET, tag, valueTag } from "./xml";

const FIRST_CUSTOM_FORMAT = 164;

export const hexOf = (color: string) => new ColorKit(color).toHexString().slice(1, 7).toUpperCase();

export const colorTag = (name: string, color: Nullable<string>) =>
  !!color && tag(name, { rgb: `FF${hexOf(color)}` });

function indexIn(list: string[], item: string): number {
  const index = list.indexOf(item);
  return index < 0 ? list.push(item) - 1 : index;
}

const fontTag = ({ bl, it, st, ul, fs, cl, ff }: Style) =>
  tag(
    "font",
    {},
    [!!bl && "<b/>", !!it && "<i/>", !!st?.s && "<strike/>", !!ul?.s && "<u/>"],
    valueTag("sz", fs ?? DEFAULT_FONT.size),
    colorTag("color", cl?.rgb),
    valueTag("name", ff ?? DEFAULT_FONT.name),
  );

const fillTag = (color: Nullable<IColorStyle>) =>
  tag(
    "fill",
    {},
    tag("patternFill", { patternType: color?.rgb ? "solid" : "none" }, colorTag("fgColor", color?.rgb)),
  );

const borderTag = ({ bd }: Style) =>
  tag(
    "border",
    {},
    Object.entries(BORDER_SIDES).map(([key, side]) => {
      const line = bd?.[key as keyof typeof BORDER_SIDES];
      return tag(side.toLowerCase(), { style: nameOf(BORDERS, line?.s) }, colorTag("color", line?.cl.rgb));
    }),
  );

/** Numbers the styles that a workbook uses, and writes them as styles.xml. */
export class StyleTable {
  readonly #formats: string[] = [];
  readonly #fonts: string[] = [];
  readonly #fills = [fillTag(null), '<fill><patternFill patternType="gray125"/></fill>'];
  readonly #borders: string[] = [];
  readonly #cellStyles: string[] = [];
  readonly #conditionalStyles: string[] = [];
  readonly #known = new Map<string, number>();

  constructor() {
    this.indexOf({});
  }

  indexOf(style: Style): number {
    const key = JSON.stringify(style);
    if (!this.#known.has(key)) this.#known.set(key, indexIn(this.#cellStyles, this.#cellStyle(style)));
    return this.#known.get(key)!;
  }

  conditionalIndexOf({ font, fill }: ConditionalFormatData): number {
    const fontXml = tag(
      "font",
      {},
      font.bold && "<b/>",
      font.italic && "<i/>",
      colorTag("color", font.color),
    );
    const fillXml = fill.color && tag("fill", {}, tag("patternFill", {}, colorTag("bgColor", fill.color)));
    return indexIn(this.#conditionalStyles, tag("dxf", {}, fontXml, fillXml));
  }

  toXml(): string {
    return tag(
      "styleSheet",
      { xmlns: SPREADSHEET },
      listTag(
        "numFmts",
        this.#formats.map((formatCode, index) =>
          tag("numFmt", { numFmtId: FIRST_CUSTOM_FORMAT + index, formatCode }),
        ),
      ),
      listTag("fonts", this.#fonts),
      listTag("fills", this.#fills),
      listTag("borders", this.#borders),
      listTag("cellStyleXfs", [tag("xf", { numFmtId: 0, fontId: 0, fillId: 0, borderId: 0 })]),
      listTag("cellXfs", this.#cellStyles),
      listTag("cellStyles", [tag("cellStyle", { name: "Normal", xfId: 0, builtinId: 0 })]),
      listTag("dxfs", this.#conditionalStyles),
    );
  }

  #cellStyle(style: Style): string {
    const { n, bg, ht, vt, tb, pd, unlocked } = style;
    const indent = Math.floor((pd?.l ?? 0) / PIXELS_PER_INDENT) || undefined;
    const parts = {
      numFmtId: n?.pattern ? FIRST_CUSTOM_FORMAT + indexIn(this.#formats, n.pattern) : 0,
      fontId: indexIn(this.#fonts, fontTag(style)),
      fillId: indexIn(this.#fills, fillTag(bg)),
      borderId: indexIn(this.#borders, borderTag(style)),
    };
    const applied = ["NumberFormat", "Font", "Fill", "Border", "Alignment", "Protection"].map(
      (part) => [`apply${part}`, 1] as const,
    );
    const alignment = {
      horizontal: nameOf(HORIZONTAL, ht) ?? (indent && "left"),
      vertical: nameOf(VERTICAL, vt),
      wrapText: tb === WrapStrategy.WRAP || undefined,
      indent,
    };
    return tag(
      "xf",
      { ...parts, xfId: 0, ...Object.fromEntries(applied) },
      tag("alignment", alignment),
      unlocked && tag("protection", { locked: false }),
    );
  }
}
