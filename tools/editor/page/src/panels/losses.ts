// Says what an edit took away that the maker may not have meant it to.

import type { Row } from "../core/protocol";
import type { Editor } from "../editor";
import { isRim } from "../model/spots";
import type { Version } from "../model/work";
import { type Notice, tell } from "./notices";

const NEEDED = ["start", "goal"];
const MOST_NAMED = 5;

/** Edits that are told as one: the moves of a drag, or resizes one after another. */
interface Run {
  kind: object | "resize";
  before: Version;
  after: Version;
}

export function showLosses({ work, tables }: Editor): void {
  let run: Run | undefined;
  let notice: Notice | undefined;
  // After another change, Undo would take that back as well.
  work.now.watch(() => notice?.dropUndo());
  work.edited.watch((edited) => {
    if (!edited) return;
    const kind = "resize" in edited.edit ? "resize" : (edited.gesture ?? {});
    const continued = run?.kind === kind && run.after === edited.before ? run : undefined;
    if (continued) notice?.close();
    const before = continued?.before ?? edited.before;
    run = { kind, before, after: work.now.value };
    const lost = lossesIn(run, tables.rows);
    const undo = (): void => {
      while (work.source.text !== before.source.text && work.history.canUndo) work.undo();
    };
    const cause = kind === "resize" ? "The new size cut off" : "That took away";
    notice = lost.length > 0 ? tell(`${cause} ${new Intl.ListFormat("en-GB").format(lost)}.`, undo) : undefined;
  });
}

function lossesIn({ kind, before, after }: Run, rows: Row[]): string[] {
  const [had, has] = [census(before, rows), census(after, rows)];
  const lost = [...had].flatMap(([name, count]) => {
    const left = has.get(name) ?? 0;
    const isVital = NEEDED.includes(name) && left === 0;
    return count > left && (isVital || kind === "resize") ? [{ name, count: count - left, isVital }] : [];
  });
  const named = lost.slice(0, MOST_NAMED).map(({ name, count, isVital }) => (isVital && count === 1 ? `the ${name}` : counted(count, name)));
  const others = lost.slice(MOST_NAMED).reduce((sum, { count }) => sum + count, 0);
  return others > 0 ? [...named, counted(others, "other mark")] : named;
}

/** By name, in the tables' order, which has starts and goals first. The outer wall only moves, so it is left out. */
function census({ glance: { drawing } }: Version, rows: Row[]): Map<string, number> {
  const counts = new Map(rows.map(({ name }) => [name, 0]));
  for (const { mark } of drawing?.marks.filter(({ spot }) => !isRim(spot, drawing)) ?? []) {
    const { name } = rows[mark.row];
    counts.set(name, (counts.get(name) ?? 0) + (name === "trooper" ? mark.variant : 1));
  }
  return counts;
}

function counted(count: number, name: string): string {
  return count === 1 ? `1 ${name}` : `${count} ${name}${/(s|ch)$/.test(name) ? "es" : "s"}`;
}
