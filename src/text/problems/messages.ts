import type { Place } from "../../core/pairs";
import { inBothLanguages } from "../language";

/** For each code, a message that gives the cause and the remedy. */
export type Messages<Problems> = { [Code in keyof Problems]: (details: Problems[Code]) => string };

export const placeWords = inBothLanguages(
  ({ row, column }: Place) => (column ? `row ${row}, column ${column}` : `row ${row}`),
  ({ row, column }: Place) => (column ? `第 ${row} 行第 ${column} 列` : `第 ${row} 行`),
);

/** Enough of a user's text to recognise it. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 100)];
  return characters.length > 40 ? `${characters.slice(0, 39).join("")}…` : text;
}
