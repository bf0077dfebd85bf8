// English and Simplified Chinese write numbers alike, so nothing here takes a language.

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
