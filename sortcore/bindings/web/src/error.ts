/** The C API numbers its failures in this order, from 1. */
export const errorCodes = [
  "badArgument",
  "badHandle",
  "badExport",
  "notFound",
  "outOfMemory",
] as const;

export type ErrorCode = (typeof errorCodes)[number];

/** A call failed, and changed nothing in the world. */
export class SortcoreError extends Error {
  override readonly name = "SortcoreError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Rounds a number. WebAssembly would turn one that does not fit into another, without a word. */
export function whole(value: number): number {
  if (!(Math.abs(value) <= 0x7fff_ffff)) {
    throw new SortcoreError("badArgument", `${String(value)} is not a number of 32 bits`);
  }
  return Math.round(value) | 0;
}

/** Returns the item that must be at this index. */
export function itemAt<Item>(items: readonly Item[], index: number, what: string): Item {
  const item = items[index];
  if (item === undefined) {
    throw new SortcoreError("badArgument", `there is no ${what} ${String(index)}`);
  }
  return item;
}
