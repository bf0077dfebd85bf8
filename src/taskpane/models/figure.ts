import { orNotAvailable } from "../../cells/tables/table";
import { formatNumber } from "../../text/numbers";

/** A figure that may not exist, as text. */
export const figure = (value: number | undefined, digits = 3) =>
  value === undefined ? String(orNotAvailable(value)) : formatNumber(value, digits);
