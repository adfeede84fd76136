// The game's pictures and models, and a store of what has been made from them.

import type { Assets } from "../embedded";
import { readMaterials, readModel, type Triangle, type Vector } from "./mesh";
import { type Pen, painted } from "./pen";

/** The store is emptied when it holds this many pixels, as zooming makes it do. */
const MOST_PIXELS = 12_000_000;

export class Art {
  private readonly materials: Map<string, Vector>;
  private readonly models = new Map<string, Map<string, Triangle[]>>();
  private readonly made = new Map<string, HTMLCanvasElement>();
  private pixels = 0;

  private constructor(
    readonly assets: Assets,
    private readonly pictures: Map<string, HTMLImageElement>,
  ) {
    this.materials = readMaterials(assets.materials);
  }

  static async load(assets: Assets): Promise<Art> {
    const pictures = Object.entries(assets.pictures).map(async ([name, src]) => {
      const picture = Object.assign(new Image(), { src });
      await new Promise((loaded) => (picture.onload = loaded));
      return [name, picture] as const;
    });
    const [loaded] = await Promise.all([Promise.all(pictures), document.fonts.load("16px Flakehouse")]);
    return new Art(assets, new Map(loaded));
  }

  picture(name: string): HTMLImageElement | undefined {
    return this.pictures.get(name);
  }

  /** An object of a model, by its name or its place in the file. */
  part(model: string, part: string): Triangle[] {
    const parts = this.models.get(model) ?? readModel(this.assets.models[model] ?? "", this.materials);
    this.models.set(model, parts);
    return parts.get(part) ?? (/^\d+$/.test(part) ? [...parts.values()].at(Number(part)) : undefined) ?? [];
  }

  /** The picture that `key` names, which is painted only the first time. */
  once(key: string, width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
    const sized = `${key} ${width} ${height}`;
    let canvas = this.made.get(sized);
    if (canvas) return canvas;
    this.pixels += width * height;
    if (this.pixels > MOST_PIXELS) {
      this.made.clear();
      this.pixels = 0;
    }
    canvas = painted(width, height, paint);
    this.made.set(sized, canvas);
    return canvas;
  }
}
