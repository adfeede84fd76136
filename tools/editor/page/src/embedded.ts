// What the builder has put into the page besides its code.

import type { Bytes, Source } from "./core/protocol";
import { byId } from "./dom";
import { fromBase64, inflate } from "./model/bytes";

export interface Assets {
  /** OBJ files, by name. */
  models: Record<string, string | undefined>;
  /** The MTL file that they share. */
  materials: string;
  /** Data URLs, by name. */
  pictures: Record<string, string>;
  /** The game's own mazes, by folder. */
  examples: Record<string, Source[]>;
}

export const assets = (): Assets => JSON.parse(byId("assets").textContent) as Assets;
export const webAssembly = (): Bytes => fromBase64(byId("web-assembly").textContent);
export const gameRom = (): Promise<Bytes> => inflate(fromBase64(byId("game-rom").textContent));
