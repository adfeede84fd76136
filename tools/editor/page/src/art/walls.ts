// The picture of an edge, and of a post.

import type { Mark } from "../core/protocol";
import { CREAM, INK, type Pen, circle, inked, letter } from "./pen";
import type { Studio } from "./sprites";

/** In cells. */
const THICKNESS = 0.17;

/** How much of a texture shows. In a small cell it would be only noise, and hide which way the walls run. */
const detail = (cell: number): number => Math.min(Math.max((cell / devicePixelRatio - 28) / 32, 0), 1);

/** An edge's picture is a cell long and this wide, which leaves room for a door's digit. */
const breadth = (cell: number): number => 2 * Math.ceil(cell / 4);

export function edgeSprite(studio: Studio, mark: Mark, cell: number, isUpright: boolean, isEven = true): HTMLCanvasElement {
  const [width, height] = isUpright ? [breadth(cell), cell] : [cell, breadth(cell)];
  return studio.art.once(["edge", studio.theme, mark.row, mark.variant, isEven].join(), width, height, (pen) => {
    pen.translate(width / 2, height / 2);
    pen.save();
    if (isUpright) pen.rotate(-Math.PI / 2);
    pen.scale(cell, cell);
    drawEdge(pen, studio, mark, isEven, cell);
    pen.restore();
    if (studio.tables.rows[mark.row].holds !== "link") return;
    letter(pen, String(mark.variant), 0, 0, 0.42 * cell, studio.tables.linkColors[mark.variant - 1]);
  });
}

/** From west to east, in cells. */
function drawEdge(pen: Pen, { art, tables, theme }: Studio, mark: Mark, isEven: boolean, cell: number): void {
  const row = tables.rows[mark.row];
  const outline = Math.max(1 / cell, 0.028);
  const bar = (color: string, thickness = THICKNESS, texture = ""): void => {
    pen.beginPath();
    pen.rect(-0.6, -thickness / 2, 1.2, thickness);
    inked(pen, color, outline);
    const picture = art.picture(texture);
    pen.globalAlpha = detail(cell);
    if (picture) pen.drawImage(picture, -0.5, -thickness / 2, 1, thickness);
  };
  const beads = (count: number, radius: number, color: string): void => {
    for (let bead = 0; bead < count; bead++) {
      circle(pen, (bead + 1) / (count + 1) - 0.5, 0, radius);
      inked(pen, color, outline);
    }
  };
  switch (row.name) {
    case "wall":
      bar(tables.wallColors[theme], THICKNESS, `${theme}-wall-${isEven ? "a" : "b"}`);
      break;
    case "mirror wall":
      bar("#c8f8ff", THICKNESS, "mirror");
      break;
    case "rail":
      bar(CREAM, 0.04);
      beads(3, 0.05, row.symbol.color);
      break;
    case "hedge":
      beads(4, 0.125, "#90e040");
      break;
    default:
      bar(row.holds === "link" ? tables.linkColors[mark.variant - 1] : row.symbol.color);
  }
}

/** A post that no edge touches is only a dot to aim at. */
export function postSprite({ art, tables, theme }: Studio, cell: number, isBare: boolean): HTMLCanvasElement {
  const side = breadth(cell);
  return art.once(`post ${theme} ${isBare}`, side, side, (pen) => {
    const radius = isBare ? Math.max(0.035 * cell, 1) : (0.085 + 0.03 * detail(cell)) * cell;
    circle(pen, side / 2, side / 2, radius);
    if (isBare) {
      inked(pen, `${INK}70`, 0.5, `${CREAM}70`);
      return;
    }
    inked(pen, tables.wallColors[theme], Math.max(0.028 * cell, 1));
    pen.clip();
    pen.globalAlpha = detail(cell);
    const cap = art.picture(`${theme}-post`);
    if (cap) pen.drawImage(cap, 0, 0, cap.height, cap.height, side / 2 - radius, side / 2 - radius, 2 * radius, 2 * radius);
  });
}
