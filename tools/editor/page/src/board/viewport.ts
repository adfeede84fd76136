// The canvas, and which part of the maze it shows. The browser's own scrolling pans it.

import { type Pen, penOf } from "../art/pen";
import type { Place } from "../core/protocol";
import { byId } from "../dom";
import { type Size, clamp } from "../model/spots";

/** In the page's pixels. */
const MARGIN = 16;
const BUTTON_GAP = 10;
const LARGEST_CELL = 96;

export class Viewport {
  readonly canvas = byId("board", HTMLCanvasElement);
  private readonly scroller = byId("scroller");
  private readonly extent = byId("extent");
  private readonly buttons = byId("corner");
  private size: Size = { width: 1, height: 1 };
  /** In the page's pixels, or none to fit the maze in. */
  wantedCell: number | undefined;
  /** Keeps the cells where they are, so that a maze that is resized by a press does not slide from under it. */
  isHeld = false;
  /** In the canvas's pixels. */
  private cell = 2;
  private origin: Place = [0, 0];

  constructor(private readonly changed: () => void) {
    new ResizeObserver(changed).observe(this.scroller);
    this.scroller.addEventListener("scroll", changed);
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.12 : 1 / 1.12, this.placeOf(event));
    };
    this.scroller.addEventListener("wheel", onWheel, { passive: false });
  }

  /** In the page's pixels. */
  get shownCell(): number {
    return this.cell / devicePixelRatio;
  }

  /** Clears the canvas, and gives a pen whose origin is the north-west post. */
  begin(size: Size): { pen: Pen; cell: number } {
    this.size = size;
    if (!this.isHeld) this.lay();
    const pen = penOf(this.canvas);
    pen.reset();
    pen.translate(...this.origin);
    return { pen, cell: this.cell };
  }

  placeOf({ clientX, clientY }: MouseEvent): Place {
    const { left, top } = this.canvas.getBoundingClientRect();
    const along = (pixels: number, axis: number): number => (pixels * devicePixelRatio - this.origin[axis]) / this.cell;
    return [along(clientX - left, 0), along(clientY - top, 1)];
  }

  /** `about` stays where it is. */
  zoom(factor: number, about: Place): void {
    const before = this.pixelsOf(about);
    const wanted = Math.min((this.wantedCell ?? this.shownCell) * factor, LARGEST_CELL);
    this.wantedCell = wanted > this.fittingCell() ? wanted : undefined;
    this.lay();
    const after = this.pixelsOf(about);
    this.scroller.scrollBy(after[0] - before[0], after[1] - before[1]);
    this.changed();
  }

  /** Scrolls as little as keeps that place so many cells from the sides. */
  reveal(place: Place, cells = 1): void {
    const [x, y] = this.pixelsOf(place);
    const beyond = (at: number, length: number): number => {
      const room = Math.min(cells * this.shownCell, length / 2);
      return at - clamp(at, room, length - room);
    };
    this.scroller.scrollBy(beyond(x, this.scroller.clientWidth), beyond(y, this.scroller.clientHeight));
  }

  private pixelsOf([x, y]: Place): Place {
    return [(this.origin[0] + x * this.cell) / devicePixelRatio, (this.origin[1] + y * this.cell) / devicePixelRatio];
  }

  private fittingCell(): number {
    const [room, buttons] = [this.scroller.getBoundingClientRect(), this.buttons.getBoundingClientRect()];
    const within = (across: number, down: number): number => {
      return Math.min((room.width - 2 * across) / this.size.width, (room.height - 2 * down) / this.size.height, LARGEST_CELL);
    };
    // Beside the buttons or above them, whichever leaves the maze larger.
    return Math.max(within(room.right - buttons.left + BUTTON_GAP, MARGIN), within(MARGIN, room.bottom - buttons.top + BUTTON_GAP));
  }

  private lay(): void {
    const { canvas, scroller, extent } = this;
    this.cell = Math.max(2 * Math.floor(((this.wantedCell ?? this.fittingCell()) * devicePixelRatio) / 2), 4);
    const [width, height] = [this.size.width, this.size.height].map((cells) => cells * this.shownCell);
    extent.style.width = `${Math.floor(width) + 2 * MARGIN}px`;
    extent.style.height = `${Math.floor(height) + 2 * MARGIN}px`;
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = scroller;
    canvas.style.width = `${clientWidth}px`;
    canvas.style.height = `${clientHeight}px`;
    const pixels = (length: number): number => Math.round(length * devicePixelRatio);
    if (canvas.width !== pixels(clientWidth)) canvas.width = pixels(clientWidth);
    if (canvas.height !== pixels(clientHeight)) canvas.height = pixels(clientHeight);
    const start = (room: number, length: number, scrolled: number): number => pixels(Math.max((room - length) / 2, MARGIN) - scrolled);
    this.origin = [start(clientWidth, width, scrollLeft), start(clientHeight, height, scrollTop)];
    // For whatever drives the page from outside.
    canvas.dataset.grid = [...this.origin, this.cell].map((length) => length / devicePixelRatio).join(" ");
  }
}
