import type { Finding, Surroundings } from "./finding";
import { type Call, type FormulaTree, type Node, parseFormula, spanOf } from "./formula-tree";

/** A call that a formula makes, or takes from another cell. `node` is where the formula says so. */
interface Located {
  call: Call;
  node: Node;
}

/** The first call with one of these names among the operands of a sum, product or root. */
function find(names: string[], node: Node, tree: FormulaTree, around: Surroundings): Located | undefined {
  const call = tree.call(node);
  if (call && names.includes(call.name)) return { call, node };
  if (node.type === "ReferenceIdentifier") {
    const other = parseFormula(around.formulaAt(node.value) ?? "");
    const taken = other?.call(other.root);
    return taken && names.includes(taken.name) ? { call: taken, node } : undefined;
  }
  const isArithmetic = node.type === "BinaryExpression" && "+-*^".includes(node.operator);
  if (!isArithmetic && !(node.type === "CallExpression" && call?.name === "SQRT")) return undefined;
  for (const operand of node.arguments) {
    const found = operand && find(names, operand, tree, around);
    if (found) return found;
  }
  return undefined;
}

/** Both `SUMXMY2(..)/COUNT(..)` and `1/COUNT(..)*SUMXMY2(..)`, as a textbook writes it. */
function quotientsAt(node: Node) {
  if (node.type !== "BinaryExpression") return [];
  const [left, right] = node.arguments as [Node, Node];
  const divisorOf = (part: Node) =>
    part.type === "BinaryExpression" && part.operator === "/" ? part.arguments[1] : undefined;
  if (node.operator === "/") return [[left, right] as const];
  if (node.operator !== "*") return [];
  return [[right, divisorOf(left)] as const, [left, divisorOf(right)] as const];
}

function miscount(squares: Call, count: Located, around: Surroundings): Finding | undefined {
  const references = [...squares.arguments, ...count.call.arguments];
  if (references.length !== 3) return undefined;
  const [actual, predicted, counting] = references.map(({ text }) => around.contents(text));
  if (!actual || !predicted || !counting) return undefined;

  let [pairs, numbers] = [0, 0];
  actual.values.forEach((value, index) => {
    if (typeof value === "number" && typeof predicted.values[index] === "number") pairs++;
  });
  for (const value of counting.values) if (typeof value === "number") numbers++;
  const counted = count.call.name === "COUNT" ? numbers : counting.filled;
  if (counted === pairs) return undefined;

  const [first, second] = squares.arguments.map(({ text }) => `ISNUMBER(${text})`);
  // SUMXMY2 pairs a row with a column, where * would cross them.
  const text = `SUMPRODUCT(${first}*${actual.across === predicted.across ? second : `TRANSPOSE(${second})`})`;
  return {
    fault: { kind: "miscount", counter: count.call.name, counted, pairs },
    edit: { ...spanOf(count.node), text },
  };
}

/** SUMXMY2 adds up complete pairs only, so dividing it by one column's count goes wrong where there are gaps. */
export function miscounts(tree: FormulaTree, around: Surroundings): Finding[] {
  return tree.nodes.flatMap(quotientsAt).flatMap(([above, below]) => {
    const squares = below && find(["SUMXMY2"], above, tree, around);
    const count = squares && find(["COUNT", "COUNTA"], below, tree, around);
    return (count && miscount(squares.call, count, around)) ?? [];
  });
}
