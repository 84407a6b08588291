// What the Java side sends. Each shape is that of the record with the same name.

export type Vector = number[];

/** A rotation as x, y, z, w, and then a move. */
export interface Placing {
  turn: number[];
  at: Vector;
}

/** The joints and, last, the board, in a world that moves along the ground with the skater. */
export interface Pose {
  locals: Placing[];
  world: Placing[];
  /** How far that world has come. */
  travel: Vector;
}

export interface Joint {
  name: string;
  parent: number;
  rest: number[];
}

export interface Listed {
  kind: string;
  name: string;
  plugin: string | null;
}

export type PackedNote = [time: number, kind: string, who: string, text: string];

export interface TakeData extends Listed {
  duration: number;
  step: number;
  frames: number;
  poses: string;
  stops: number[];
  onFoot: boolean;
  sights: string | null;
  spans: [lane: string, kind: string, start: number, end: number, label: string][];
  notes: PackedNote[];
  facts: string[][];
  remarks: string[];
}

export interface Note {
  time: number;
  kind: string;
  who: string;
  text: string;
}

export interface Span {
  kind: string;
  start: number;
  end: number;
  label: string;
}

export interface TrickClip {
  trick: string;
  pop: string;
  clip: string;
  speed: number;
  when: string;
  order: string;
}

export interface PluginSummary {
  id: string;
  version: string;
  description: string;
  played: boolean;
  clips: { path: string; facts: string[][]; fault: string | null }[];
  tricks: TrickClip[];
  permissions: { name: string; neededBy: string[] }[];
  budgets: { label: string; share: number; text: string }[];
}

export interface Index {
  takes: Listed[];
  plugins: PluginSummary[];
}

export interface PageData extends Index {
  title: string;
  joints: Joint[];
  takes: TakeData[];
}

export interface HudShape {
  plugin: string;
  kind: string;
  box: number[];
  clip: number[] | null;
  points: number[][];
  places: Vector[];
  metres: number;
  content: string;
  colours: string[];
  filled: boolean;
  size: number;
  thickness: number;
  rounding: number;
  anchor: number;
  wrap: number;
  font: string;
  shadow: boolean;
  uv: number[];
}

export interface Widget {
  kind: string;
  id: string;
  label: string;
  value: string;
  choices: string[];
  help: string;
  range: { min: number; max: number; step: number; shown: string } | null;
  lit: number;
}

export interface Surface {
  plugin: string;
  kind: string;
  title: string;
  widgets: Widget[];
}

export interface Sights {
  hud: { width: number; height: number; shapes: HudShape[] };
  toasts: { plugin: string; level: string; text: string }[];
  menu: { open: boolean; surfaces: Surface[] };
  screens: { shown: Surface; layout: { dock: string; width: number; panel: boolean } }[];
  camera: { plugin: string | null; eye: Vector; forward: Vector; up: Vector; fov: number };
  [picture: `picture:${string}`]: string | undefined;
}

/** A scenario's event, without its time. */
export type Input = Record<string, string | number | boolean | number[]>;

export interface Mistake {
  file: string | null;
  line: number;
  message: string;
  source: string | null;
}

export interface Constants {
  joints: Joint[];
  tricks: string[];
  keys: Record<string, string | undefined>;
}

export interface Game extends Sights {
  moment: {
    time: number;
    pose: number[];
    clip: { name: string; kind: string; time: number; weight: number } | null;
    layers: string[];
  };
  skater: { doing: string; speed: number; stance: string; switched: boolean };
  inputs: {
    keys: { plugin: string; action: string; combo: string }[];
    commands: { name: string; help: string }[];
    offersCamera: boolean;
    readsMouse: boolean;
    cursor: number[];
  };
  pacing: { paused: boolean; pace: number };
  build: { building: boolean; mistakes: Mistake[]; warnings: Mistake[] };
  errors: Mistake[];
  contents?: { number: number; plugins: string[] };
  notes: PackedNote[];
}

/** The parts that one message brings. The first of a connection has them all. */
export type Changes = Partial<Game> & { first?: boolean };
