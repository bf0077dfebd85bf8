import type { Book } from "../book/book";

export function saveXlsx(book: Book): Promise<Uint8Array<ArrayBuffer>> {
  throw new Error(book.name);
}
