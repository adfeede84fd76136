// Which of the game's models or textures shows each row of its tables, by the row's name.
// A row that is not here gets the model of its own name, if there is one, and otherwise its symbol.

export interface Look {
  /** Each is `MODEL OBJECT`, and then any units to raise it by. `THEME` is the maze's, and a last `*` tints it in the link's colour. */
  parts?: string[];
  /** The same for even digits, if they differ. */
  evenParts?: string[];
  texture?: string;
  /** The share of a cell that it takes. */
  size?: number;
  /** Degrees above the floor that it is seen from. */
  pitch?: number;
  /** How it stands if it has no facing, in turns from the east. */
  heading?: number;
  isRound?: boolean;
}

const hero = (name: string): Look => ({
  parts: ["body", "top", "face", "left_arm", "right_arm", "left_leg", "right_leg"].map((part) => `${name} ${part}`),
  pitch: 25,
  size: 0.82,
});

/** In the order that they take the starts. */
export const HEROES = ["toasty", "milky", "sunny", "brewster"].map(hero);

const switchWith = (...parts: string[]): Look => ({
  parts: ["switch base", "switch button*", ...parts],
  pitch: 90,
  heading: 0,
  size: 0.78,
});

export const LOOKS: Record<string, Look | undefined> = {
  start: HEROES[0],
  goal: { texture: "plate-open", isRound: true, size: 0.78 },
  "corn flake": { texture: "flake", size: 0.6 },
  turret: { parts: ["turret base", "turret head"], size: 0.95 },
  "flying fortress": { parts: ["fortress hull", "fortress rotor"], size: 0.95 },
  "great fortress": { parts: ["great-fortress hull", "great-fortress rotor"], size: 1.15 },
  trooper: { parts: ["trooper left_step"], size: 0.62, pitch: 25 },
  "shielded turret": { parts: ["turret head", "shield near"], size: 0.95 },
  "armoured turret": { parts: ["turret head", "armoured-turret 0"], size: 0.95 },
  "standing mirror": { parts: ["standing-mirror near"], pitch: 62, size: 1 },
  "pepper mill": { parts: ["body", "head", "glare", "crank", "lid"].map((part) => `pepper ${part}`), size: 1.1, pitch: 25 },
  "stag king": { parts: ["stag-king whole"], size: 1.2 },
  sweeper: { parts: ["sweeper base", "sweeper head"] },
  "waffle iron": { parts: ["treads", "jaw", "waffle", "lid", "glare"].map((part) => `waffle ${part}`), size: 1.15 },
  checkpoint: { parts: ["checkpoint ring", "checkpoint pole", "checkpoint flag 250"], heading: 0, pitch: 30 },
  landmark: { parts: ["THEME-landmark 0"], evenParts: ["THEME-landmark 1"], pitch: 30 },
  "golden flake": { parts: ["golden-flake near"], pitch: 20, size: 0.7 },
  "looking glass": { parts: ["looking-glass frame*"], pitch: 25, size: 0.95 },
  reflection: { ...hero("toasty"), parts: hero("toasty").parts?.map((part) => `${part}*`), size: 1 },

  conveyor: { texture: "belt", size: 1 },
  wafer: { texture: "wafer", size: 1 },
  pit: { texture: "pit", size: 1 },
  "held switch": switchWith(),
  "countdown switch": switchWith("switch dial", "switch hand"),
  "lasting switch": switchWith("switch key"),
  bell: { parts: ["bell near*"], pitch: 30 },
  spring: { parts: ["spring coil", "spring pad"], pitch: 70, size: 0.8 },
  lens: { parts: ["beam gem*"], size: 0.62 },
};
