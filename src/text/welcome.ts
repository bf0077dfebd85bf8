import { inBothLanguages } from "./language";

export const welcomeWords = inBothLanguages(
  {
    title: "One error figure, fit for a policy",
    lead: "Compare actuals with predictions, see how many fall within a band, and write a report that anyone can recompute.",
    noData: "No data at hand? Try 60 rows on a new sheet.",
    insertSample: "Insert sample data",
    inserting: "Adding the sample sheet…",
    sample: { sheet: "Errband sample", headings: ["x", "Actual", "Predicted"] },
  },
  {
    title: "一个可以写进制度的误差数字",
    lead: "比较实际值与预测值，查看有多少落在误差带内，并生成任何人都能复算的报告。",
    noData: "手头没有数据？可在新工作表中试用 60 行示例。",
    insertSample: "插入示例数据",
    inserting: "正在添加示例工作表…",
    sample: { sheet: "Errband 示例", headings: ["x", "实际值", "预测值"] },
  },
);
