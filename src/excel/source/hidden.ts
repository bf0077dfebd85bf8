import type { Area } from "../../cells/address";
import { inPieces, turned } from "../../cells/survey/areas";
import { withRange } from "../write/range";
import type { ReadControls } from "./pieces";

const BLOCK = 5000;
const BLOCKS_PER_TRIP = 10;

/** A 1 for each hidden row of a turned area, one cell wide. Only blocks that are partly hidden are asked row by row. */
export async function readHidden(
  sheet: Excel.Worksheet,
  area: Area,
  across: boolean,
  { signal, onProgress }: ReadControls,
): Promise<Uint8Array | undefined> {
  const property = across ? "columnHidden" : "rowHidden";
  const hidden = new Uint8Array(area.rowCount);
  let mixed = inPieces(area, BLOCK);
  if (mixed.length > BLOCKS_PER_TRIP) {
    const ranges = mixed.map((block) =>
      withRange(sheet, turned(block, across), (range) => range.load(property)),
    );
    await sheet.context.sync();
    mixed = mixed.filter(({ row, rowCount }, index) => {
      // Null, whatever the typings say, where only some are hidden.
      const state: boolean | null = ranges[index]![property];
      if (state) hidden.fill(1, row - area.row, row - area.row + rowCount);
      return state === null;
    });
  }
  for (let first = 0; first < mixed.length; first += BLOCKS_PER_TRIP) {
    signal?.throwIfAborted();
    if (mixed.length > BLOCKS_PER_TRIP) onProgress?.(first / mixed.length);
    const blocks = mixed.slice(first, first + BLOCKS_PER_TRIP);
    const answers = blocks.map((block) =>
      withRange<{ value: { rowHidden?: boolean; columnHidden?: boolean }[] }>(
        sheet,
        turned(block, across),
        (range) =>
          across
            ? range.getColumnProperties({ columnHidden: true })
            : range.getRowProperties({ rowHidden: true }),
      ),
    );
    await sheet.context.sync();
    blocks.forEach(({ row }, index) =>
      hidden.set(
        answers[index]!.value.map((line) => +!!line[property]),
        row - area.row,
      ),
    );
  }
  signal?.throwIfAborted();
  return hidden.includes(1) ? hidden : undefined;
}
