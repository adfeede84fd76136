// Trying the maze, or watching the bot. The game runs in a worker, which sends a frame to draw.

import type { Board } from "../board/board";
import type { Background } from "../core/background";
import type { Ending, Frame, Keys, Placed } from "../core/protocol";
import { byId, capitalised, isTyping, make, onClick } from "../dom";
import type { Editor } from "../editor";
import { beginCaption } from "./caption";
import { paintGame } from "./figures";

const TICK_MS = 1000 / 60;
/** After a longer hold-up the game goes on from where it was, and does not catch up. */
const MOST_TICKS_A_FRAME = 6;
/** In the page's pixels. A larger maze scrolls. */
const SMALLEST_CELL = 44;
const SKIPPING_SPEED = 200;

/** By the key's place on the keyboard, as `flakehouse play` has them. */
const GAME_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyX", "KeyC", "KeyZ", "KeyQ"];

export class Trial {
  private readonly background: Background;
  private readonly held = new Set<string>();
  /** So that a tap between two frames is not missed. */
  private readonly tapped = new Set<string>();
  private game: { bot: boolean; speed: number; cellBefore: number | undefined; ending?: Ending } | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly board: Board,
  ) {
    this.background = editor.background();
    onClick("try", () => this.start(false));
    onClick("watch", () => this.start(true));
    onClick("again", () => this.start(this.game?.bot ?? false));
    onClick("stop", this.stop.bind(this));
    onClick("faster", this.hurry.bind(this, 4));
    onClick("skip", this.hurry.bind(this, SKIPPING_SPEED));
    onClick("take-par", () => {
      editor.work.edit({ set: { key: "par", value: String(this.game?.ending?.seconds) } });
      this.stop();
    });
    editor.work.now.watch(this.stop.bind(this));
    addEventListener("keydown", this.press.bind(this));
    addEventListener("keyup", ({ code }) => this.held.delete(code));
    addEventListener("blur", this.held.clear.bind(this.held));
  }

  private press(event: KeyboardEvent): void {
    if (!this.game || isTyping(event) || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") this.stop();
    else if (!GAME_KEYS.includes(event.code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.held.add(event.code);
    this.tapped.add(event.code);
  }

  private keys(): Keys {
    const [up, down, left, right, pellet, shell, spoon, steady] = GAME_KEYS.map((key) => this.held.has(key) || this.tapped.has(key));
    this.tapped.clear();
    return { east: Number(right) - Number(left), south: Number(down) - Number(up), pellet, shell, spoon, steady };
  }

  private hurry(speed: number): void {
    if (!this.game) return;
    this.game.speed = this.game.speed === speed ? 1 : speed;
    byId("faster").ariaPressed = String(this.game.speed > 1);
  }

  private async start(bot: boolean): Promise<void> {
    const { viewport } = this.board;
    const version = this.editor.work.now.value;
    let frame = (await this.background.ask("begin", { source: version.source, bot })).answer;
    if (version !== this.editor.work.now.value) return;
    const game = (this.game = { bot, speed: 1, cellBefore: this.game ? this.game.cellBefore : viewport.wantedCell });
    if (viewport.shownCell < SMALLEST_CELL) viewport.wantedCell = SMALLEST_CELL;
    document.body.dataset.playing = bot ? "bot" : "person";
    byId("faster").ariaPressed = "false";
    viewport.canvas.focus();

    const caption = beginCaption(this.editor);
    let marks: Placed[] = [];
    this.board.game.value = (easel, drawing): void => {
      paintGame(easel, { ...drawing, marks }, frame);
    };
    for (let time = performance.now(); this.game === game; ) {
      marks = frame.scenery ?? marks;
      this.show(frame);
      caption(frame.hero.place);
      if (frame.ending) break;
      const now = await new Promise<number>(requestAnimationFrame);
      const ticks = Math.max(Math.round((now - time) / TICK_MS), 0);
      time += ticks * TICK_MS;
      if (ticks === 0 || this.game !== game) continue;
      const request = { ticks: Math.min(ticks, MOST_TICKS_A_FRAME) * game.speed, keys: this.keys() };
      frame = (await this.background.ask("advance", request)).answer;
    }
  }

  private show({ hero, hearts, flakes, secondsLeft, ending }: Frame): void {
    this.board.viewport.reveal(hero.place, 5);
    this.board.repaint();
    const heartsShown = byId("hearts");
    if (heartsShown.childElementCount !== hearts) {
      heartsShown.replaceChildren(...Array.from({ length: hearts }, () => make("i", { className: "icon heart" })));
    }
    byId("seconds").textContent = String(secondsLeft);
    byId("flakes").textContent = flakes.join("/");
    byId("ending").hidden = !ending;
    if (!ending || !this.game) return;
    this.game.ending = ending;
    byId("ending-title").textContent = ending.isCleared ? "Cleared!" : "Not this time";
    byId("account").textContent = capitalised(ending.account);
    byId("take-par").hidden = !ending.isCleared;
    byId("again").focus();
  }

  private stop(): void {
    if (!this.game) return;
    this.background.abandon();
    this.board.viewport.wantedCell = this.game.cellBefore;
    this.game = this.board.game.value = undefined;
    delete document.body.dataset.playing;
    byId("ending").hidden = true;
    byId("sign-words").textContent = "";
  }
}
