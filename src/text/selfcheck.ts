import { inBothLanguages } from "./language";

/** For each assumption: what it is, and what it means for the user when it holds and when it does not. */
const assumption = (name: string, pass: string, fail: string) => ({ name, pass, fail });

export const selfCheckWords = inBothLanguages(
  {
    title: "Check this Excel",
    intro:
      "Builds of Excel differ in ways that Microsoft does not document. This tries the ones that Errband relies on.",
    caution:
      "It adds a scratch sheet and removes it afterwards. Your cells are not read or changed, but removing a sheet clears Excel's undo history.",
    run: "Run the check",
    running: "Trying each assumption",
    sheetName: "Errband self-check",
    sheetNote: "A scratch sheet from Check this Excel. It is safe to delete.",
    pass: "Pass",
    fail: "Fail",
    tally: (passed: number, all: number) => `${passed} of ${all} passed`,
    share: "Result to share",
    shareHint: "It holds Excel's version and these results, and nothing from your workbook.",
    copy: "Copy result",
    copied: "Copied",
    copyByHand: "Excel did not allow copying. Select the text above and copy it.",
    assumptions: {
      functions: assumption(
        "Cell functions calculate",
        "RESID formulas work in this workbook.",
        "RESID formulas do not work here, so the checks that use them fail too. Restart Excel and try again. Reports and agreements do not need them.",
      ),
      blanks: assumption(
        "Blank cells stay blank",
        "A RESID formula leaves out a row with a blank.",
        "A RESID formula that you type may count a blank as 0. Use Insert formula or a report, which are not misled, or update Excel.",
      ),
      blankOptions: assumption(
        "A blank option takes its default",
        "An option may point at an empty cell.",
        "An option that points at an empty cell gives an error. Leave the option out instead.",
      ),
      unlistedOptions: assumption(
        "An option need not be in the list",
        'An option such as "n-15" works although Excel does not offer it while you type.',
        "Excel accepts only the options that it lists while you type. For any other denominator, use a report.",
      ),
      errors: assumption(
        "#N/A reaches a function",
        "A RESID formula leaves out a row with #N/A.",
        'One #N/A in the data makes a RESID formula fail. Wrap the range in IFNA(range, ""), or use a report.',
      ),
      spills: assumption(
        "Tables spill",
        "Functions such as RESID.SUMMARY fill the cells beside and below.",
        "Table functions may show only their first cell. The pane and the report have the same tables.",
      ),
      size: assumption(
        "Long ranges are accepted",
        "A RESID formula may refer to 100,000 rows.",
        "This Excel limits the cells that a RESID formula may refer to. For long data use a report, which has no such limit, or desktop Excel.",
      ),
      arrayFormulas: assumption(
        "Array formulas work over names",
        "The formulas of reports and agreements calculate correctly.",
        "Reports and agreement checks cannot be written here. Errband refuses rather than write a wrong figure. The pane's figures are still right.",
      ),
      lambda: assumption(
        "LAMBDA names work",
        "The short formulas =RMSE(…) and =COVERAGE(…) work.",
        "The short formulas are not available. Type RESID.RMSE and RESID.COVERAGE in full.",
      ),
      text: assumption(
        "Text stays text",
        "Labels such as 001, 1-2 and =1+1 are written as they are.",
        "Labels that look like numbers, dates or formulas may change in a report. Read them before you send it.",
      ),
      movingNames: assumption(
        "A name can be moved",
        "Refresh can take in added rows.",
        "Refresh cannot take in added rows here, and a later check may be refused. Write a new report instead.",
      ),
      charts: assumption(
        "Charts can be built",
        "Reports get their charts.",
        "Excel did not build a chart as asked, so writing a report may fail. The pane's plots still work.",
      ),
      undo: assumption(
        "A report is one undo step",
        "Excel accepted a sheet with names and a chart as one step, so one Undo should remove a report.",
        "Undo will not remove a report in one step. Delete its sheet instead.",
      ),
    },
  },
  {
    title: "检查此 Excel",
    intro: "不同版本的 Excel 存在一些微软未写入文档的差异。此检查会逐项试验 Errband 所依赖的行为。",
    caution:
      "检查会添加一张临时工作表，结束后将其删除。不会读取或更改您的单元格，但删除工作表会清空 Excel 的撤销记录。",
    run: "开始检查",
    running: "正在逐项试验",
    sheetName: "Errband 自检",
    sheetNote: "“检查此 Excel”生成的临时工作表，可以放心删除。",
    pass: "通过",
    fail: "未通过",
    tally: (passed, all) => `${all} 项中有 ${passed} 项通过`,
    share: "可分享的结果",
    shareHint: "其中只有 Excel 的版本和上述结果，不含工作簿中的任何内容。",
    copy: "复制结果",
    copied: "已复制",
    copyByHand: "Excel 不允许自动复制。请选中上方文本后自行复制。",
    assumptions: {
      functions: assumption(
        "单元格函数可以计算",
        "RESID 公式可在此工作簿中使用。",
        "RESID 公式在此无法使用，因此用到它们的检查项也不会通过。请重启 Excel 后重试。报告和协议不依赖这些公式。",
      ),
      blanks: assumption(
        "空白单元格仍是空白",
        "RESID 公式会排除含空白的行。",
        "手动输入的 RESID 公式可能把空白当作 0。请使用不受影响的“插入公式”或报告，或更新 Excel。",
      ),
      blankOptions: assumption(
        "空白选项取默认值",
        "选项可以引用空单元格。",
        "选项引用空单元格时会报错。请改为省略该选项。",
      ),
      unlistedOptions: assumption(
        "选项不必来自列表",
        '即使输入时 Excel 没有列出，"n-15" 这样的选项也可以使用。',
        "Excel 只接受输入时列出的选项。如需其他分母，请使用报告。",
      ),
      errors: assumption(
        "#N/A 能传入函数",
        "RESID 公式会排除含 #N/A 的行。",
        '数据中只要有一个 #N/A，RESID 公式就会出错。请用 IFNA(区域, "") 包住区域，或使用报告。',
      ),
      spills: assumption(
        "表格可以溢出",
        "RESID.SUMMARY 等函数会填充右侧和下方的单元格。",
        "表格函数可能只显示第一个单元格。任务窗格和报告中有同样的表格。",
      ),
      size: assumption(
        "可以引用很长的区域",
        "RESID 公式可以引用 100,000 行。",
        "此 Excel 限制了 RESID 公式可引用的单元格数量。数据较长时，请使用没有此限制的报告，或使用桌面版 Excel。",
      ),
      arrayFormulas: assumption(
        "数组公式可以使用名称",
        "报告和协议中的公式计算正确。",
        "在此无法写入报告和协议的检查结果。Errband 会拒绝写入，而不会写下错误的数字。任务窗格中的指标仍然正确。",
      ),
      lambda: assumption(
        "LAMBDA 名称可用",
        "简短公式 =RMSE(…) 和 =COVERAGE(…) 可以使用。",
        "简短公式不可用。请完整输入 RESID.RMSE 和 RESID.COVERAGE。",
      ),
      text: assumption(
        "文本仍是文本",
        "001、1-2、=1+1 等标签会原样写入。",
        "形似数字、日期或公式的标签在报告中可能被改变。发送前请先核对。",
      ),
      movingNames: assumption(
        "名称可以改指",
        "刷新时可以纳入新增的行。",
        "在此刷新无法纳入新增的行，以后的检查也可能被拒绝。请改为生成新报告。",
      ),
      charts: assumption(
        "可以生成图表",
        "报告会带有图表。",
        "Excel 未能按要求生成图表，写入报告可能失败。任务窗格中的图仍可使用。",
      ),
      undo: assumption(
        "报告可一步撤销",
        "Excel 把带有名称和图表的工作表视为一步操作，因此撤销一次应可移除报告。",
        "无法一步撤销报告。请改为删除其工作表。",
      ),
    },
  },
);

export type Assumption = keyof (typeof selfCheckWords)["en"]["assumptions"];
