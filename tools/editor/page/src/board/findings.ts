// Paints what checking has found: routes, ranges, lines of fire, faults and warnings.

import { CREAM, DANGER, GOLD, INK, circle, inked, letter } from "../art/pen";
import type { Drawing, Overlays, Remark } from "../core/protocol";
import type { Editor } from "../editor";
import { type Easel, paintGround, paintLines, paintThings, paintWalls } from "./scenery";

/** The whole maze, with the layers that are switched on. */
export function paintChecked(easel: Easel, { checker, layers }: Editor, drawing: Drawing): void {
  const { route, ranges, lines } = layers.value;
  const overlays = checker.overlays.value;
  const { pen, cell } = easel;
  paintGround(easel, drawing);
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, drawing.width * cell, drawing.height * cell);
  pen.clip();
  if (overlays && ranges) paintRanges(easel, overlays);
  if (route) paintLines(easel, checker.verdict.value?.routes ?? [], "#0f9a48", 0.11, [0, 0.25]);
  if (overlays && lines) paintLinesOfFire(easel, overlays);
  pen.fillStyle = `${GOLD}50`;
  for (const { x, y } of overlays?.crowded ?? []) pen.fillRect(((x - 1) / 2) * cell, ((y - 1) / 2) * cell, cell, cell);
  pen.restore();
  paintWalls(easel, drawing);
  paintThings(easel, drawing.marks);
}

function paintRanges({ pen, cell, tables }: Easel, { ranges }: Overlays): void {
  pen.lineWidth = 1;
  for (const [mark, corners] of ranges) {
    const { color } = tables.rows[mark.row].symbol;
    pen.beginPath();
    for (let at = 0; at < corners.length; at += 2) pen.lineTo((corners[at] * cell) / 100, (corners[at + 1] * cell) / 100);
    pen.closePath();
    pen.fillStyle = `${color}28`;
    pen.fill();
    pen.strokeStyle = `${color}90`;
    pen.stroke();
  }
}

function paintLinesOfFire(easel: Easel, { lanes, bounces, beams, throws, links }: Overlays): void {
  paintLines(easel, links, `${INK}80`, 0.03, [0.06, 0.1]);
  paintLines(easel, lanes, `${DANGER}a0`, 0.03);
  paintLines(easel, bounces, "#e0207a", 0.045, [0.16, 0.12]);
  paintLines(easel, throws, "#2c78f4", 0.06, [0.16, 0.14]);
  paintBeams(easel, beams);
}

export function paintBeams(easel: Easel, beams: Overlays["beams"]): void {
  paintLines(easel, beams, "#ffa020b0", 0.16);
  paintLines(easel, beams, CREAM, 0.06);
}

export function paintRemarks({ pen, cell }: Easel, remarks: Remark[]): void {
  for (const { spot, isFault } of remarks.toSorted((one, other) => Number(one.isFault) - Number(other.isFault))) {
    if (!spot) continue;
    const [x, y, color] = [(spot.x / 2) * cell, (spot.y / 2) * cell, isFault ? DANGER : GOLD];
    circle(pen, x, y, 0.46 * cell);
    for (const [style, width] of [[INK, 0.12], [color, 0.07]] as const) {
      pen.strokeStyle = style;
      pen.lineWidth = Math.max(width * cell, width * 30);
      pen.stroke();
    }
    const radius = Math.max(0.16 * cell, 6);
    circle(pen, x + 0.34 * cell, y - 0.34 * cell, radius);
    inked(pen, color, radius / 6);
    letter(pen, isFault ? "!" : "?", x + 0.34 * cell, y - 0.34 * cell, 1.5 * radius);
  }
}
