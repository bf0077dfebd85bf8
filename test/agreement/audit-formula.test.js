import { describe, expect, test } from "vitest";
import { auditFormula } from "../../src/report/agreement/audit";

const column = (...values) => ({ values, filled: values.filter((value) => value !== "").length });

const ranges = {
  "B2:B5": column(1, 2, 3, 4),
  "C2:C5": column(1, "", 3, 5),
  "D2:D5": column(2, 2, 2, 2),
  "B:B": column("Actual", 1, 2, 3, 4),
  "D:D": column("Plan", 2, 2, 2, 2),
  "J1:M1": { ...column(1, "", 3, 5), across: true },
  F1: column(" N-2 "),
  F2: column("n"),
  F3: column(2),
  F4: column("mae"),
  F5: column(),
};
const names = {
  RMSE: "=LAMBDA(a,p,denominator,RESID.RMSE(a,p,denominator))",
  COVERAGE: `=LAMBDA(k,RESID.COVERAGE('My data'!$B$2:$B$5,'My data'!$C$2:$C$5,k,"n"))`,
  AGREED: '="n-2"',
  MINE: "=LAMBDA(a,SUM(a))",
};
const formulas = { H1: "=SUMXMY2(B2:B5,C2:C5)", H2: "=COUNT(B2:B5)" };

const audit = (formula, agreed = "n-2") =>
  auditFormula(formula, {
    agreed,
    formulaOfName: (name) => names[name.toUpperCase()],
    formulaAt: (reference) => formulas[reference],
    contents: (reference) => ranges[reference],
  });

describe("a denominator other than the agreed n-2", () => {
  test.each([
    ["=RESID.RMSE(B2:B5,C2:C5)", '=RESID.RMSE(B2:B5,C2:C5,"n-2")'],
    [
      '= 2 * resid.rmse( B2:B5 , C2:C5 , "n-1" , D2:D5 )',
      '= 2 * resid.rmse( B2:B5 , C2:C5 , "n-2" , D2:D5 )',
    ],
    ["=RESID.RMSE(B2:B5,C2:C5,,D2:D5)", '=RESID.RMSE(B2:B5,C2:C5,"n-2",D2:D5)'],
    ["=RESID.RMSE(B2:B5,C2:C5,)", '=RESID.RMSE(B2:B5,C2:C5,"n-2")'],
    ["=RESID.COVERAGE(B2:B5,(C2:C5))", '=RESID.COVERAGE(B2:B5,(C2:C5),,"n-2")'],
    ["=RESID.BANDS(T[a],T[[#Data],[b]],{1,2})", '=RESID.BANDS(T[a],T[[#Data],[b]],{1,2},"n-2")'],
    ['=_xldudf_RESID_MSE(B2:B5,C2:C5,"2n")', '=_xldudf_RESID_MSE(B2:B5,C2:C5,"n-2")'],
    ["='C:\\a.xlam'!_xldudf_RESID_MSE(B2:B5,C2:C5)", `='C:\\a.xlam'!_xldudf_RESID_MSE(B2:B5,C2:C5,"n-2")`],
    ["=RESID.RMSE(B2:B5,C2:C5,F2)", '=RESID.RMSE(B2:B5,C2:C5,"n-2")'],
    ["=RESID.RMSE(B2:B5,C2:C5,F5)", '=RESID.RMSE(B2:B5,C2:C5,"n-2")'],
    ['=RESID.METRIC(B2:B5,C2:C5,"cvrmse")', '=RESID.METRIC(B2:B5,C2:C5,"cvrmse","n-2")'],
    ["=RESID.BYGROUP(A2:A5,B2:B5,C2:C5)", '=RESID.BYGROUP(A2:A5,B2:B5,C2:C5,,"n-2")'],
    [
      '=IF(RESID.RMSE(B2:B5,C2:C5)>1,"RESID.RMSE(a, b)",RESID.WITHIN(B2:B5,C2:C5,RESID.RMSE(B2:B5,D2:D5)))',
      '=IF(RESID.RMSE(B2:B5,C2:C5,"n-2")>1,"RESID.RMSE(a, b)",RESID.WITHIN(B2:B5,C2:C5,RESID.RMSE(B2:B5,D2:D5,"n-2")))',
    ],
    ["=LET(x,RESID.RMSE(B2:B5,C2:C5),x*2)", '=LET(x,RESID.RMSE(B2:B5,C2:C5,"n-2"),x*2)'],
    ['=RMSE(B2:B5,C2:C5,"n")', '=RMSE(B2:B5,C2:C5,"n-2")'],
    ["=1-coverage(A1+0.5)", `=1-RESID.COVERAGE('My data'!$B$2:$B$5,'My data'!$C$2:$C$5,A1+0.5,"n-2")`],
  ])("%s becomes %s", (formula, fixed) => {
    expect(audit(formula).fixed).toBe(fixed);
    expect(audit(fixed)).toBeUndefined();
  });

  test.each([
    '=RESID.RMSE(B2:B5,C2:C5,"Ｎ－２")',
    "=RESID.RMSE(B2:B5,C2:C5,F1)",
    '=RESID.RMSE(B2:B5,C2:C5,"n-"&F3)',
    "=RESID.RMSE(B2:B5,C2:C5,agreed)",
    "=RESID.MAE(B2:B5,C2:C5)",
    "=RESID.METRIC(B2:B5,C2:C5,F4)",
    '=RESID.BYGROUP(A2:A5,B2:B5,C2:C5,"MAE, BIAS")',
    '="RESID.RMSE(B2:B5,C2:C5)"',
    "=MINE(B2:B5)",
  ])("%s is left alone", (formula) => expect(audit(formula)).toBeUndefined());

  test("says what it found, and where a cell holds it", () => {
    expect(audit("=RESID.RMSE(B2:B5,C2:C5,F2)").faults).toEqual([
      { kind: "denominator", call: "RESID.RMSE", found: "n", agreed: "n-2", heldIn: "F2" },
    ]);
  });

  test("lists a denominator that it cannot work out", () => {
    expect(audit('=RESID.RMSE(B2:B5,C2:C5,IF(A1,"n","n-2"))').faults[0].found).toBeUndefined();
  });

  test("an omitted denominator is n", () => {
    expect(audit("=RESID.RMSE(B2:B5,C2:C5)+COVERAGE(1)", "n")).toBeUndefined();
  });

  test("a formula that cannot be parsed is said to be so", () => {
    expect(audit("=RESID.RMSE(B2:B5,")).toBe("unreadable");
  });
});

