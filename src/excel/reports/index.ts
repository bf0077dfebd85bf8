export {
  listReports,
  type OpenedReport,
  openReport,
  type ReportEntry,
  showSheet,
  surveyReports,
} from "./find";
export { refreshReport, rewriteReport, writeReport, type WrittenReport } from "./write";
export { pointCoverageAtReport } from "./point";
