import type { Book } from "../../book/book";
import { newId, type Features } from "../../book/features";

/**
 * The reader that we use does not take back charts, validation or page set-up. A saved file holds them in
 * Excel's format, and once more as data in this part, to which nothing in the file refers.
 */
export const OWN_PART = "preview/features.json";

type OwnPart = Omit<Features, "tables">[];

/** Ids are made anew in each workbook, so sheets are written as their positions and other ids are left out. */
export function ownPart({ sheets }: Book): unknown {
  const portable = (key: string, value: unknown) =>
    key === "sheetId"
      ? sheets.findIndex(({ id }) => id === value)
      : key === "tables"
        ? undefined
        : key === "id"
          ? ""
          : value;
  return JSON.parse(
    JSON.stringify(
      sheets.map(({ features }) => features),
      portable,
    ),
  );
}

export function restoreOwnPart({ sheets }: Book, json: string): void {
  const revived = (key: string, value: unknown) =>
    key === "sheetId" ? (sheets[value as number]?.id ?? "") : key === "id" ? newId() : value;
  (JSON.parse(json, revived) as OwnPart).forEach((features, index) =>
    Object.assign(sheets[index]?.features ?? {}, features),
  );
}
