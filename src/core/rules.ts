import { badInput } from "./problem";

/** Returns a numeric option if it is allowed, and otherwise says what the argument needs. */
export type Rule = (value: number, argument: string) => number;

export const anyNumber: Rule = (value) => value;

export const aboveZero: Rule = (value, argument) => {
  if (value > 0) return value;
  throw badInput("mustBeAboveZero", { argument, found: String(value) });
};

export const notNegative: Rule = (value, argument) => {
  if (value >= 0) return value;
  throw badInput("mustNotBeNegative", { argument, found: String(value) });
};

export function wholeNumber(least: number, most?: number): Rule {
  return (value, argument) => {
    if (Number.isInteger(value) && value >= least && value <= (most ?? Infinity)) return value;
    throw badInput("mustBeAWholeNumber", { argument, found: String(value), least, ...(most && { most }) });
  };
}

function fraction(endsAllowed: boolean): Rule {
  return (value, argument) => {
    if (endsAllowed ? value >= 0 && value <= 1 : value > 0 && value < 1) return value;
    throw badInput("mustBeBetweenZeroAndOne", { argument, found: value, endsAllowed });
  };
}

export const betweenZeroAndOne = fraction(false);
export const zeroToOne = fraction(true);
