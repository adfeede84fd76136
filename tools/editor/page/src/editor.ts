// What the parts of the page share.

import type { Art } from "./art/art";
import type { Background } from "./core/background";
import type { Core } from "./core/core";
import type { Mark, Spot, Symmetry, Tables } from "./core/protocol";
import type { Checker } from "./model/checker";
import type { Pack } from "./model/pack";
import type { Selection } from "./model/selection";
import type { Shelf } from "./model/shelf";
import type { Signal } from "./model/signal";
import type { Work } from "./model/work";

export type Tool = "select" | "erase" | Mark;
export type Layer = "route" | "ranges" | "lines";
export type Tab = "settings" | "text" | "rom";

export interface Editor {
  core: Core;
  /** Starts another worker. */
  background: () => Background;
  tables: Tables;
  art: Art;
  shelf: Shelf;
  work: Work;
  checker: Checker;
  selection: Selection;
  pack: Pack;
  tool: Signal<Tool>;
  symmetry: Signal<Symmetry>;
  layers: Signal<Record<Layer, boolean>>;
  tab: Signal<Tab>;
  /** The cell that the keyboard works on. */
  cursor: Signal<Spot>;
}
