import type { SheetValue } from "../../../cells/survey/dataset";
import type { Denominator } from "../../../core/denominator";
import type { Edit } from "./formula-tree";

export interface Contents {
  /** Row by row from the reference's first cell. It may stop where the sheet's used rows end. */
  values: SheetValue[];
  /** As COUNTA counts, so with the formulas that give "". */
  filled: number;
  /** It is one row of several cells. */
  across?: boolean;
}

/** What the audit may ask about the workbook, as seen from the formula's own sheet. */
export interface Surroundings {
  /** Without an agreement, no denominator is wrong. */
  agreed: Denominator | undefined;
  formulaOfName: (name: string) => string | undefined;
  /** The formula in one cell of the same sheet. */
  formulaAt: (reference: string) => string | undefined;
  contents: (reference: string) => Contents | undefined;
}

export type Fault =
  /** `found` is undefined where only Excel could work the denominator out. */
  | { kind: "denominator"; call: string; found: string | undefined; agreed: Denominator; heldIn?: string }
  | { kind: "miscount"; counter: string; counted: number; pairs: number };

export interface Finding {
  fault: Fault;
  edit: Edit;
}
