// The selected cells, and moving, copying and turning what is in them.

import type { Area, Flip, Placed, Spot } from "../core/protocol";
import { Refusal } from "../core/refusal";
import { Signal } from "./signal";
import { between, clamp, contains, isRim, moved, same } from "./spots";
import type { Work } from "./work";

interface Piece {
  area: Area;
  marks: Placed[];
}

/** A piece that is being moved. It is laid on the text as that was, so it harms nothing that it passes over. */
interface Float extends Piece {
  text: string;
  /** Whether its first place is left empty. */
  isMove: boolean;
  /** The text with the piece where it is now. Any other change sets it down for good. */
  result: string;
}

export class Selection {
  readonly area = new Signal<Area | undefined>(undefined);
  private float: Float | undefined;
  private clipboard: Piece | undefined;

  constructor(private readonly work: Work) {
    let { id } = work;
    work.now.watch((version) => {
      const { width = 0, height = 0 } = version.glance.drawing ?? {};
      const to = this.area.value?.to;
      if (to && (version.id !== id || to.x > 2 * width || to.y > 2 * height)) this.drop();
      id = version.id;
    });
  }

  /** One cell is taken without its walls, so that a thing can be moved through a maze. */
  take(oneCell: Spot, otherCell: Spot): void {
    const { from, to } = between(oneCell, otherCell);
    const walls = same(from, to) ? 0 : 1;
    this.float = undefined;
    this.area.value = { from: moved(from, { x: -1, y: -1 }, walls), to: moved(to, { x: 1, y: 1 }, walls) };
  }

  drop(): void {
    this.float = this.area.value = undefined;
  }

  /** Moves it so that its corner is at `corner`, or as near as the maze allows. */
  moveTo(corner: Spot, leavesCopy = false): void {
    const piece = this.piece();
    if (!piece) return;
    const { text } = this.work.source;
    if (this.float?.result !== text) this.float = { ...piece, text, isMove: !leavesCopy, result: text };
    this.lay(this.float, corner);
  }

  copy(): void {
    this.clipboard = this.piece() ?? this.clipboard;
  }

  paste(cell: Spot): void {
    if (!this.clipboard) throw new Refusal("nothing has been copied: select some cells first");
    const { text } = this.work.source;
    const walls = 1 - (this.clipboard.area.from.x % 2);
    this.float = { ...this.clipboard, text, isMove: false, result: text };
    this.lay(this.float, moved(cell, { x: -1, y: -1 }, walls));
  }

  erase(): void {
    if (this.area.value) this.work.edit({ replace: { areas: [this.area.value], marks: [] } });
  }

  flip(flip: Flip): void {
    const area = this.area.value;
    if (!area) return;
    this.work.edit({ flip: { area, flip } });
    const { from, to } = area;
    if (flip === "clockwise") this.area.value = { from, to: moved(from, { x: to.y - from.y, y: to.x - from.x }) };
  }

  private piece(): Piece | undefined {
    const [area, { drawing }] = [this.area.value, this.work.glance];
    if (!area || !drawing) return undefined;
    return { area, marks: drawing.marks.filter(({ spot }) => contains(area, spot) && !isRim(spot, drawing)) };
  }

  private lay(float: Float, corner: Spot): void {
    const { width = 0, height = 0 } = this.work.glance.drawing ?? {};
    const { from, to } = float.area;
    const inset = from.x % 2;
    const by = {
      x: clamp(corner.x - from.x, inset - from.x, 2 * width - inset - to.x),
      y: clamp(corner.y - from.y, inset - from.y, 2 * height - inset - to.y),
    };
    const area = { from: moved(from, by), to: moved(to, by) };
    if (area.from.x < 0 || area.from.y < 0) throw new Refusal("that does not fit inside this maze: make it larger first");
    const marks = float.marks.map(({ spot, mark }) => ({ spot: moved(spot, by), mark }));
    this.work.edit({ replace: { areas: float.isMove ? [float.area, area] : [area], marks } }, float);
    float.result = this.work.source.text;
    this.area.value = area;
  }
}
