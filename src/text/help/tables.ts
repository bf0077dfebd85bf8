import type { ChineseHelp } from "./shared";

export const chinese: ChineseHelp = {
  functions: {
    STEPS: { description: "每行一步列出 RMSE 的计算过程，任何人都可以手工核对。" },
    SUMMARY: { description: "在一张表中列出所有指标及各自回答的问题。第一列在各语言中相同，便于查找引用。" },
    BYGROUP: {
      description: "按分组（例如各部门）列出指标，最后列出全部行合并计算的结果。",
      arguments: {
        groups: "每一行所属分组的标签。不区分大小写，忽略首尾空格；空白也算一个分组。",
        metrics: '要列出的指标，可以是名称区域，或 "MAE, WAPE" 这样的列表。默认为 RMSE、MAE 和 BIAS。',
      },
    },
    COMPARE: {
      description: "在各列都有值的行上为多组预测排名。p 值低于 0.05 说明与最优者的差距不太可能是偶然。",
      arguments: {
        predictions: "每组预测占一列。连同标题一起选择，标题即为名称。",
        metric: '排名所依据的指标。默认为 "RMSE"。',
        horizon: "预测是提前多少期作出的（各行按时间排列）。默认为 1。",
      },
    },
    WORST: {
      description: "误差最大的行，以及各行在误差平方和中所占的比例。行号从区域顶端数起。",
      arguments: { count: "列出多少行。默认为 10。" },
    },
    SKIPPED: { description: "列出其他函数排除或拒绝的每一行及其原因。行号从区域顶端数起。" },
    RECONCILE: {
      description: "找出能得到别人那个数字的算法，从而解释它为何与您的不同。",
      arguments: { figure: '对方的数字，按其给出的位数填写。如需保留末尾的 0，请加引号："0.90"。' },
    },
  },
};
