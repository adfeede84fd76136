// Which setting holds a sign's words.

import type { Drawing, Mark, Row, Spot } from "../core/protocol";
import { same } from "./spots";

/** None for any other mark. */
export function settingOf({ row, variant }: Mark, rows: Row[]): string | undefined {
  return rows[row].name === "sign" ? `sign ${variant}` : undefined;
}

export function signsAt(cell: Spot, { marks }: Drawing, rows: Row[]): string[] {
  return marks.flatMap(({ spot, mark }) => (same(spot, cell) ? (settingOf(mark, rows) ?? []) : []));
}
