// Whether an arena's shares of wins differ by more than luck would make them.

import type { Standings } from "../core/protocol";

/** How often a fair arena may be called unfair. */
const FALSE_ALARMS = 0.05;

export interface Fairness {
  /** The shares, in percent, that luck alone gives a start. */
  least: number;
  most: number;
  /** The start that is furthest beyond them, if any is. */
  outlier?: { start: number; isFavoured: boolean };
}

/** An exact binomial test of each start. A shared win varies less than a whole one, so draws only make it more cautious. */
export function fairnessOf({ games, shares }: Standings): Fairness {
  const won = Math.min(Math.round((games * shares.reduce((sum, share) => sum + share, 0)) / 100), games);
  // Any start may be high or low. Of two starts, one is high just when the other is low.
  const tail = FALSE_ALARMS / (shares.length === 2 ? 2 : 2 * shares.length);
  const chances = binomial(won, 1 / shares.length);
  const bounds = [countWithin(chances, tail), won - countWithin(chances.toReversed(), tail)];
  const [least, most] = bounds.map((wins) => Math.round((100 * wins) / games));
  const beyond = shares.map((share) => Math.max(share - most, least - share));
  const start = beyond.indexOf(Math.max(...beyond));
  if (beyond[start] <= 0) return { least, most };
  // A winner is the plainer thing to name.
  const best = Math.max(...shares);
  return { least, most, outlier: best > most ? { start: shares.indexOf(best), isFavoured: true } : { start, isFavoured: false } };
}

/** The chance of each number of wins, from none. */
function binomial(games: number, chance: number): number[] {
  const chances = [(1 - chance) ** games];
  for (let wins = 0; wins < games; wins++) chances.push((chances[wins] * (games - wins) * chance) / ((wins + 1) * (1 - chance)));
  return chances;
}

/** How many of the first chances come to no more than `tail`. */
function countWithin(chances: number[], tail: number): number {
  let sum = 0;
  return chances.findIndex((chance) => (sum += chance) > tail);
}
