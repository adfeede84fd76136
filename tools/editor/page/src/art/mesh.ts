// Reads the game's OBJ models.

export type Vector = [number, number, number];

export interface Triangle {
  corners: Vector[];
  /** Each corner's red, green and blue, from 0 to 1. */
  colors: Vector[];
}

const WHITE: Vector = [1, 1, 1];

function statements(file: string): string[][] {
  return file.split("\n").map((line) => line.trim().split(/\s+/));
}

export function readMaterials(file: string): Map<string, Vector> {
  const colors = new Map<string, Vector>();
  let name = "";
  for (const [word, ...rest] of statements(file)) {
    if (word === "newmtl") name = rest[0];
    if (word === "Kd") colors.set(name, rest.map(Number) as Vector);
  }
  return colors;
}

/** The triangles of each object, in the file's order. */
export function readModel(file: string, materials: Map<string, Vector>): Map<string, Triangle[]> {
  const parts = new Map<string, Triangle[]>();
  const vertices: number[][] = [];
  let part: Triangle[] = [];
  let material = WHITE;
  for (const [word, ...rest] of statements(file)) {
    if (word === "v") vertices.push(rest.map(Number));
    if (word === "o") parts.set(rest[0], (part = []));
    if (word === "usemtl") material = materials.get(rest[0]) ?? WHITE;
    if (word !== "f") continue;
    const face = rest.map((corner) => vertices[parseInt(corner) - 1]);
    for (let last = 2; last < face.length; last++) {
      const three = [face[0], face[last - 1], face[last]];
      part.push({
        corners: three.map((vertex) => vertex.slice(0, 3) as Vector),
        colors: three.map((vertex) => (vertex.length > 5 ? (vertex.slice(3, 6) as Vector) : material)),
      });
    }
  }
  return parts;
}
