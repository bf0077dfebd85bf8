import { areaAt, type Area } from "./area";

// What a sheet holds besides its cells. Univer's open packages have none of it, so it is kept here as plain
// data, under the names and values of Excel's object model.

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

export interface TableData {
  id: string;
  name: string;
  area: Area;
  showHeaders: boolean;
  showTotals: boolean;
  style: string;
}

export interface ComparisonRule {
  operator: string;
  formula1: string | number;
  formula2?: string | number;
}

export interface ValidationData {
  area: Area;
  rule: {
    list?: { source: string; inCellDropDown: boolean };
    decimal?: ComparisonRule;
    wholeNumber?: ComparisonRule;
    textLength?: ComparisonRule;
    custom?: { formula: string };
  };
  ignoreBlanks: boolean;
  errorAlert: { showAlert: boolean; style: string; title: string; message: string };
  prompt: { showPrompt: boolean; title: string; message: string };
}

export interface ConditionalFormatData {
  id: string;
  area: Area;
  rule: ComparisonRule;
  font: FontData;
  fill: FillData;
}

/** Margins are in points. */
export interface PageData {
  orientation: string;
  paperSize: string;
  zoom: { scale?: number | null; horizontalFitToPages?: number | null; verticalFitToPages?: number | null };
  leftMargin: number;
  rightMargin: number;
  topMargin: number;
  bottomMargin: number;
  headerMargin: number;
  footerMargin: number;
  centerHorizontally: boolean;
  centerVertically: boolean;
  printGridlines: boolean;
  printArea?: Area;
  /** The first cell of each page after the first. */
  breaks: Area[];
}

export interface Features {
  isProtected: boolean;
  charts: ChartData[];
  tables: TableData[];
  filter?: { area: Area };
  validations: ValidationData[];
  conditionalFormats: ConditionalFormatData[];
  page: PageData;
}

export const noFeatures = (): Features => ({
  isProtected: false,
  charts: [],
  tables: [],
  validations: [],
  conditionalFormats: [],
  page: {
    orientation: "Portrait",
    paperSize: "Letter",
    zoom: { scale: 100 },
    leftMargin: 50.4,
    rightMargin: 50.4,
    topMargin: 54,
    bottomMargin: 54,
    headerMargin: 21.6,
    footerMargin: 21.6,
    centerHorizontally: false,
    centerVertically: false,
    printGridlines: false,
    breaks: [],
  },
});

export const newValidation = (area: Area): ValidationData => ({
  area: { ...area },
  rule: {},
  ignoreBlanks: true,
  errorAlert: { showAlert: true, style: "Stop", title: "", message: "" },
  prompt: { showPrompt: true, title: "", message: "" },
});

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

export const newId = () => `{${crypto.randomUUID().toUpperCase()}}`;
