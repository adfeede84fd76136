// Takes a picture of a model, from the south and above.

import type { Triangle, Vector } from "./mesh";

/** Towards the light, as the camera sees it: right, up, and nearer. */
const LIGHT: Vector = [-0.35, 0.6, 0.72];

/** `heading` is in turns clockwise from the east, and `pitch` in degrees. Every heading has one scale. */
export function photograph(triangles: Triangle[], heading: number, pitch: number, side: number): ImageData {
  const [cosine, sine] = [Math.cos(heading * 2 * Math.PI), Math.sin(heading * 2 * Math.PI)];
  const [upright, flat] = [Math.cos((pitch * Math.PI) / 180), Math.sin((pitch * Math.PI) / 180)];
  let [reach, top, bottom] = [0, -Infinity, Infinity];
  for (const { corners } of triangles) {
    for (const [x, y, z] of corners) {
      const out = Math.sqrt(x * x + z * z);
      reach = Math.max(reach, out);
      top = Math.max(top, y * upright + out * flat);
      bottom = Math.min(bottom, y * upright - out * flat);
    }
  }
  const scale = side / Math.max(2 * reach, top - bottom);
  const seen = ([x, y, z]: Vector): Vector => {
    const south = x * sine + z * cosine;
    const up = y * upright - south * flat - (top + bottom) / 2;
    return [side / 2 + (x * cosine - z * sine) * scale, side / 2 - up * scale, (y * flat + south * upright) * scale];
  };
  const picture = new ImageData(side, side);
  const depths = new Float32Array(side * side).fill(-Infinity);
  for (const { corners, colors } of triangles) fill(picture, depths, corners.map(seen), colors);
  return picture;
}

function fill({ data, width }: ImageData, depths: Float32Array, [a, b, c]: Vector[], colors: Vector[]): void {
  const [ax, ay, az] = a;
  const [ux, uy, uz, vx, vy, vz] = [b[0] - ax, b[1] - ay, b[2] - az, c[0] - ax, c[1] - ay, c[2] - az];
  const area = ux * vy - uy * vx;
  // An outline is a model's larger copy turned inside out, so faces that look away must not show.
  if (area >= 0) return;
  const [right, up] = [uz * vy - uy * vz, uz * vx - ux * vz];
  const lit = (right * LIGHT[0] + up * LIGHT[1] - area * LIGHT[2]) / Math.hypot(right, up, area);
  const brightness = 255 * (0.66 + 0.44 * Math.max(lit, 0));
  const [left, last] = [Math.max(Math.floor(Math.min(ax, b[0], c[0])), 0), Math.min(Math.max(ax, b[0], c[0]), width - 1)];
  const bottom = Math.min(Math.max(ay, b[1], c[1]), width - 1);
  for (let y = Math.max(Math.floor(Math.min(ay, b[1], c[1])), 0); y <= bottom; y++) {
    for (let x = left; x <= last; x++) {
      const toB = ((x + 0.5 - ax) * vy - (y + 0.5 - ay) * vx) / area;
      const toC = (ux * (y + 0.5 - ay) - uy * (x + 0.5 - ax)) / area;
      const toA = 1 - toB - toC;
      const pixel = y * width + x;
      const depth = az + toB * uz + toC * vz;
      if (toA < 0 || toB < 0 || toC < 0 || depth < depths[pixel]) continue;
      depths[pixel] = depth;
      for (let channel = 0; channel < 3; channel++) {
        data[4 * pixel + channel] = brightness * (toA * colors[0][channel] + toB * colors[1][channel] + toC * colors[2][channel]);
      }
      data[4 * pixel + 3] = 255;
    }
  }
}
