// The picture of a floor or a thing, at the size that it is shown.

import type { Mark, Row, Tables } from "../core/protocol";
import type { Art } from "./art";
import { LOOKS, type Look } from "./looks";
import type { Triangle, Vector } from "./mesh";
import { CREAM, GOLD, INK, type Pen, circle, inked, letter, painted } from "./pen";
import { photograph } from "./photograph";

export interface Studio {
  art: Art;
  tables: Tables;
  theme: string;
}

export interface Pose {
  /** In place of the row's own. */
  look?: Look;
  /** A figure in play has a heading of its own, and no labels. */
  heading?: number;
}

/** A sprite is this many cells each way, so that a boss can overflow its cell. */
export const SPRITE_CELLS = 1.25;
const HEADINGS = 16;
const USUAL = { size: 0.86, pitch: 42, heading: 0.19 };

export function sprite(studio: Studio, mark: Mark, cell: number, pose: Pose = {}): HTMLCanvasElement {
  const row = studio.tables.rows[mark.row];
  const look = pose.look ?? LOOKS[row.name] ?? { parts: [`${row.name.replaceAll(" ", "-")} 0`] };
  const heading = Math.round((pose.heading ?? restingHeading(row, mark, look)) * HEADINGS) / HEADINGS;
  const isLabelled = pose.heading === undefined;
  const side = cell + 2 * Math.round((cell * (SPRITE_CELLS - 1)) / 2);
  const key = [studio.theme, mark.row, mark.variant, look.texture ?? look.parts?.[0], heading, isLabelled].join();
  return studio.art.once(key, side, side, (pen) => {
    pen.translate(side / 2, side / 2);
    const size = cell * (look.size ?? USUAL.size);
    const texture = studio.art.picture(look.texture ?? "");
    const triangles = trianglesOf(studio, row, mark, look);
    if (texture) drawTexture(pen, texture, size, row.holds === "facing" ? heading : 0, look);
    else if (triangles.length > 0) drawModel(pen, triangles, size, heading, look);
    else drawSymbol(pen, row, cell);
    if (isLabelled) label(pen, studio, row, mark, cell);
  });
}

function restingHeading(row: Row, mark: Mark, look: Look): number {
  if (row.holds === "facing") return (mark.variant + 2) / 4;
  return { "/": 7 / 8, "\\": 1 / 8 }[row.spellings[0]] ?? look.heading ?? USUAL.heading;
}

function trianglesOf({ art, tables, theme }: Studio, row: Row, mark: Mark, look: Look): Triangle[] {
  const color = row.holds === "link" ? tables.linkColors[mark.variant - 1] : "#a090ff";
  const tint = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);
  const tinted = (own: Vector): Vector => own.map((share, channel) => share * tint[channel]) as Vector;
  const parts = (mark.variant % 2 === 0 ? look.evenParts : undefined) ?? look.parts ?? [];
  return parts.flatMap((name) => {
    const [model, part, lift = "0"] = name.replace("THEME", theme).replace("*", "").split(" ");
    return art.part(model, part).map(({ corners, colors }) => ({
      corners: corners.map(([x, y, z]): Vector => [x, y + Number(lift), z]),
      colors: name.endsWith("*") ? colors.map(tinted) : colors,
    }));
  });
}

function drawTexture(pen: Pen, texture: HTMLImageElement, size: number, heading: number, look: Look): void {
  pen.save();
  pen.rotate(heading * 2 * Math.PI);
  if (look.isRound) {
    circle(pen, 0, 0, size / 2);
    inked(pen, CREAM, size / 24);
    pen.clip();
  }
  pen.drawImage(texture, -size / 2, -size / 2, size, size);
  pen.restore();
}

function drawModel(pen: Pen, triangles: Triangle[], size: number, heading: number, look: Look): void {
  // Taken at twice the size, for smooth edges.
  const side = Math.ceil(2 * size);
  const picture = painted(side, side, (film) => {
    film.putImageData(photograph(triangles, heading, look.pitch ?? USUAL.pitch, side), 0, 0);
  });
  pen.save();
  pen.shadowColor = `${INK}a0`;
  pen.shadowBlur = pen.shadowOffsetY = size / 24;
  pen.drawImage(picture, -size / 2, -size / 2, size, size);
  pen.restore();
}

function drawSymbol(pen: Pen, row: Row, cell: number): void {
  const { color, corners, reaches } = row.symbol;
  const radius = (corner: number): number => Math.min((reaches[corner % reaches.length] / 100) * 0.3, 0.45) * cell;
  pen.beginPath();
  if (corners === 0) circle(pen, 0, 0, radius(0));
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    pen.lineTo(radius(corner) * Math.sin(angle), -radius(corner) * Math.cos(angle));
  }
  pen.closePath();
  inked(pen, color, cell / 28);
  letter(pen, Object.values(row.spellings)[0].charAt(0), 0, 0, 0.4 * cell);
}

/** What tells two of a row apart: a digit in a corner, or an arrowhead at the side that it faces. */
function label(pen: Pen, { tables }: Studio, row: Row, { variant }: Mark, cell: number): void {
  if (row.holds === "count" || row.holds === "link") {
    const color = row.holds === "link" ? tables.linkColors[variant - 1] : CREAM;
    letter(pen, String(variant), 0.28 * cell, 0.26 * cell, Math.max(0.4 * cell, 9), color);
  } else if (row.holds === "facing" && !row.carries) {
    pen.rotate(((variant - 2) * Math.PI) / 2);
    pen.beginPath();
    pen.moveTo(0.5 * cell, 0);
    pen.lineTo(0.36 * cell, 0.12 * cell);
    pen.lineTo(0.36 * cell, -0.12 * cell);
    pen.closePath();
    inked(pen, GOLD, cell / 32);
  }
}
