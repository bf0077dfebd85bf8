import type { Area } from "./area";
import type { ChartData, FillData, FontData } from "./chart-data";

// What a sheet holds besides its cells. Univer's open packages have none of it, so it is kept here as plain
// data, under the names and values of Excel's object model.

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

export const newId = () => `{${crypto.randomUUID().toUpperCase()}}`;
