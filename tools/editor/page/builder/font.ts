// Traces the game's large bitmap font into an outline font, so that the page's real text can be set in it.

import { contours } from "d3-contour";
import opentype from "opentype.js";
import type { PNG } from "pngjs";

const COLUMNS = 16;
const ROWS = 6;
const FIRST_CHARACTER = 32;
/** The font's units in a pixel of the bitmap, and in an em. */
const UNITS = 48;
const EM = 1024;
/** How bright a pixel is at the edge of a letter. The bitmap's dark outline lies outside that. */
const EDGE = 0.42;
/** In pixels. */
const GAP = 1.9;
const SPACE = 5.5;

type Ring = number[][];

function ringsOf({ data, width, height }: PNG, index: number): Ring[] {
  const [across, down] = [width / COLUMNS, height / ROWS];
  const brightness = Array.from({ length: across * down }, (_, pixel) => {
    const x = (index % COLUMNS) * across + (pixel % across);
    const y = Math.floor(index / COLUMNS) * down + Math.floor(pixel / across);
    const at = 4 * (y * width + x);
    return (data[at] * data[at + 3]) / 255 ** 2;
  });
  return contours().size([across, down]).contour(brightness, EDGE).coordinates.flat();
}

export function traceFont(bitmap: PNG): Buffer {
  const baseline = Math.max(...ringsOf(bitmap, "H".charCodeAt(0) - FIRST_CHARACTER).flat().map(([, y]) => y));
  const glyphs = Array.from({ length: COLUMNS * ROWS - 1 }, (_, index) => {
    const rings = ringsOf(bitmap, index);
    const across = rings.flat().map(([x]) => x);
    const left = Math.min(...across) - GAP / 2;
    const path = new opentype.Path();
    for (const ring of rings) {
      ring.forEach(([x, y], corner) => {
        path[corner === 0 ? "moveTo" : "lineTo"](Math.round((x - left) * UNITS), Math.round((baseline - y) * UNITS));
      });
      path.close();
    }
    const advanceWidth = Math.round((rings.length > 0 ? Math.max(...across) + GAP / 2 - left : SPACE) * UNITS);
    return new opentype.Glyph({ name: `c${index}`, unicode: FIRST_CHARACTER + index, advanceWidth, path });
  });
  const missing = new opentype.Glyph({ name: ".notdef", advanceWidth: EM / 2, path: new opentype.Path() });
  const metrics = { unitsPerEm: EM, ascender: 0.9375 * EM, descender: -0.25 * EM };
  const font = new opentype.Font({ familyName: "Flakehouse", styleName: "Regular", ...metrics, glyphs: [missing, ...glyphs] });
  return Buffer.from(font.toArrayBuffer());
}
