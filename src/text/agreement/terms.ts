import { inBothLanguages } from "../language";

const power = (predictor: number, exponent: number) => `x${predictor}${exponent > 1 ? `^${exponent}` : ""}`;

/** Terms are read back by these words, so they are part of format version 1. Never reword one. */
export const termLabels = inBothLanguages(
  {
    fields: {
      name: "Name",
      revision: "Revision",
      date: "Agreed on",
      clauses: "Number of clauses",
      baselineData: "Baseline data",
      baselineRows: "Baseline rows (n)",
      format: "Format version",
      state: "State of these terms",
      denominator: "Denominator",
      weights: "Weights",
      unit: "Unit",
      minimumRows: "Minimum rows",
      blanks: "An actual with no prediction",
      fitParameters: "Fitted parameters",
      fitTerms: "Number of coefficients",
      constant: "Constant",
    },
    clauseFields: {
      wording: "Wording",
      metric: "Metric",
      limit: "Limit",
      share: "Required share",
      absolute: "Frozen band, absolute",
      relative: "Frozen band, share of actual",
      side: "Side",
      baseline: "Baseline figure",
    },
    clause: (number: number) => `Clause ${number}`,
    predictor: (number: number) => `Predictor x${number}`,
    coefficient: (predictor: number, exponent: number) => `Coefficient of ${power(predictor, exponent)}`,
    centre: (predictor: number, exponent: number) => `Centre of ${power(predictor, exponent)}`,
    sides: {
      both: "both sides",
      over: "predictions that are too high",
      under: "predictions that are too low",
    },
    blanks: {
      leftOut: "is left out",
      outside: "counts as outside every band",
      notMet: "makes the period not met",
    },
    weights: { none: "none", used: "used by the metrics that take them" },
    states: { agreed: "As agreed", edited: "Edited by hand" },
  },
  {
    fields: {
      name: "名称",
      revision: "修订版次",
      date: "约定日期",
      clauses: "条款数",
      baselineData: "基准数据",
      baselineRows: "基准行数（n）",
      format: "格式版本",
      state: "条款状态",
      denominator: "分母",
      weights: "权重",
      unit: "单位",
      minimumRows: "最少行数",
      blanks: "有实际值而无预测值的行",
      fitParameters: "拟合参数个数",
      fitTerms: "系数个数",
      constant: "常数项",
    },
    clauseFields: {
      wording: "条文",
      metric: "指标",
      limit: "限值",
      share: "要求的覆盖率",
      absolute: "固定误差带：绝对值",
      relative: "固定误差带：占实际值的比例",
      side: "方向",
      baseline: "基准值",
    },
    clause: (number) => `条款 ${number}`,
    predictor: (number) => `自变量 x${number}`,
    coefficient: (predictor, exponent) => `${power(predictor, exponent)} 的系数`,
    centre: (predictor, exponent) => `${power(predictor, exponent)} 的中心`,
    sides: { both: "双侧", over: "仅计预测偏高", under: "仅计预测偏低" },
    blanks: { leftOut: "不计入", outside: "视为在各误差带之外", notMet: "使该期间不达标" },
    weights: { none: "无", used: "用于可加权的指标" },
    states: { agreed: "与约定一致", edited: "已被手动修改" },
  },
);

/** The rest of the terms sheet, which nothing reads back. */
export const termsWords = inBothLanguages(
  {
    sheetName: (revision: number) => (revision > 1 ? `Terms r${revision}` : "Terms"),
    subtitle: (revision: number, date: string) =>
      `Terms of agreement, revision ${revision}, agreed on ${date}.` +
      (revision > 1 ? ` They replace revision ${revision - 1} for later checks.` : ""),
    general: "For every clause",
    fit: "Frozen fit",
    fitNote:
      "A prediction is the constant plus, for each coefficient, coefficient × (x − centre)^power. It is not refitted.",
    record: "Record",
    edited: "Edited",
    agreedAs: (value: string) => (value ? `Agreed as ${value}` : "Agreed as blank"),
    footer:
      "An error is the actual minus the prediction. A figure on its limit, and an error on the edge of its band, count as within it. A row with no actual is left out. To change these terms, agree a new revision in Errband: a cell that is edited here is flagged, and the checks give no verdict until it is put back.",
  },
  {
    sheetName: (revision) => (revision > 1 ? `条款 第${revision}版` : "条款"),
    subtitle: (revision, date) =>
      `协议条款，第 ${revision} 版，约定于 ${date}。` +
      (revision > 1 ? `此后的检查以本版取代第 ${revision - 1} 版。` : ""),
    general: "适用于所有条款",
    fit: "固定的拟合",
    fitNote: "预测值等于常数项加上各项“系数 ×（x − 中心）^次数”之和，此后不再重新拟合。",
    record: "记录",
    edited: "已被修改",
    agreedAs: (value) => (value ? `原约定为 ${value}` : "原约定为空"),
    footer:
      "误差等于实际值减预测值。恰好等于限值的指标、恰好落在误差带边缘的误差，均算作未超出。没有实际值的行不计入。如需更改条款，请在 Errband 中约定新的修订版；直接修改本表的单元格会被标出，改回之前各项检查不再给出结论。",
  },
);

/** Why terms cannot be used. Each sentence follows the name of their sheet. */
export const damageWords = inBothLanguages(
  {
    title: (sheet: string) => `The terms on "${sheet}" cannot be used`,
    missing: (label: string) => `The row "${label}" is missing.`,
    twice: (label: string) => `The row "${label}" is there twice.`,
    wrong: (label: string, cell: string, found: string) =>
      found
        ? `"${label}" in ${cell} holds "${found}", which is not a value that it can have.`
        : `"${label}" in ${cell} is empty.`,
    within: (clause: string, label: string) => `${clause}: ${label}`,
    newer: (version: number) =>
      `They are in format version ${version}, and this Errband reads version 1. Update Errband.`,
    rival: (other: string) =>
      `"${other}" holds different terms under the same name and revision. Delete the one that is wrong.`,
    remedy: "Put it back with Undo or from a saved copy.",
    untouched: "Errband has left the sheet as it is.",
  },
  {
    title: (sheet) => `无法使用“${sheet}”上的条款`,
    missing: (label) => `缺少“${label}”这一行。`,
    twice: (label) => `“${label}”这一行出现了两次。`,
    wrong: (label, cell, found) =>
      found ? `${cell} 中的“${label}”为“${found}”，不是有效的取值。` : `${cell} 中的“${label}”为空。`,
    within: (clause, label) => `${clause}：${label}`,
    newer: (version) => `这些条款的格式版本为 ${version}，而此版 Errband 只能读取版本 1。请更新 Errband。`,
    rival: (other) => `“${other}”上有名称和版次相同、内容却不同的条款。请删除有误的那一份。`,
    remedy: "请通过撤销或已保存的副本将其恢复。",
    untouched: "Errband 未改动该工作表。",
  },
);
