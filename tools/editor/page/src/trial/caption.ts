// What the card under the drawing says during a game.

import type { Place } from "../core/protocol";
import { byId } from "../dom";
import type { Editor } from "../editor";
import { signsAt } from "../model/signs";
import { cellAt } from "../model/spots";

/** As in the game, a sign's words stay after the hero has left, so that a runner can read them. */
const LEAST_MS = 1000;
const MS_A_LETTER = 50;

/** Returns what to call with the hero's place in each frame. */
export function beginCaption({ work, tables }: Editor): (hero: Place) => void {
  const { drawing, values } = work.glance;
  const starts = drawing?.marks.filter(({ mark }) => tables.rows[mark.row].name === "start") ?? [];
  byId("alone").hidden = starts.length < 2;
  const card = byId("sign-words");
  let until = 0;
  return (hero) => {
    const signs = drawing ? signsAt(cellAt(hero, drawing), drawing, tables.rows) : [];
    const words = signs.map((key) => values[key]).find(Boolean);
    if (words) until = performance.now() + LEAST_MS + MS_A_LETTER * words.length;
    const shown = words ?? (performance.now() < until ? card.textContent : "");
    if (card.textContent !== shown) card.textContent = shown;
  };
}
