import { areaAt, type Area } from "./area";
import { newId } from "./features";

export interface Source {
  sheetId: string;
  area: Area;
}

export interface FontData {
  name?: string;
  size?: number;
  color?: string;
  bold?: boolean;
  italic?: boolean;
}

export interface LineData {
  color?: string;
  weight?: number;
  lineStyle?: string;
}

export interface FillData {
  color?: string;
}

export interface TitleData {
  text: string;
  visible: boolean;
  overlay?: boolean;
  font: FontData;
}

export interface AxisData {
  visible: boolean;
  minimum?: number;
  maximum?: number;
  majorUnit?: number;
  numberFormat?: string;
  tickLabelPosition?: string;
  tickLabelSpacing?: number;
  textOrientation?: number;
  majorTickMark?: string;
  position?: string;
  positionAt?: number;
  scaleType?: string;
  categoryType?: string;
  title: TitleData;
  majorGridlines: { visible: boolean; line: LineData };
  minorGridlines: { visible: boolean; line: LineData };
  line: LineData;
  font: FontData;
}

export interface SeriesData {
  name: string;
  chartType: string;
  x?: Source;
  y?: Source;
  markerStyle?: string;
  markerSize?: number;
  markerBackgroundColor?: string;
  markerForegroundColor?: string;
  gapWidth?: number;
  overlap?: number;
  smooth?: boolean;
  line: LineData;
  fill: FillData;
}

/** Lengths are in points. */
export interface ChartData {
  id: string;
  name: string;
  chartType: string;
  /** The cell under its top left corner, and how far into that cell the corner is. */
  anchor: Area;
  offset: { top: number; left: number };
  width: number;
  height: number;
  plotVisibleOnly: boolean;
  displayBlanksAs: string;
  title: TitleData;
  legend: { visible: boolean; position: string; overlay: boolean; font: FontData };
  categoryAxis: AxisData;
  valueAxis: AxisData;
  series: SeriesData[];
  font: FontData;
  fill: FillData;
  border: LineData;
}

const newAxis = (hasGridlines: boolean): AxisData => ({
  visible: true,
  title: { text: "", visible: false, font: {} },
  majorGridlines: { visible: hasGridlines, line: {} },
  minorGridlines: { visible: false, line: {} },
  line: {},
  font: {},
});

export const newChart = (name: string, chartType: string): ChartData => ({
  id: newId(),
  name,
  chartType,
  anchor: areaAt(4, 5),
  offset: { top: 0, left: 0 },
  width: 360,
  height: 216,
  plotVisibleOnly: true,
  displayBlanksAs: "NotPlotted",
  title: { text: "Chart Title", visible: true, font: {} },
  legend: { visible: true, position: "Bottom", overlay: false, font: {} },
  categoryAxis: newAxis(chartType.startsWith("XY")),
  valueAxis: newAxis(true),
  series: [],
  font: {},
  fill: {},
  border: {},
});
