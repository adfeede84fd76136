// The requests that the WebAssembly answers. `request.rs` is the other side.

/** In half cells from the north-west post. A cell has both odd, an edge one. */
export interface Spot {
  x: number;
  y: number;
}

/** In cells from the north-west post. */
export type Place = [x: number, y: number];

/** One of `Tables.rows`, with its facing (1 is north, then clockwise), digit or count; or else 0. */
export interface Mark {
  row: number;
  variant: number;
}

export interface Placed {
  spot: Spot;
  mark: Mark;
}

export interface Area {
  from: Spot;
  to: Spot;
}

/** A maze file's text, and the name that serves if the text gives none. */
export interface Source {
  text: string;
  name: string;
}

export interface Row {
  name: string;
  about: string;
  table: "edge" | "floor" | "thing";
  /** Its heading in the palette, or none if it is the lack of a mark. */
  group: string | null;
  holds: "nothing" | "count" | "facing" | "link";
  /** How the text writes it, by variant. */
  spellings: Record<number, string>;
  carries: boolean;
  symbol: { color: string; corners: number; reaches: number[] };
}

export type Values =
  | { text: { most: number } }
  | { time: null }
  | { number: { least: number; most: number } }
  | { oneOf: [word: string, about: string][] }
  | { someOf: [word: string, about: string][] };

export interface Setting {
  key: string;
  about: string;
  default: string;
  values: Values;
}

export interface Tables {
  rows: Row[];
  settings: Setting[];
  linkColors: string[];
  /** By theme. */
  wallColors: Record<string, string>;
  sizes: [least: number, most: number];
  mostDifficulty: number;
  mostTextBytes: number;
}

/** A `Placed` as the WebAssembly sends those of a whole drawing. */
export type BriefMark = [x: number, y: number, row: number, variant: number];

export interface Drawing<Each = Placed> {
  width: number;
  height: number;
  theme: string;
  marks: Each[];
}

export interface Remark {
  line: number;
  column: number;
  cause: string;
  isFault: boolean;
  spot: Spot | null;
}

/** What is quick enough to find out at every stroke. */
export interface Glance<Each = Placed> {
  drawing: Drawing<Each> | null;
  faults: Remark[];
  title: string;
  clock: string;
  values: Record<string, string>;
}

/** All that `flakehouse check` says, and what else takes the solver. */
export interface Verdict {
  remarks: Remark[];
  summary: string | null;
  routes: Place[][];
  /** The moves from each start, if there are several. */
  distances: (number | null)[];
  /** The rules of versus that it can be played under. */
  rules: [word: string, name: string][];
  holdsFrameRate: boolean;
  /** Whether the text is in another notation. */
  canConvert: boolean;
}

export interface Overlays {
  /** Each outline has x and y by turns, in hundredths of a cell. */
  ranges: [Mark, number[]][];
  lanes: Place[][];
  bounces: Place[][];
  beams: Place[][];
  throws: Place[][];
  links: Place[][];
  crowded: Spot[];
}

export type Symmetry = "none" | "leftRight" | "topBottom" | "fourWay" | "turning";
export type Flip = "leftRight" | "topBottom" | "clockwise";
export type Margins = Record<"west" | "north" | "east" | "south", number>;

export type Edit =
  | { paint: { marks: Placed[]; joins: boolean; symmetry: Symmetry } }
  | { click: { mark: Placed; symmetry: Symmetry } }
  | { erase: { spots: Spot[]; symmetry: Symmetry } }
  | { link: { mark: Placed; to: Spot; symmetry: Symmetry } }
  | { replace: { areas: Area[]; marks: Placed[] } }
  | { flip: { area: Area; flip: Flip } }
  | { resize: Margins }
  | { set: { key: string; value: string } };

export interface Keys {
  east: number;
  south: number;
  pellet: boolean;
  shell: boolean;
  spoon: boolean;
  steady: boolean;
}

export interface Figure {
  mark: Mark;
  place: Place;
  height: number;
  /** In turns, clockwise from the east. */
  heading: number;
  health: number;
  flashes: boolean;
}

export interface Ending {
  isCleared: boolean;
  seconds: number;
  account: string;
}

export interface Frame {
  scenery: Placed[] | null;
  hero: Figure;
  figures: Figure[];
  shots: { place: Place; isOurs: boolean; landing: Place | null }[];
  blasts: [Place, radius: number][];
  beams: Place[][];
  sight: Place[];
  isGoalShut: boolean;
  hearts: number;
  flakes: [eaten: number, all: number];
  ready: number;
  secondsLeft: number;
  ending: Ending | null;
}

export interface Contents {
  title: string;
  author: string;
  bootsIntoMaze: boolean;
  /** A maze that cannot be read has no text, and a problem instead. */
  mazes: { name: string; text: string | null; problem: string | null }[];
}

export type Opened = { maze: { text: string; notes: string[] } } | { rom: Contents };

export interface Order {
  title: string;
  author: string;
  bootsIntoMaze: boolean;
  /** A kept maze is the ROM's own, by its place there. */
  mazes: ({ kept: number } | { written: Source })[];
}

export interface Standings {
  games: number;
  /** Each start's, in percent. */
  shares: number[];
}

type Nothing = Record<string, never>;

/** Each request's arguments, and its answer. */
export interface Requests {
  tables: [Nothing, Tables];
  blank: [{ width: number; height: number }, string];
  generate: [{ width: number; height: number; seed: number; difficulty: number }, string];
  /** With the file. */
  open: [{ name: string }, Opened];
  convert: [{ source: Source }, Opened];
  edit: [{ source: Source; edit: Edit }, string];
  glance: [{ source: Source }, Glance<BriefMark>];
  verdict: [{ source: Source }, Verdict];
  overlays: [{ source: Source }, Overlays];
  begin: [{ source: Source; bot: boolean }, Frame];
  advance: [{ ticks: number; keys: Keys }, Frame];
  beginContest: [{ source: Source; rule: string }, null];
  contest: [Nothing, Standings];
  /** With a ROM, both ways. */
  pack: [Order, null];
}

export type Request = keyof Requests;
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Reply<Name extends Request> {
  answer: Requests[Name][1];
  file: Bytes;
}
