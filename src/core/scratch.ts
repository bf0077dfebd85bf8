// Fresh memory for a million rows costs as much as reading them, so calls that keep nothing share buffers.
// The pool is held weakly: an idle add-in gives it back.
let kept: WeakRef<ArrayBuffer[]> | undefined;
let pool: ArrayBuffer[] | undefined;
let lent = 0;

const SMALLEST_POOLED_BYTES = 4096;

/** Runs synchronous work whose result holds none of the arrays that it borrows. */
export function withScratch<Result>(work: () => Result): Result {
  const [outerPool, outerLent] = [pool, lent];
  pool ??= kept?.deref();
  if (!pool) kept = new WeakRef((pool = []));
  try {
    return work();
  } finally {
    [pool, lent] = [outerPool, outerLent];
  }
}

interface ArrayType<View> {
  new (buffer: ArrayBuffer, offset: number, length: number): View;
  BYTES_PER_ELEMENT: number;
}

/** An array with arbitrary contents. Outside `withScratch` it is new, and the caller may keep it. */
export function borrow<View>(Type: ArrayType<View>, length: number): View {
  const bytes = length * Type.BYTES_PER_ELEMENT;
  if (!pool || bytes < SMALLEST_POOLED_BYTES) return new Type(new ArrayBuffer(bytes), 0, length);
  if ((pool[lent]?.byteLength ?? 0) < bytes) pool[lent] = new ArrayBuffer(bytes);
  return new Type(pool[lent++]!, 0, length);
}
