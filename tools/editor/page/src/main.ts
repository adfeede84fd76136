// Starts the editor.

import { Art } from "./art/art";
import { Board } from "./board/board";
import { DrawingKeys } from "./board/keyboard";
import { followPointer } from "./board/pointer";
import { Background } from "./core/background";
import { Core } from "./core/core";
import type { Symmetry } from "./core/protocol";
import type { Editor, Layer, Tab, Tool } from "./editor";
import { assets, webAssembly } from "./embedded";
import { Checker } from "./model/checker";
import { Pack } from "./model/pack";
import { Selection } from "./model/selection";
import { Shelf } from "./model/shelf";
import { Signal } from "./model/signal";
import { Work } from "./model/work";
import { showArena } from "./panels/arena";
import { showCheck } from "./panels/check";
import { UNNAMED, offerDrafts, offerNewMazes } from "./panels/drafts";
import { showExplainer } from "./panels/explainer";
import { Files } from "./panels/files";
import { showLosses } from "./panels/losses";
import { showErrors } from "./panels/notices";
import { firstMark, showPalette } from "./panels/palette";
import { showRom } from "./panels/rom";
import { offerSaving } from "./panels/saving";
import { showSettings } from "./panels/settings";
import { showText } from "./panels/text";
import { showToolbar } from "./panels/toolbar";
import { Trial } from "./trial/trial";
import { followTyping } from "./typing";

const FIRST_SIZE = { width: 10, height: 8 };

async function assemble(): Promise<Editor> {
  const [module, art] = await Promise.all([WebAssembly.compile(webAssembly()), Art.load(assets())]);
  const core = await Core.start(module);
  const background = (): Background => new Background(module);
  const tables = core.ask("tables", {}).answer;
  const shelf = new Shelf();
  const work = new Work(core, shelf, shelf.lastOpen() ?? { name: UNNAMED, text: core.ask("blank", FIRST_SIZE).answer });
  return {
    core,
    background,
    tables,
    art,
    shelf,
    work,
    checker: new Checker(work, background()),
    selection: new Selection(work),
    pack: new Pack(work),
    tool: new Signal<Tool>(firstMark(tables.rows, tables.rows.findIndex((row) => row.name === "wall"))),
    symmetry: new Signal<Symmetry>("none"),
    layers: new Signal<Record<Layer, boolean>>({ route: true, ranges: true, lines: true }),
    tab: new Signal<Tab>("settings"),
    cursor: new Signal({ x: 1, y: 1 }),
  };
}

async function start(): Promise<void> {
  const editor = await assemble();
  const board = new Board(editor);
  const pointedAt = new Signal<Tool | undefined>(undefined);
  followTyping();
  // First, so that a game has the keys before the drawing does.
  new Trial(editor, board);
  new DrawingKeys(editor, board);
  followPointer(editor, board);
  showPalette(editor, pointedAt);
  showExplainer(editor, pointedAt, board.hover);
  showToolbar(editor, board);
  showSettings(editor);
  showText(editor);
  showCheck(editor, board);
  showArena(editor);
  showLosses(editor);
  showRom(editor);
  offerNewMazes(editor);
  offerDrafts(editor);
  offerSaving(editor);
  await new Files(editor).followAddress();
  board.paint();
  document.body.ariaBusy = "false";
  performance.mark("usable");
  await editor.pack.restore();
}

showErrors();
void start();