describe("a hand-made look-alike", () => {
  const pairs = "SUMPRODUCT(ISNUMBER(B2:B5)*ISNUMBER(C2:C5))";

  test.each([
    ["=SQRT(SUMXMY2(B2:B5,C2:C5)/COUNT(B2:B5))", `=SQRT(SUMXMY2(B2:B5,C2:C5)/${pairs})`],
    ["=(SUMXMY2(B2:B5,C2:C5) / (COUNTA(B2:B5) - 2))^0.5", `=(SUMXMY2(B2:B5,C2:C5) / (${pairs} - 2))^0.5`],
    ["=SQRT(SUMXMY2(B2:B5,C2:C5))/SQRT(COUNT(B2:B5))", `=SQRT(SUMXMY2(B2:B5,C2:C5))/SQRT(${pairs})`],
    ["=1/COUNT(B2:B5)*SUMXMY2(B2:B5,C2:C5)", `=1/${pairs}*SUMXMY2(B2:B5,C2:C5)`],
    [
      "=SUMXMY2(B2:B5,J1:M1)/COUNT(B2:B5)",
      "=SUMXMY2(B2:B5,J1:M1)/SUMPRODUCT(ISNUMBER(B2:B5)*TRANSPOSE(ISNUMBER(J1:M1)))",
    ],
    ["=SQRT(H1/H2)", `=SQRT(H1/${pairs})`],
  ])("%s, with a gap, becomes %s", (formula, fixed) => {
    expect(audit(formula)).toMatchObject({ fixed, faults: [{ kind: "miscount", counted: 4, pairs: 3 }] });
  });

  test("COUNTA over a whole column counts the heading", () => {
    expect(audit("=SUMXMY2(B:B,D:D)/COUNTA(B:B)").faults).toEqual([
      { kind: "miscount", counter: "COUNTA", counted: 5, pairs: 4 },
    ]);
  });

  test.each([
    "=SUMXMY2(B2:B5,D2:D5)/COUNT(B2:B5)",
    "=SUMXMY2(B2:B5,C2:C5)/COUNT(C2:C5)",
    "=SUMXMY2(B:B,D:D)/COUNT(B:B)",
    "=SUMXMY2(B2:B5,C2:C5)+1/COUNT(B2:B5)",
  ])("%s counts right, and is left alone", (formula) => expect(audit(formula)).toBeUndefined());
});
