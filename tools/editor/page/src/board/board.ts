// The drawing: when it is painted, and the guides over it.

import { CREAM, DANGER, GOLD, INK } from "../art/pen";
import { sprite } from "../art/sprites";
import { edgeSprite } from "../art/walls";
import type { Area, Drawing, Place, Spot } from "../core/protocol";
import { byId } from "../dom";
import type { Editor } from "../editor";
import { Signal } from "../model/signal";
import { isCell, placeOf } from "../model/spots";
import { Backdrop } from "./backdrop";
import { paintRemarks } from "./findings";
import { type Easel, paintLines, stamp } from "./scenery";
import { Viewport } from "./viewport";

/** After an edit the board waits this long for the verdict, to paint both at once. */
const VERDICT_WAIT_MS = 16;

export class Board {
  readonly viewport = new Viewport(() => {
    this.repaint();
  });
  /** What a click would touch. */
  readonly hover = new Signal<Spot | undefined>(undefined);
  /** A link that is being dragged. */
  readonly thread = new Signal<Place[]>([]);
  readonly showsCursor = new Signal(false);
  /** Paints in place of the drawing, while a game is on. */
  readonly game = new Signal<((easel: Easel, drawing: Drawing) => void) | undefined>(undefined);
  private readonly backdrop: Backdrop;
  private isDue = false;
  private editedAt = -Infinity;

  constructor(private readonly editor: Editor) {
    this.backdrop = new Backdrop(editor);
    const { work, checker, selection, tool, symmetry, layers, cursor } = editor;
    work.now.watch(() => (this.editedAt = performance.now()));
    const shown = [work.now, checker.verdict, checker.overlays, selection.area, tool, symmetry, layers, cursor];
    for (const signal of [...shown, this.hover, this.thread, this.showsCursor, this.game]) {
      signal.watch(() => {
        this.repaint();
      });
    }
  }

  repaint(): void {
    if (this.isDue) return;
    this.isDue = true;
    const paintOrWait = (): void => {
      const waits = !this.editor.checker.isCurrent && performance.now() < this.editedAt + VERDICT_WAIT_MS;
      if (waits) requestAnimationFrame(this.paint.bind(this));
      else this.paint();
    };
    requestAnimationFrame(paintOrWait);
  }

  paint(): void {
    this.isDue = false;
    const { art, tables, work, checker } = this.editor;
    const { drawing } = work.glance;
    const view = this.viewport.begin(drawing ?? { width: 1, height: 1 });
    byId("no-drawing").hidden = drawing !== null;
    if (!drawing) return;
    const easel = { ...view, art, tables, theme: drawing.theme };
    if (this.game.value) {
      this.game.value(easel, drawing);
      return;
    }
    this.backdrop.paint(easel, drawing);
    paintRemarks(easel, checker.remarks);
    this.paintGuides(easel, drawing);
  }

  private paintGuides(easel: Easel, { width, height }: Drawing): void {
    const { symmetry, selection, cursor, tool } = this.editor;
    const axes: Place[][] = [];
    if (!["none", "topBottom"].includes(symmetry.value)) axes.push([[width / 2, 0], [width / 2, height]]);
    if (!["none", "leftRight"].includes(symmetry.value)) axes.push([[0, height / 2], [width, height / 2]]);
    paintLines(easel, axes, "#8a3fd0", 0.035, [0.2, 0.15]);
    paintLines(easel, [this.thread.value], GOLD, 0.08);
    if (selection.area.value) paintBox(easel, selection.area.value, CREAM, [0.15, 0.15]);
    if (this.showsCursor.value) paintBox(easel, { from: cursor.value, to: cursor.value }, GOLD);

    const spot = this.hover.value;
    if (!spot || tool.value === "select") return;
    if (tool.value === "erase") {
      paintBox(easel, { from: spot, to: spot }, DANGER);
      return;
    }
    if (isCell(spot) === (easel.tables.rows[tool.value.row].table === "edge")) return;
    const ghost = isCell(spot) ? sprite(easel, tool.value, easel.cell) : edgeSprite(easel, tool.value, easel.cell, spot.x % 2 === 0);
    easel.pen.globalAlpha = 0.55;
    stamp(easel, ghost, placeOf(spot));
  }
}

function paintBox(easel: Easel, { from, to }: Area, color: string, dashes: number[] = []): void {
  const margin = (along: number): number => (along % 2 === 1 ? 0.4 : 0.18);
  const [west, north] = [from.x / 2 - margin(from.x), from.y / 2 - margin(from.y)];
  const [east, south] = [to.x / 2 + margin(to.x), to.y / 2 + margin(to.y)];
  const box: Place[] = [[west, north], [east, north], [east, south], [west, south], [west, north]];
  paintLines(easel, [box], INK, 0.1);
  paintLines(easel, [box], color, 0.055, dashes);
}
