import type { Book } from "../book/book";
import type { Session } from "../office/session";
import { readCsv } from "./csv";
import { checkBytes } from "./limits";
import { readXlsx } from "./xlsx/read";

/** A file that has been read and found fit to open. */
export interface Reading {
  loadInto(book: Book): void;
  /** What the user should know about how it was read. */
  notice?: string;
}

async function read(name: string, bytes: Uint8Array): Promise<Reading> {
  checkBytes(bytes.length);
  if (/\.(csv|tsv|txt)$/i.test(name)) return readCsv(name, bytes);
  if (/\.xls[xm]$/i.test(name)) return readXlsx(name, bytes);
  throw new Error("The preview opens CSV and xlsx files. Save it as one of those.");
}

/** Opens a file in place of the workbook, which stays as it was if the file is refused. Gives any notice. */
export async function openFile(
  session: Session,
  name: string,
  bytes: Uint8Array,
): Promise<string | undefined> {
  const reading = await read(name, bytes).catch((error: Error) => {
    throw new Error(`${name} was not opened. ${error.message}`, { cause: error });
  });
  await session.finishBatch();
  const book = session.newBook();
  book.name = name;
  reading.loadInto(book);
  book.calculation.invalidate();
  session.forgetUndo();
  await session.finishBatch();
  return reading.notice;
}
