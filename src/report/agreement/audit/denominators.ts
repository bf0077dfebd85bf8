import { readDenominator, readMetricList } from "../../../cells/options";
import { isProblem } from "../../../core/problem";
import { metrics } from "../../../core/registry";
import { formulaText } from "../../escape";
import type { Finding, Surroundings } from "./finding";
import { applyEdits, type Argument, type Call, type FormulaTree, type Node } from "./formula-tree";
import { parseFormula, spanOf, withArgument } from "./formula-tree";

/** Where each function takes its denominator, and where it is told the metrics that might have none. */
export const denominatorPlaces: Record<string, { denominator: number; metrics?: number }> = {
  "RESID.RMSE": { denominator: 2 },
  "RESID.MSE": { denominator: 2 },
  "RESID.RSQUARED": { denominator: 2 },
  "RESID.CVRMSE": { denominator: 2 },
  "RESID.NMBE": { denominator: 2 },
  "RESID.STEPS": { denominator: 2 },
  "RESID.SUMMARY": { denominator: 2 },
  "RESID.COVERAGE": { denominator: 3 },
  "RESID.BANDS": { denominator: 3 },
  "RESID.STATEMENT": { denominator: 3 },
  "RESID.METRIC": { denominator: 3, metrics: 2 },
  "RESID.BYGROUP": { denominator: 4, metrics: 3 },
};

/** The values of a literal, of a reference or of these joined by &. Undefined for anything else. */
function valuesOf(node: Node | undefined, around: Surroundings): unknown[] | undefined {
  if (!node) return [""];
  if (node.type === "Literal") return [node.value];
  if (node.type === "ArrayExpression") return node.elements.flat().map((each) => valuesOf(each, around)?.[0]);
  if (node.type === "ReferenceIdentifier") {
    const named =
      node.kind === "name" ? parseFormula(around.formulaOfName(node.value) ?? "")?.root : undefined;
    if (named?.type === "Literal") return [named.value];
    const values = around.contents(node.value)?.values;
    return values?.length === 0 ? [""] : values;
  }
  if (node.type !== "BinaryExpression" || node.operator !== "&") return undefined;
  const parts = node.arguments.map((part) => valuesOf(part, around));
  return parts.every((part) => part?.length === 1) ? [parts.flat().join("")] : undefined;
}

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (thrown) {
    if (isProblem(thrown)) return undefined;
    throw thrown;
  }
}

function usesDenominator(call: Call, around: Surroundings): boolean {
  const place = denominatorPlaces[call.name]?.metrics;
  const named = place === undefined ? undefined : valuesOf(call.arguments[place]?.node, around);
  const list = named && unlessRefused(() => readMetricList([named]));
  return list?.some((metric) => metrics[metric].takesDenominator) ?? true;
}

function faultIn(call: string, argument: Argument | undefined, around: Surroundings) {
  const { agreed } = around;
  const values = valuesOf(argument?.node, around);
  const found = values && (unlessRefused(() => readDenominator([values], "MSE")) ?? values.join(", "));
  if (!agreed || found === agreed) return undefined;
  const heldIn = argument?.node?.type === "ReferenceIdentifier" ? argument.text : undefined;
  return { kind: "denominator" as const, call, found, agreed, heldIn };
}

function checkArgument(call: Call, place: number, around: Surroundings): Finding | undefined {
  const fault = faultIn(call.name, call.arguments[place], around);
  return fault && { fault, edit: withArgument(call, place, formulaText(fault.agreed)) };
}

/** A call of a name such as COVERAGE, which is a LAMBDA around one of our functions. */
function checkShortCall(call: Call, around: Surroundings): Finding | undefined {
  const definition = parseFormula(around.formulaOfName(call.name) ?? "");
  if (definition?.root.type !== "LambdaExpression") return undefined;
  const body = definition.call(definition.root.body ?? undefined);
  const place = body && denominatorPlaces[body.name]?.denominator;
  if (!body || place === undefined || !usesDenominator(body, around)) return undefined;

  const parameters = definition.root.params.map(({ name }) => name.toLowerCase());
  const parameterIn = (node: Node | undefined) =>
    node?.type === "ReferenceIdentifier" ? parameters.indexOf(node.value.toLowerCase()) : -1;
  const passed = parameterIn(body.arguments[place]?.node);
  if (passed >= 0) return checkArgument(call, passed, around);

  // The name fixes the denominator, and other cells use the name. So this cell spells the call out.
  const fault = faultIn(call.name, body.arguments[place], around);
  if (!fault) return undefined;
  const whole = new Set(body.arguments.map(({ node }) => node));
  const substitutions = definition.nodes.flatMap((node) => {
    if (parameterIn(node) < 0) return [];
    const text = call.arguments[parameterIn(node)]?.text ?? "";
    return [{ ...spanOf(node), text: whole.has(node) ? text : `(${text})` }];
  });
  const spelt = applyEdits(definition.formula.slice(0, body.end), [
    { start: 0, end: body.start, text: "" },
    withArgument(body, place, formulaText(fault.agreed)),
    ...substitutions,
  ]);
  return { fault, edit: { start: call.start, end: call.end, text: spelt } };
}

/** The calls in a formula, long or short, whose denominator is not the agreed one. */
export function otherDenominators(tree: FormulaTree, around: Surroundings): Finding[] {
  if (!around.agreed) return [];
  return tree.nodes.flatMap((node) => {
    const call = tree.call(node);
    if (!call) return [];
    const place = denominatorPlaces[call.name]?.denominator;
    if (place === undefined) return checkShortCall(call, around) ?? [];
    return (usesDenominator(call, around) && checkArgument(call, place, around)) || [];
  });
}
