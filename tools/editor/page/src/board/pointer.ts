// The mouse, a pen or a finger on the drawing.

import type { Drawing, Edit, Place } from "../core/protocol";
import type { Editor } from "../editor";
import { settingOf, signsAt } from "../model/signs";
import { cellAt, contains, edgeAt, moved, same, spotAt } from "../model/spots";
import { goToSetting } from "../panels/settings";
import { commitTyping } from "../typing";
import type { Board } from "./board";
import { type Stroke, eraseStroke, markStroke } from "./strokes";

interface Drag {
  move(to: Place): void;
  release?(): void;
}

const RIGHT_BUTTON = 2;

export function followPointer(editor: Editor, board: Board): void {
  const { viewport } = board;
  const { canvas } = viewport;
  let drag: Drag | undefined;

  /** The drawing, if the place is on it or just beside it. */
  const drawingAt = ([x, y]: Place): Drawing | undefined => {
    const { drawing } = editor.work.glance;
    const isOn = drawing && x > -0.5 && y > -0.5 && x < drawing.width + 0.5 && y < drawing.height + 0.5;
    return isOn && !board.game.value ? drawing : undefined;
  };

  canvas.onpointerdown = (event): void => {
    const at = viewport.placeOf(event);
    const seen = drawingAt(at);
    if (!seen || drag || ![0, RIGHT_BUTTON].includes(event.button)) return;
    // The focus leaves a field only after this event, when the stroke has already taken its text.
    commitTyping();
    const size = drawingAt(at);
    if (!size) return;
    viewport.isHeld = size.width !== seen.width || size.height !== seen.height;
    canvas.setPointerCapture(event.pointerId);
    board.showsCursor.value = false;
    board.hover.value = undefined;
    editor.cursor.value = cellAt(at, size);
    const press = { at, size, symmetry: editor.symmetry.value, shift: event.shiftKey };
    const tool = event.button === RIGHT_BUTTON ? "erase" : editor.tool.value;
    if (tool === "select") drag = selecting(editor, size, at, event.altKey || event.ctrlKey);
    else drag = drawing(editor, board, at, tool === "erase" ? eraseStroke(press) : markStroke(editor.tables.rows[tool.row], tool, press));
  };

  canvas.onpointermove = (event): void => {
    const at = viewport.placeOf(event);
    if (drag) {
      if (event.isPrimary) drag.move(at);
      return;
    }
    const [size, tool, before] = [drawingAt(at), editor.tool.value, board.hover.value];
    const find = typeof tool === "string" ? spotAt : editor.tables.rows[tool.row].table === "edge" ? edgeAt : cellAt;
    const spot = size && find(at, size);
    if (!(spot && before && same(spot, before))) board.hover.value = spot;
  };

  canvas.onpointerup = canvas.onpointercancel = (event): void => {
    const ended = drag;
    drag = undefined;
    viewport.isHeld = false;
    board.thread.value = [];
    if (event.type === "pointerup") ended?.release?.();
  };
  canvas.onpointerleave = (): void => void (board.hover.value = undefined);
  canvas.oncontextmenu = (event): void => {
    event.preventDefault();
  };
}

function drawing(editor: Editor, board: Board, at: Place, stroke: Stroke): Drag {
  const { work } = editor;
  const gesture = { text: work.source.text };
  let last: Edit | undefined;
  return {
    move(to): void {
      if (stroke.links) board.thread.value = [at, to];
      const edit = stroke.drag(to);
      if (!edit || JSON.stringify(edit) === JSON.stringify(last)) return;
      work.edit((last = edit), gesture);
    },
    release(): void {
      if (!last) work.edit(stroke.click, gesture);
      if (work.source.text !== gesture.text) askForWords(editor);
    },
  };
}

/** One who has just placed a sign types its words next, and they must not be taken for shortcuts. */
function askForWords(editor: Editor): void {
  const { work, tables, tool, cursor } = editor;
  const key = typeof tool.value === "string" ? undefined : settingOf(tool.value, tables.rows);
  const { drawing } = work.glance;
  if (key && drawing && signsAt(cursor.value, drawing, tables.rows).includes(key)) goToSetting(editor, key);
}

/** A drag from the selection, or from a cell that holds something, moves it. Any other selects. */
function selecting({ selection, work }: Editor, size: Drawing, at: Place, leavesCopy: boolean): Drag {
  const first = cellAt(at, size);
  const isInSelection = selection.area.value !== undefined && contains(selection.area.value, first);
  if (!isInSelection) selection.take(first, first);
  const corner = selection.area.value?.from ?? first;
  const moves = isInSelection || work.glance.drawing?.marks.some(({ spot }) => same(spot, first));
  let last = first;
  return {
    move(to): void {
      const cell = cellAt(to, size);
      if (same(cell, last)) return;
      last = cell;
      if (moves) selection.moveTo(moved(moved(corner, cell), first, -1), leavesCopy);
      else selection.take(first, cell);
    },
  };
}
