// What a press, a drag and a release mean with each tool. A stroke only works out edits.

import type { Edit, Mark, Place, Placed, Row, Spot, Symmetry } from "../core/protocol";
import { type Size, between, cellAt, edgeAt, facingOf, isCell, outline, placeOf, postAt, same, spotAt, spotsIn, walk } from "../model/spots";

export interface Stroke {
  /** The whole of the stroke so far, to be applied to the text as it was at the press. */
  drag(to: Place): Edit | undefined;
  /** What a release comes to, if the drag has come to nothing. */
  click: Edit;
  /** Whether the pointer pulls a thread. */
  links?: boolean;
}

export interface Press {
  at: Place;
  size: Size;
  symmetry: Symmetry;
  shift: boolean;
}

export function markStroke(row: Row, mark: Mark, press: Press): Stroke {
  const { at, size, symmetry, shift } = press;
  const first = { spot: row.table === "edge" ? edgeAt(at, size) : cellAt(at, size), mark };
  const joins = shift && row.table === "thing";
  const paint = (marks: Placed[]): Edit | undefined => (marks.length > 0 ? { paint: { marks, joins, symmetry } } : undefined);
  const everywhere = (spots: Spot[]): Edit | undefined => paint(spots.map((spot) => ({ spot, mark })));
  const click = joins ? { paint: { marks: [first], joins, symmetry } } : { click: { mark: first, symmetry } };

  if (row.holds === "link") {
    const drag = (to: Place): Edit | undefined => {
      const end = row.table === "floor" ? edgeAt(to, size) : cellAt(to, size);
      const isFar = distance(at, to) > 0.4 && !same(end, first.spot);
      return isFar ? { link: { mark: first, to: end, symmetry } } : undefined;
    };
    return { click, drag, links: true };
  }
  if (row.table === "edge") {
    const along = alongEdges(press);
    return { click, drag: (to) => everywhere(shift ? outline(postAt(at, size), postAt(to, size)) : along(to)) };
  }
  if (row.holds === "facing" && !row.carries) {
    const facing = (to: Place): Mark => ({ ...mark, variant: facingOf(to[0] - at[0], to[1] - at[1]) });
    return { click, drag: (to) => (distance(at, to) > 0.3 ? paint([{ ...first, mark: facing(to) }]) : undefined) };
  }
  if (shift && row.table === "floor") {
    return { click, drag: (to) => everywhere(spotsIn(between(first.spot, cellAt(to, size))).filter(isCell)) };
  }
  const path = [first];
  const drag = (to: Place): Edit | undefined => {
    for (const step of walk(path[path.length - 1].spot, cellAt(to, size))) {
      // A belt runs the way that it is drawn.
      const next = row.carries ? { ...mark, variant: step.facing } : mark;
      path[path.length - 1] = { ...path[path.length - 1], mark: next };
      path.push({ spot: step.to, mark: next });
    }
    return path.length > 1 ? paint([...path]) : undefined;
  };
  return { click, drag };
}

/** Begun on an edge it rubs along edges, and begun in a cell it rubs all that it crosses. */
export function eraseStroke(press: Press): Stroke {
  const { at, size, symmetry, shift } = press;
  const first = spotAt(at, size);
  const erase = (spots: Spot[]): Edit | undefined => (spots.length > 0 ? { erase: { spots, symmetry } } : undefined);
  const [along, crossed] = [alongEdges(press), [first]];
  const drag = (to: Place): Edit | undefined => {
    if (shift) return erase(spotsIn(between(first, spotAt(to, size))));
    if (!isCell(first)) return erase(along(to));
    crossed.push(...walk(crossed[crossed.length - 1], cellAt(to, size)).flatMap((step) => [step.over, step.to]));
    return erase([...crossed]);
  };
  return { click: { erase: { spots: [first], symmetry } }, drag };
}

/** Follows the pointer from post to post, and gives all the edges so far. */
function alongEdges({ at, size }: Press): (to: Place) => Spot[] {
  let post = postAt(at, size);
  // Close to a post, the press does not say which of its edges is meant.
  const pressed = distance(at, placeOf(post)) > 0.28 ? [edgeAt(at, size)] : [];
  const edges: Spot[] = [];
  return (to) => {
    const next = postAt(to, size);
    // A hand that strays from its line must come well towards the next post before the wall follows.
    if (Math.abs(to[0] - post.x / 2) > 0.62 || Math.abs(to[1] - post.y / 2) > 0.62) {
      edges.push(...walk(post, next).map((step) => step.over));
      post = next;
    }
    return edges.length > 0 ? [...pressed, ...edges] : [];
  };
}

function distance([x, y]: Place, [otherX, otherY]: Place): number {
  return Math.hypot(x - otherX, y - otherY);
}
