/** The distinct points among some rows. Searching these, not the rows, keeps heavily tied data fast. */
export interface Sites {
  count: number;
  /** The coordinates of each site in turn. */
  points: Float64Array;
  /** Each site's earliest row. */
  firstRow: Int32Array;
  /** For each row, the next row at the same site, or -1. */
  nextRow: Int32Array;
}

/** Groups equal rows in a hash table. Coordinates are multiplied by `shrink`, a power of two. */
export function sitesOf(columns: readonly Float64Array[], shrink: number): Sites {
  const rows = columns[0]!.length;
  const dimensions = columns.length;
  const points = new Float64Array(rows * dimensions);
  const bits = new Int32Array(points.buffer);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows + 1))).fill(-1);
  const firstRow = new Int32Array(rows);
  const nextRow = new Int32Array(rows);
  const isSame = (site: number, other: number) => {
    for (let axis = 0; axis < dimensions; axis++) {
      if (points[site * dimensions + axis] !== points[other * dimensions + axis]) return false;
    }
    return true;
  };
  let count = 0;
  for (let row = rows - 1; row >= 0; row--) {
    for (let axis = 0; axis < dimensions; axis++)
      points[count * dimensions + axis] = columns[axis]![row]! * shrink;
    let hash = 0;
    for (let word = 2 * count * dimensions; word < 2 * (count + 1) * dimensions; word++) {
      hash = Math.imul(hash ^ bits[word]! ^ (bits[word]! >>> 16), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = hash & (table.length - 1);
    while (table[slot]! >= 0 && !isSame(table[slot]!, count)) slot = (slot + 1) & (table.length - 1);
    const isNew = table[slot]! < 0;
    if (isNew) table[slot] = count++;
    const site = table[slot]!;
    nextRow[row] = isNew ? -1 : firstRow[site]!;
    firstRow[site] = row;
  }
  return { count, points, firstRow, nextRow };
}
