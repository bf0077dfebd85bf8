import type { ChineseHelp } from "./shared";

export const chinese: ChineseHelp = {
  functions: {
    RMSE: { description: "均方根误差：典型误差的大小，单位与数据相同。大误差会被加重计入。它不是最大误差。" },
    MSE: {
      description: "均方误差：误差平方的平均数。开平方后即为 RMSE。",
      arguments: {
        denominator: '除数："n"（默认）；按拟合参数的个数填 "n-1"、"n-2" 等；或填梯度下降常用的 "2n"。',
      },
    },
    SSE: { description: "误差平方和：把每个误差平方后相加。" },
    SAE: { description: "绝对误差和：不论方向，把所有误差的大小相加。" },
    MAE: { description: "平均绝对误差：预测值平均相差多少，单位与数据相同。" },
    BIAS: { description: "偏差：实际值减预测值的平均数。正数表示预测偏低，负数表示预测偏高。" },
    MAPE: {
      description:
        "平均绝对百分比误差：误差平均占各自实际值的比例（0.1 即 10%）。实际值不能为 0；如有 0，请用 WAPE。",
    },
    SMAPE: {
      description:
        "对称平均绝对百分比误差：误差占实际值与预测值平均大小的比例，介于 0 到 2。两者都为 0 时算作没有误差。",
    },
    WAPE: { description: "加权绝对百分比误差：误差总量占实际值总量的比例（0.1 即 10%）。允许实际值为 0。" },
    RMSLE: { description: "均方根对数误差：ln(1 + 值) 的 RMSE，按倍数衡量误差。所有值都必须大于 -1。" },
    MEDAE: { description: "绝对误差中位数：一半的误差不超过此值。不受少数极端行的影响。" },
    MDAPE: {
      description: "绝对百分比误差中位数：一半的误差不超过实际值的这一比例（0.1 即 10%）。实际值不能为 0。",
    },
    MAXERROR: { description: "数据中最大的误差。新数据可能更差；如需可以承诺的范围，请用 MARGIN。" },
    QUANTILE: {
      description: "给定比例的误差不超过多大。插值方法与 PERCENTILE.INC 相同。",
      arguments: { share: "误差所占的比例，在 0 到 1 之间，例如 90%。" },
    },
    RSQUARED: {
      description:
        '决定系数：预测值解释了实际值多少变动。1 为完美，0 表示不比平均数好，负数表示更差。分母填 "n-2" 等则得到调整后的值。',
    },
    CVRMSE: { description: "RMSE 占实际值平均数的比例（0.1 即 10%），便于比较不同量级的数据。" },
    NMBE: { description: "归一化平均偏差：偏差占实际值平均数的比例。正数表示预测偏低。" },
    MASE: {
      description: "平均绝对比例误差：MAE 除以过去“照搬上期数值”的平均误差。小于 1 表示优于照搬。",
      arguments: {
        history: "按时间排列的历史实际值。缺失的期间请留空，以保持其余各期的位置。",
        season: "照搬多少期之前的数值，例如去年同月填 12。默认为 1。",
      },
    },
    PINBALL: {
      description:
        "分位数损失：评价以某一分位数为目标的预测，例如需求有 90% 的时间不应超过的水平。越低越好。",
      arguments: { quantile: "预测所针对的分位数，在 0 和 1 之间，例如 90%。" },
    },
    LOGLIK: {
      description: "对数似然：在以 0 为中心的正态分布下，这些误差有多合理。行相同时，越高越好。",
      arguments: { sigma: "该正态分布的标准差。默认为分母取 n 的 RMSE。" },
    },
    METRIC: {
      description: "按名称计算指标，这样用一个单元格就能为整张表选择指标。",
      arguments: { metric: '只需实际值和预测值的指标名称，例如 "RMSE" 或 "WAPE"。' },
    },
  },
};
