// Paints a game in progress.

import { CREAM, DANGER, GOLD, INK, circle, inked, letter } from "../art/pen";
import { sprite } from "../art/sprites";
import { paintBeams } from "../board/findings";
import { type Easel, paintGround, paintLines, paintThings, paintWalls, stamp } from "../board/scenery";
import type { Drawing, Figure, Frame } from "../core/protocol";

/** Things are nearer their true size in play than in the drawing, where they have to be recognised. */
const SCALE = 0.8;
const HARM = "#ff40a0";

export function paintGame(easel: Easel, scenery: Drawing, frame: Frame): void {
  const { pen, cell } = easel;
  paintGround(easel, scenery);
  paintBeams(easel, frame.beams);
  paintLines(easel, [frame.sight], CREAM, 0.06, [0, 0.18]);
  paintWalls(easel, scenery);
  paintThings(easel, scenery.marks, frame.isGoalShut);
  const fromBack = (one: Figure, other: Figure): number => one.height - other.height || one.place[1] - other.place[1];
  for (const figure of [...frame.figures, frame.hero].sort(fromBack)) paintFigure(easel, figure);
  for (const { place, isOurs, landing } of frame.shots) {
    if (landing) {
      circle(pen, landing[0] * cell, landing[1] * cell, 0.5 * cell);
      pen.fillStyle = `${isOurs ? GOLD : HARM}50`;
      pen.fill();
    }
    circle(pen, place[0] * cell, place[1] * cell, (landing ? 0.12 : 0.07) * cell);
    inked(pen, isOurs ? GOLD : HARM, 0.02 * cell);
  }
  for (const [[x, y], radius] of frame.blasts) {
    circle(pen, x * cell, y * cell, radius * cell);
    inked(pen, `${GOLD}c0`, 0.04 * cell, DANGER);
  }
  const [x, y] = frame.hero.place;
  if (frame.ready > 0) letter(pen, String(frame.ready), x * cell, (y - 0.6) * cell, 0.7 * cell, GOLD);
}

function paintFigure(easel: Easel, { mark, place, height, heading, health, flashes }: Figure): void {
  const { pen, cell } = easel;
  const [x, y] = [place[0], place[1] - 0.3 * height];
  pen.globalAlpha = flashes ? 0.55 : 1;
  stamp(easel, sprite(easel, mark, Math.round(SCALE * cell), { heading }), [x, y]);
  pen.globalAlpha = 1;
  if (health >= 1) return;
  paintLines(easel, [[[x - 0.3, y - 0.42], [x + 0.3, y - 0.42]]], INK, 0.12);
  paintLines(easel, [[[x - 0.3, y - 0.42], [x - 0.3 + 0.6 * health, y - 0.42]]], DANGER, 0.06);
}
