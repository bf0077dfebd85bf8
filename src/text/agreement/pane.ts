import { inBothLanguages } from "../language";
import { formatCount } from "../numbers";

export const rows = (count: number) => `${formatCount(count)} ${count === 1 ? "row" : "rows"}`;

export const agreementWords = inBothLanguages(
  {
    steps: { agree: "Agree", check: "Check", audit: "Audit" },
    stepsLabel: "Agreement steps",
    agreement: "Agreement",
    show: (sheet: string) => `Show "${sheet}"`,
    retry: "Look again",
  },
  {
    steps: { agree: "约定", check: "检查", audit: "审核" },
    stepsLabel: "协议步骤",
    agreement: "协议",
    show: (sheet) => `查看“${sheet}”`,
    retry: "重新读取",
  },
);
