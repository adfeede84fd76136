// The geometry of the drawing: from a pointer's place to cells, edges and posts.

import type { Area, Place, Spot } from "../core/protocol";

export interface Size {
  width: number;
  height: number;
}

/** By facing, less one. */
export const WAYS: readonly Spot[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
export const same = (one: Spot, other: Spot): boolean => one.x === other.x && one.y === other.y;
export const isCell = ({ x, y }: Spot): boolean => x % 2 === 1 && y % 2 === 1;
export const placeOf = ({ x, y }: Spot): Place => [x / 2, y / 2];
export const moved = ({ x, y }: Spot, by: Spot, times = 1): Spot => ({ x: x + by.x * times, y: y + by.y * times });

export function isRim({ x, y }: Spot, { width, height }: Size): boolean {
  return x === 0 || y === 0 || x === 2 * width || y === 2 * height;
}

export function cellAt([x, y]: Place, { width, height }: Size): Spot {
  return { x: 2 * clamp(Math.floor(x), 0, width - 1) + 1, y: 2 * clamp(Math.floor(y), 0, height - 1) + 1 };
}

export function postAt([x, y]: Place, { width, height }: Size): Spot {
  return { x: 2 * clamp(Math.round(x), 0, width), y: 2 * clamp(Math.round(y), 0, height) };
}

export function edgeAt(place: Place, size: Size): Spot {
  const [cell, post] = [cellAt(place, size), postAt(place, size)];
  const isUpright = Math.abs(place[0] - post.x / 2) < Math.abs(place[1] - post.y / 2);
  return isUpright ? { x: post.x, y: cell.y } : { x: cell.x, y: post.y };
}

/** An edge if the place is close to one, and otherwise its cell. */
export function spotAt(place: Place, size: Size): Spot {
  const edge = edgeAt(place, size);
  const off = edge.x % 2 === 0 ? place[0] - edge.x / 2 : place[1] - edge.y / 2;
  return Math.abs(off) < 0.2 ? edge : cellAt(place, size);
}

/** The facing that is nearest to that direction. */
export function facingOf(across: number, down: number): number {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 2 : 4;
  return down > 0 ? 3 : 1;
}

export interface Step {
  to: Spot;
  /** The edge that is run along between posts, or crossed between cells. */
  over: Spot;
  facing: number;
}

/** From one post to another or one cell to another, with no gap however fast the pointer went. */
export function walk(from: Spot, to: Spot): Step[] {
  const steps: Step[] = [];
  for (let here = from; !same(here, to); ) {
    const facing = facingOf(to.x - here.x, to.y - here.y);
    const over = moved(here, WAYS[facing - 1]);
    here = moved(over, WAYS[facing - 1]);
    steps.push({ to: here, over, facing });
  }
  return steps;
}

export function between(one: Spot, other: Spot): Area {
  return {
    from: { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y) },
    to: { x: Math.max(one.x, other.x), y: Math.max(one.y, other.y) },
  };
}

export function contains({ from, to }: Area, { x, y }: Spot): boolean {
  return x >= from.x && x <= to.x && y >= from.y && y <= to.y;
}

export function spotsIn({ from, to }: Area): Spot[] {
  const count = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);
  return count(from.y, to.y).flatMap((y) => count(from.x, to.x).map((x) => ({ x, y })));
}

/** The edges round the rectangle between two posts. */
export function outline(one: Spot, other: Spot): Spot[] {
  const corners = [one, { x: other.x, y: one.y }, other, { x: one.x, y: other.y }];
  return corners.flatMap((corner, index) => walk(corner, corners[(index + 1) % 4]).map((step) => step.over));
}
