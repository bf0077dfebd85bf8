import { inBothLanguages } from "../language";
import { formatCount } from "../numbers";
import { rows } from "./pane";

export const auditWords = inBothLanguages(
  {
    title: "Audit the workbook",
    hint: (denominator: string) =>
      `Finds formulas whose denominator is not the agreed ${denominator}, and hand-made ones that miscount rows with gaps.`,
    hintUnagreed:
      "Finds hand-made formulas that miscount rows with gaps. Once terms are agreed, it also finds other denominators.",
    run: "Audit",
    working: "Reading the formulas",
    fixing: "Changing the formulas",
    clean: "Nothing to fix",
    examined: (count: number) =>
      count === 0
        ? "No formula uses RESID or SUMXMY2."
        : `${formatCount(count)} ${count === 1 ? "formula was" : "formulas were"} examined.`,
    found: (count: number) =>
      `${formatCount(count)} ${count === 1 ? "formula needs" : "formulas need"} a fix`,
    fixed: (count: number) => `${formatCount(count)} ${count === 1 ? "formula was" : "formulas were"} fixed.`,
    unclear: "These could not be worked out. Look at them yourself:",
    denominator: (call: string, found: string, agreed: string) =>
      `${call} uses ${found}, and the agreement says ${agreed}.`,
    unknown: (call: string, agreed: string) =>
      `${call} works out its denominator, which may not be the agreed ${agreed}.`,
    heldIn: (cell: string) => `It takes that from ${cell}, which the fix leaves alone.`,
    miscount: (counter: string, counted: number, pairs: number) =>
      `${counter} counts ${rows(counted)}, but SUMXMY2 adds up only the ${formatCount(pairs)} that have both numbers.`,
    fix: "Fix",
    fixCell: (cell: string) => `Fix ${cell}`,
    fixAll: (count: number) => `Fix all ${formatCount(count)}`,
    confirm: (cell: string) => `Change the formula in ${cell}?`,
    confirmAll: (count: number) => `Change ${formatCount(count)} formulas?`,
    forExample: (cell: string) => `The first is ${cell}.`,
    now: "Now",
    after: "After",
    change: "Change the formula",
    changeAll: "Change the formulas",
    more: (count: number) => `Show ${formatCount(count)} more`,
    reconcile: "Their number is different",
    reconcileHint: "Type their figure, and see which way of calculating gives it on your data.",
    theirs: "Their number",
    theirsHint: "With every digit that they gave: 0.90 is not 0.9.",
    matches: "These give their number",
    nearest: "Nothing that Errband tries gives their number. They may have used other rows. The nearest:",
    method: "Way of calculating",
    value: "Value",
  },
  {
    title: "审核工作簿",
    hint: (denominator) => `找出分母不是约定的 ${denominator} 的公式，以及在数据有缺失时数错行数的手写公式。`,
    hintUnagreed: "找出在数据有缺失时数错行数的手写公式。订立协议后，还会找出分母不一致的公式。",
    run: "审核",
    working: "正在读取公式",
    fixing: "正在修改公式",
    clean: "无需修正",
    examined: (count) =>
      count === 0 ? "没有公式使用 RESID 或 SUMXMY2。" : `已审核 ${formatCount(count)} 个公式。`,
    found: (count) => `${formatCount(count)} 个公式需要修正`,
    fixed: (count) => `已修正 ${formatCount(count)} 个公式。`,
    unclear: "以下公式无法判断，请自行查看：",
    denominator: (call, found, agreed) => `${call} 使用的分母是 ${found}，而协议约定为 ${agreed}。`,
    unknown: (call, agreed) => `${call} 的分母由计算得出，不一定是约定的 ${agreed}。`,
    heldIn: (cell) => `该分母取自 ${cell}，修正时不会改动它。`,
    miscount: (counter, counted, pairs) =>
      `${counter} 数出 ${formatCount(counted)} 行，而 SUMXMY2 只累加了两个数值都齐全的 ${formatCount(pairs)} 行。`,
    fix: "修正",
    fixCell: (cell) => `修正 ${cell}`,
    fixAll: (count) => `全部修正（${formatCount(count)} 个）`,
    confirm: (cell) => `要修改 ${cell} 中的公式吗？`,
    confirmAll: (count) => `要修改 ${formatCount(count)} 个公式吗？`,
    forExample: (cell) => `第一个是 ${cell}。`,
    now: "现在",
    after: "修改后",
    change: "修改公式",
    changeAll: "修改这些公式",
    more: (count) => `再显示 ${formatCount(count)} 个`,
    reconcile: "对方的数字不一样",
    reconcileHint: "输入对方的数字，看看哪种算法能用你的数据得出它。",
    theirs: "对方的数字",
    theirsHint: "请保留对方给出的每一位：0.90 与 0.9 不同。",
    matches: "以下算法能得出对方的数字",
    nearest: "Errband 尝试的算法都得不出对方的数字，对方可能用了不同的行。最接近的是：",
    method: "算法",
    value: "数值",
  },
);
