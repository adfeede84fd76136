// Canvases, and the strokes that everything on them shares.

export type Pen = CanvasRenderingContext2D;

export const INK = "#180c20";
export const CREAM = "#fff8e8";
export const GOLD = "#ffd040";
export const DANGER = "#ff5048";

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

export function painted(width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = penOf(canvas);
  pen.imageSmoothingQuality = "high";
  paint(pen);
  return canvas;
}

/** Fills the path, over an outline of that width. */
export function inked(pen: Pen, color: string, outline: number, outlineColor = INK): void {
  pen.lineJoin = "round";
  pen.lineWidth = 2 * outline;
  pen.strokeStyle = outlineColor;
  pen.stroke();
  pen.fillStyle = color;
  pen.fill();
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** In the game's lettering, centred on the place. */
export function letter(pen: Pen, text: string, x: number, y: number, size: number, color = CREAM): void {
  pen.font = `${size}px Flakehouse, sans-serif`;
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.lineWidth = size / 4;
  pen.strokeStyle = INK;
  pen.strokeText(text, x, y + 0.36 * size);
  pen.fillStyle = color;
  pen.fillText(text, x, y + 0.36 * size);
}
