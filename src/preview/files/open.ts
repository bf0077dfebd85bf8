import type { Session } from "../office/session";

export function openFile(session: Session, name: string, bytes: Uint8Array): Promise<string | undefined> {
  throw new Error(`${session.book.name} ${name} ${bytes.length}`);
}
