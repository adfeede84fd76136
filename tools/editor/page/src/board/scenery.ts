// Paints a maze from above: for drawing, for play and for the saved picture.

import { HEROES } from "../art/looks";
import { INK, type Pen } from "../art/pen";
import { type Studio, sprite } from "../art/sprites";
import { edgeSprite, postSprite } from "../art/walls";
import type { Drawing, Place, Placed, Spot } from "../core/protocol";
import { isCell, placeOf } from "../model/spots";

/** A pen whose origin is the maze's north-west post. */
export interface Easel extends Studio {
  pen: Pen;
  /** Pixels across a cell: an even number, so that every spot falls on a whole pixel. */
  cell: number;
  /** The corners, in the pen's pixels, outside which nothing need be painted. */
  part?: [Place, Place];
}

/** Whether something within a cell of that place could show. */
function isWanted({ part, cell }: Easel, [x, y]: Place): boolean {
  if (!part) return true;
  const [[west, north], [east, south]] = part;
  return (x + 1) * cell > west && (x - 1) * cell < east && (y + 1) * cell > north && (y - 1) * cell < south;
}

export function stamp({ pen, cell }: Easel, picture: HTMLCanvasElement, [x, y]: Place): void {
  pen.drawImage(picture, Math.round(x * cell - picture.width / 2), Math.round(y * cell - picture.height / 2));
}

export function paintGround(easel: Easel, { width, height, marks }: Drawing): void {
  const { pen, cell, art, theme, tables } = easel;
  const tile = art.once(`ground ${theme}`, cell, cell, (tilePen) => {
    const texture = art.picture(`${theme}-floor`);
    if (texture) tilePen.drawImage(texture, 0, 0, cell, cell);
    // The texture's own squares would be taken for cells, so it is paled towards its mean colour.
    const mean = art.once(`mean ${theme}`, 1, 1, (dot) => {
      if (texture) dot.drawImage(texture, 0, 0, 1, 1);
    });
    tilePen.globalAlpha = 0.76;
    tilePen.drawImage(mean, 0, 0, cell, cell);
    tilePen.globalAlpha = 1;
    tilePen.strokeStyle = `${INK}38`;
    tilePen.strokeRect(0, 0, cell, cell);
  });
  pen.fillStyle = pen.createPattern(tile, "repeat") ?? INK;
  pen.fillRect(0, 0, width * cell, height * cell);
  for (const { spot, mark } of marks) {
    if (tables.rows[mark.row].table === "floor" && isWanted(easel, placeOf(spot))) stamp(easel, sprite(easel, mark, cell), placeOf(spot));
  }
}

export function paintWalls(easel: Easel, { width, height, marks }: Drawing): void {
  const postOf = (x: number, y: number): number => (y / 2) * (width + 1) + x / 2;
  const touched = new Set<number>();
  for (const { spot, mark } of marks) {
    if (isCell(spot)) continue;
    const [across, down] = [spot.x % 2, spot.y % 2];
    if (isWanted(easel, placeOf(spot))) stamp(easel, edgeSprite(easel, mark, easel.cell, down === 1, (spot.x + spot.y) % 4 === 1), placeOf(spot));
    touched.add(postOf(spot.x - across, spot.y - down)).add(postOf(spot.x + across, spot.y + down));
  }
  const [post, dot] = [false, true].map((isBare) => postSprite(easel, easel.cell, isBare));
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      if (isWanted(easel, [x, y])) stamp(easel, touched.has(postOf(2 * x, 2 * y)) ? post : dot, [x, y]);
    }
  }
}

/** Things that share a cell shrink, and stand round its middle. */
export function paintThings(easel: Easel, marks: Placed[], isGoalShut = false): void {
  const { tables, cell } = easel;
  const key = ({ x, y }: Spot): number => y * 128 + x;
  const cells = new Map<number, Placed[]>();
  for (const placed of marks) {
    if (tables.rows[placed.mark.row].table !== "thing") continue;
    cells.set(key(placed.spot), [...(cells.get(key(placed.spot)) ?? []), placed]);
  }
  const floors = new Set(marks.filter(({ mark }) => tables.rows[mark.row].table === "floor").map(({ spot }) => key(spot)));
  let starts = 0;
  for (const things of cells.values()) {
    things.forEach(({ spot, mark }, index) => {
      const { name } = tables.rows[mark.row];
      const shut = name === "goal" && isGoalShut ? { texture: "plate-shut", isRound: true, size: 0.78 } : undefined;
      const look = name === "start" ? HEROES[starts++ % HEROES.length] : shut;
      const [scale, spread] = things.length > 1 ? [0.62, 0.2] : [floors.has(key(spot)) ? 0.72 : 1, 0];
      const angle = 2 * Math.PI * (0.625 + index / things.length);
      const place: Place = [spot.x / 2 + spread * Math.cos(angle), spot.y / 2 + spread * Math.sin(angle)];
      if (isWanted(easel, place)) stamp(easel, sprite(easel, mark, Math.round(cell * scale), { look }), place);
    });
  }
}

/** Through places, in cells. `width` and `dashes` are in cells too. */
export function paintLines({ pen, cell }: Easel, lines: Place[][], color: string, width: number, dashes: number[] = []): void {
  pen.save();
  pen.beginPath();
  for (const line of lines) {
    line.forEach(([x, y], index) => {
      if (index === 0) pen.moveTo(x * cell, y * cell);
      else pen.lineTo(x * cell, y * cell);
    });
  }
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(dashes.map((length) => length * cell));
  pen.lineWidth = Math.max(width * cell, 1.5);
  pen.strokeStyle = color;
  pen.stroke();
  pen.restore();
}
