// The maze under the board's guides, kept from one painting to the next. A large one takes two frames to paint whole.

import { painted, penOf } from "../art/pen";
import type { Drawing, Place, Placed } from "../core/protocol";
import type { Editor } from "../editor";
import { placeOf } from "../model/spots";
import { paintChecked } from "./findings";
import type { Easel } from "./scenery";

/** In cells. No mark changes a pixel that is further from its spot. */
const REACH = 1;

const numberOf = ({ spot, mark }: Placed): number => ((spot.y * 128 + spot.x) * 128 + mark.row) * 128 + mark.variant;

export class Backdrop {
  private readonly picture = painted(1, 1, () => undefined);
  /** All that the picture depends on, but for the marks and what checking has found. */
  private setting = "";
  private marks: Placed[] = [];

  constructor(private readonly editor: Editor) {
    const [noteRoutes, noteOverlays] = [this.noter(), this.noter()];
    editor.checker.verdict.watch((verdict) => {
      noteRoutes(verdict?.routes);
    });
    editor.checker.overlays.watch(noteOverlays);
  }

  paint(easel: Easel, drawing: Drawing): void {
    const { pen, cell, tables } = easel;
    const { marks, ...ground } = drawing;
    const { e: left, f: top } = pen.getTransform();
    const { width, height } = pen.canvas;
    // Each start has the colour of its place in their order.
    const starts = marks.filter(({ mark }) => tables.rows[mark.row].name === "start");
    const setting = JSON.stringify([width, height, left, top, cell, devicePixelRatio, ground, starts, this.editor.layers.value]);
    if (setting !== this.setting) {
      Object.assign(this.picture, { width, height });
      penOf(this.picture).translate(left, top);
      paintChecked({ ...easel, pen: penOf(this.picture) }, this.editor, drawing);
    } else if (marks !== this.marks) {
      this.mend(easel, drawing);
    }
    [this.setting, this.marks] = [setting, marks];
    if (width * height > 0) pen.drawImage(this.picture, -left, -top);
  }

  /** Has all painted again when it is told something new. Most strokes leave what checking finds as it was. */
  private noter(): (finding: object | undefined) => void {
    let known = "";
    return (finding) => {
      const latest = JSON.stringify(finding ?? null);
      if (latest !== known) this.setting = "";
      known = latest;
    };
  }

  /** Paints again only round the marks that have come or gone. */
  private mend(easel: Easel, drawing: Drawing): void {
    const changed = [...onlyIn(this.marks, drawing.marks), ...onlyIn(drawing.marks, this.marks)];
    if (changed.length === 0) return;
    const places = changed.map(({ spot }) => placeOf(spot));
    const corner = (extreme: typeof Math.min, reach: number): Place => {
      const along = (axis: number): number => (extreme(...places.map((place) => place[axis])) + reach) * easel.cell;
      return [along(0), along(1)];
    };
    const [from, to] = [corner(Math.min, -REACH), corner(Math.max, REACH)];
    const box = [...from, to[0] - from[0], to[1] - from[1]] as const;
    const pen = penOf(this.picture);
    pen.save();
    pen.clearRect(...box);
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    paintChecked({ ...easel, pen, part: [from, to] }, this.editor, drawing);
    pen.restore();
  }
}

function onlyIn(these: Placed[], others: Placed[]): Placed[] {
  const counts = new Map<number, number>();
  for (const number of others.map(numberOf)) counts.set(number, (counts.get(number) ?? 0) + 1);
  return these.filter((placed) => {
    const left = counts.get(numberOf(placed)) ?? 0;
    counts.set(numberOf(placed), left - 1);
    return left <= 0;
  });
}
