import { inBothLanguages } from "./language";

export const failureWords = inBothLanguages(
  {
    editMode: "Excel is editing a cell. Press Enter or Esc in the grid, then try again.",
    protectedWorkbook:
      "The workbook's structure is protected, so no sheet can be added. Choose Review > Protect Workbook to unprotect it, then try again.",
    protectedSheet: (name: string) =>
      `The sheet "${name}" is protected. Choose Review > Unprotect Sheet, then try again.`,
    denied:
      "Excel refused the change, usually because a sheet or the workbook is protected. Unprotect it on the Review tab, then try again.",
    readOnly: "This workbook is read-only. Enable editing or save a copy, then try again.",
    payload: "That is more data than Excel passes at once. Choose a smaller range, then try again.",
    missing: "A sheet or range that this needs has been deleted or moved. Choose the data again.",
    busy: "Errband is still writing to the workbook. Wait for it to finish, then try again.",
    unknown: (detail: string) =>
      `Excel could not finish this (${detail}). Try again; if it happens again, save and reopen the workbook.`,
    disagrees: (address: string, found: string, expected: string) =>
      `Excel's formula in ${address} gave ${found}, where Errband calculates ${expected}. If the data has just changed, read it again; if that cell was typed over, empty it. Then try again.`,
    damaged: (name: string) =>
      `Cells that Errband needs to update "${name}" have been deleted. Undo that change, or write a new sheet.`,
    unchanged: "The workbook is as it was.",
    leftovers: (what: string) => `Excel refused to undo the work. Please check or remove: ${what}.`,
  },
  {
    editMode: "Excel 正在编辑单元格。请在表格中按 Enter 或 Esc，然后重试。",
    protectedWorkbook: "工作簿结构受保护，无法添加工作表。请在“审阅”>“保护工作簿”中撤销保护，然后重试。",
    protectedSheet: (name) => `工作表“${name}”受保护。请选择“审阅”>“撤销工作表保护”，然后重试。`,
    denied: "Excel 拒绝了更改，通常是因为工作表或工作簿受保护。请在“审阅”选项卡中撤销保护，然后重试。",
    readOnly: "此工作簿为只读。请启用编辑或另存副本，然后重试。",
    payload: "数据量超过了 Excel 单次传输的上限。请选择较小的区域，然后重试。",
    missing: "所需的工作表或区域已被删除或移动。请重新选择数据。",
    busy: "Errband 仍在写入工作簿。请等待完成后重试。",
    unknown: (detail) => `Excel 未能完成此操作（${detail}）。请重试；如果再次出现，请保存并重新打开工作簿。`,
    disagrees: (address, found, expected) =>
      `${address} 中的 Excel 公式结果为 ${found}，而 Errband 的计算结果为 ${expected}。如果数据刚刚有改动，请重新读取；如果该单元格被改写过，请将其清空。然后重试。`,
    damaged: (name) => `更新“${name}”所需的单元格已被删除。请撤销该更改，或写入新的工作表。`,
    unchanged: "工作簿保持原样。",
    leftovers: (what) => `Excel 未能撤销已做的更改。请检查或删除：${what}。`,
  },
);
