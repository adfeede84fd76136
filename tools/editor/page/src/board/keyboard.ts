// Drawing with the keyboard. The list that users see is in `index.html`.

import type { Mark, Spot } from "../core/protocol";
import { Refusal } from "../core/refusal";
import { isTyping } from "../dom";
import type { Editor } from "../editor";
import { WAYS, cellAt, moved, placeOf, same } from "../model/spots";
import type { Board } from "./board";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

export class DrawingKeys {
  /** Where a selection by keys began. */
  private anchor: Spot | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly board: Board,
  ) {
    addEventListener("keydown", (event) => {
      if (isTyping(event) || board.game.value || document.querySelector("dialog[open]")) return;
      const act = this.meaning(event);
      if (!act) return;
      event.preventDefault();
      act();
    });
  }

  private meaning(event: KeyboardEvent): (() => void) | undefined {
    const facing = ARROWS.indexOf(event.key) + 1;
    const isOnButton = event.target instanceof Element && event.target.matches("button, input, summary");
    if (facing > 0) return this.arrow.bind(this, facing, event);
    if (["Delete", "Backspace"].includes(event.key)) return this.erase.bind(this);
    const presses = [" ", "Enter"].includes(event.key) && !isOnButton && !event.ctrlKey && !event.metaKey;
    return presses ? this.press.bind(this, event.shiftKey) : undefined;
  }

  private get cell(): Spot {
    return cellAt(placeOf(this.editor.cursor.value), this.editor.work.glance.drawing ?? { width: 1, height: 1 });
  }

  private arrow(facing: number, { shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const { work, selection, tool } = this.editor;
    const way = WAYS[facing - 1];
    this.board.viewport.canvas.focus({ preventScroll: true });
    this.board.showsCursor.value = true;
    if (ctrlKey || metaKey) {
      const [across, down] = [way.x, way.y];
      work.edit({ resize: shiftKey ? { west: -across, north: -down, east: 0, south: 0 } : { west: 0, north: 0, east: across, south: down } });
    } else if (altKey) {
      if (!selection.area.value) selection.take(this.cell, this.cell);
      selection.moveTo(moved(selection.area.value?.from ?? this.cell, way, 2));
    } else if (shiftKey && tool.value === "select") {
      this.anchor ??= this.cell;
      this.step(way);
      selection.take(this.anchor, this.cell);
    } else if (shiftKey) {
      this.towards(facing);
    } else {
      this.anchor = undefined;
      this.step(way);
    }
  }

  private step(way: Spot): void {
    this.editor.cursor.value = moved(this.cell, way, 2);
    this.editor.cursor.value = this.cell;
    this.board.viewport.reveal(placeOf(this.cell));
  }

  /** Uses the tool on that side of the cursor, or facing that way. */
  private towards(facing: number): void {
    const { work, tables, tool, symmetry } = this.editor;
    const [mark, side] = [tool.value, moved(this.cell, WAYS[facing - 1])];
    if (typeof mark === "string") {
      work.edit({ erase: { spots: [side], symmetry: symmetry.value } });
      return;
    }
    const { table, holds } = tables.rows[mark.row];
    if (table === "edge") {
      work.edit({ click: { mark: { spot: side, mark }, symmetry: symmetry.value } });
      return;
    }
    this.paint(holds === "facing" ? { ...mark, variant: facing } : mark, false);
    if (table === "floor") this.step(WAYS[facing - 1]);
  }

  private paint(mark: Mark, joins: boolean): void {
    this.editor.work.edit({ paint: { marks: [{ spot: this.cell, mark }], joins, symmetry: this.editor.symmetry.value } });
  }

  private press(joins: boolean): void {
    const { work, tables, selection, tool, symmetry } = this.editor;
    const mark = tool.value;
    this.board.showsCursor.value = true;
    if (mark === "select") selection.take(this.cell, this.cell);
    else if (mark === "erase") this.erase();
    else if (tables.rows[mark.row].table === "edge") throw new Refusal("hold Shift and press an arrow, for that side of the cell");
    else if (joins) this.paint(mark, true);
    else work.edit({ click: { mark: { spot: this.cell, mark }, symmetry: symmetry.value } });
  }

  private erase(): void {
    const { work, selection, symmetry } = this.editor;
    const area = selection.area.value;
    if (area && !same(area.from, area.to)) selection.erase();
    else work.edit({ erase: { spots: [area?.from ?? this.cell], symmetry: symmetry.value } });
  }
}
