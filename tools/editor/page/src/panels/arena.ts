// For a maze with several starts: how far each has to go, and how often it wins.

import type { Standings } from "../core/protocol";
import { byId, make, onClick } from "../dom";
import type { Editor } from "../editor";
import { fairnessOf } from "../model/fairness";

/** Enough that a share has a standard error of five points at most. */
const GAMES = 96;
const ORDINALS = ["first", "second", "third", "fourth"];

function verdictOn(standings: Standings): (Node | string)[] {
  const { least, most, outlier } = fairnessOf(standings);
  const luck = `Luck alone gives a start ${least} to ${most}%.`;
  if (!outlier) return [make("b", {}, "Within chance."), ` ${luck}`];
  const words = `${outlier.isFavoured ? "Favours" : "Is hard on"} the ${ORDINALS[outlier.start]} start.`;
  return [make("i", { className: `icon hero-${outlier.start}` }), " ", make("b", {}, words), ` ${luck}`];
}

export function showArena(editor: Editor): void {
  const { work, checker } = editor;
  const background = editor.background();
  const rule = byId("rule", HTMLSelectElement);
  let standings: Standings | undefined;

  const show = (): void => {
    const distances = checker.verdict.value?.distances ?? [];
    byId("arena").hidden = distances.length < 2;
    const start = (moves: number | null, index: number): HTMLElement => {
      const wins = standings ? [make("b", {}, `${standings.shares[index]}%`)] : [];
      return make("li", {}, make("i", { className: `icon hero-${index}` }), moves === null ? "shut in" : `${moves} moves`, ...wins);
    };
    byId("starts").replaceChildren(...distances.map(start));
    byId("games").textContent = standings ? `Wins in ${standings.games} games` : "";
    // Only at the end: a bound that is tried after every game is passed by luck far more often.
    byId("fairness").replaceChildren(...(standings && standings.games >= GAMES ? verdictOn(standings) : []));
  };
  checker.verdict.watch((verdict) => {
    const chosen = rule.value;
    rule.replaceChildren(...(verdict?.rules ?? []).map(([value, name]) => make("option", { value, selected: value === chosen }, name)));
    show();
  });
  const forget = (): void => {
    background.abandon();
    standings = undefined;
    byId("contest").hidden = false;
    show();
  };
  work.now.watch(forget);
  rule.onchange = forget;

  onClick("contest", async () => {
    byId("contest").hidden = true;
    await background.ask("beginContest", { source: work.source, rule: rule.value });
    do {
      standings = (await background.ask("contest", {})).answer;
      show();
    } while (standings.games < GAMES);
    byId("fairness").scrollIntoView({ block: "nearest" });
  });
}
