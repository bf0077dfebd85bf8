import type { ChineseHelp } from "./shared";

const oneColumn = "用来预测的自变量，一列。";
const classes = { actual: "每一行的真实类别，可以是文本或数字。", predicted: "每一行的预测类别。" };
const measurements = "每一行的测量值，一列或多列。各列不会自动缩放，请使用相近的单位。";

export const chinese: ChineseHelp = {
  arguments: {
    y: "要预测的数值，一列。",
    x: "用来预测的自变量，一列或多列，与 y 逐行对应。",
    new_x: "需要预测的新数据，各列与 x 相同。",
    degree: "1 为直线（默认），2 为有一个弯的曲线，依此类推。大于 1 时 x 只能有一列。",
    intercept: "TRUE（默认）表示包含截距；FALSE 表示过原点。",
    labels: "每一行的已知类别，一列。",
  },
  functions: {
    FIT: {
      description:
        "用最小二乘法拟合直线、曲线或多个自变量，给出各系数及其不确定度，以及在现有数据和留出数据上的误差。",
    },
    PREDICT: {
      description:
        "按最小二乘拟合预测新数据的 y。给出 level 时，还会给出新值应落入的区间，并标出超出数据范围的行。",
      arguments: { level: "在误差服从正态分布时，区间包含新值的概率，例如 95%。省略则只给出预测值。" },
    },
    CROSSVAL: {
      description: "按未参与拟合的行上的误差比较各次数的曲线，并标出最佳者。测试误差随次数上升即为过拟合。",
      arguments: {
        max_degree: "要尝试的最高次数。默认为 5；x 有多列时为 1。",
        folds: "把各行依次分成几组，每组轮流留作测试。省略则每次留出一行。",
      },
    },
    COSTCURVE: {
      description: "直线在各个斜率下的均方误差。画成图是一条碗形曲线，最低点就是最小二乘斜率。",
      arguments: {
        x: oneColumn,
        slopes: "要尝试的斜率。默认为最佳斜率及其两侧各十个。",
        constant: "x 为 0 时直线的值。默认为 0。",
      },
    },
    DESCENT: {
      description: "从零开始用梯度下降寻找最小二乘直线，列出每一步的斜率、截距和均方误差。",
      arguments: {
        x: oneColumn,
        rate: "学习率，即每步移动梯度的多少倍。省略则自动缩放 x，并选用能够收敛的学习率。",
        steps: "步数。默认为 100。",
      },
    },
    BIASVARIANCE: {
      description: "把模型的期望误差分解为平均而言的偏离（偏差）、每次重新拟合时的波动（方差）和噪声。",
      arguments: {
        truth: "不含噪声的真值，一列。",
        predictions: "模型对真值的预测，每次重新拟合占一列。",
        noise: "新数据中噪声的方差。默认为 0。",
      },
    },
    ERRORRATE: {
      description: "预测类别与实际类别不同的行所占的比例。忽略大小写和首尾空格。",
      arguments: classes,
    },
    CONFUSION: {
      description: "统计每个实际类别（纵向）被预测为各类别（横向）的次数。对角线上是预测正确的行数。",
      arguments: classes,
    },
    KNN: {
      description: "由最近的 k 个已知行投票，为每个新行分类，给出得票最多的类别及其得票比例。",
      arguments: { x: measurements, k: "参与投票的近邻数。默认为 5。" },
    },
    KNNCURVE: {
      description: "k 近邻在各个 k 下的训练错误率和留一法错误率。请选择留一法错误率最低的 k。",
      arguments: { x: measurements, ks: "要尝试的 k。默认为 1、3、5、9、15、25 中小于行数的值。" },
    },
    BAYESERROR: {
      description: "已知每一行属于各类别的真实概率时，任何分类器所能达到的最低错误率。",
      arguments: { probabilities: "每个类别一列，每行之和为 1。只有一列时视为两个类别之一。" },
    },
  },
};
