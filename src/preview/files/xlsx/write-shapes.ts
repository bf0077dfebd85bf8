import type { FontData, LineData, TitleData } from "../../book/chart-data";
import { hexOf } from "./write-styles";
import { EMU_PER_POINT, escaped, tag, valueTag } from "./xml";

const DASHES: Record<string, string> = {
  Dash: "dash",
  DashDot: "dashDot",
  DashDotDot: "lgDashDotDot",
  Dot: "sysDash",
  RoundDot: "sysDot",
};

// Excel's defaults for a new chart.
const TEXT: FontData = { size: 9, color: "#595959", bold: false };
export const RULE: LineData = { color: "#D9D9D9", weight: 0.75 };

export const emu = (points: number) => Math.round(points * EMU_PER_POINT);
const solid = (color: string | undefined) =>
  color && tag("a:solidFill", {}, valueTag("a:srgbClr", hexOf(color)));

export function shape(fill: string | undefined, { color, weight, lineStyle = "" }: LineData): string {
  const stroke =
    lineStyle === "None" || !color
      ? "<a:noFill/>"
      : [solid(color), valueTag("a:prstDash", DASHES[lineStyle])];
  return tag("c:spPr", {}, solid(fill), tag("a:ln", { w: weight && emu(weight) }, stroke));
}

function paragraphStyle(font: FontData): string {
  const { size = 9, bold, italic, color, name } = { ...TEXT, ...font };
  return tag(
    "a:pPr",
    {},
    tag(
      "a:defRPr",
      { sz: Math.round(size * 100), b: bold, i: italic },
      solid(color),
      name && tag("a:latin", { typeface: name }),
    ),
  );
}

export const textStyle = (font: FontData, degrees?: number) =>
  tag(
    "c:txPr",
    {},
    tag("a:bodyPr", { rot: degrees && -degrees * 60_000 }),
    tag("a:p", {}, paragraphStyle(font)),
  );

export function title(
  { text, visible, overlay = false, font }: TitleData,
  size: number,
  rot?: number,
): string | false {
  const paragraph = tag(
    "a:p",
    {},
    paragraphStyle({ size, ...font }),
    tag("a:r", {}, tag("a:t", {}, escaped(text))),
  );
  return (
    visible &&
    tag(
      "c:title",
      {},
      tag("c:tx", {}, tag("c:rich", {}, tag("a:bodyPr", { rot }), paragraph)),
      valueTag("c:overlay", overlay),
    )
  );
}
