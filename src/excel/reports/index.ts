export { listReports, type OpenedReport, openReport, type ReportEntry, showSheet } from "./find";
export { refreshReport, rewriteReport, writeReport, type WrittenReport } from "./write";
export { pointCoverageAtReport } from "./point";
