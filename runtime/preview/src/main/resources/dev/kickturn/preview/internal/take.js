// A clip or a run, ready to play: what is where at a given time.

/** The theme's colour for each kind of span and note. Any other is "quiet". */
const KIND_COLOURS = {
  air: "air",
  takeoff: "air",
  landing: "air",
  grinding: "input",
  wipeout: "error",
  replacement: "accent",
  played: "played",
  layer: "played",
  input: "input",
  warning: "warning",
  refusal: "error",
  error: "error",
};
const colourOf = (kind) => KIND_COLOURS[kind] ?? "quiet";

/** Times in the data are rounded to this. */
const MOMENT = 1e-6;

/** The index of the first item that passes a test which, once passed, all later ones pass. */
function firstIndex(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

class Take {
  static async open(data, joints) {
    return new Take(data, await Poses.unpack(data.poses, data.frames, joints));
  }

  constructor(data, poses) {
    Object.assign(this, data, { poses });
    this.isRun = data.kind === "run";
    this.notes = data.notes.map(([time, kind, who, text]) => ({ time, kind, who, text }));
    this.spans = { skater: [], clip: [], game: [] };
    for (const [lane, kind, start, end, label] of data.spans) (this.spans[lane] ??= []).push({ kind, start, end, label });
    this.layerLanes = Object.keys(this.spans).filter((lane) => lane.startsWith("layer"));
  }

  /** The last pose at or before a time. Poses are never blended here, so each is one that the runtime computed. */
  frameAt(time) {
    return clamp(Math.floor((time + MOMENT) / this.step + 1e-4), 0, this.frames - 1);
  }

  spanAt(lane, time) {
    const spans = this.spans[lane];
    const span = spans[firstIndex(spans, (it) => it.end > time + MOMENT)];
    return span && span.start <= time + MOMENT ? span : null;
  }

  notesOf(kinds) {
    return this.notes.filter((note) => kinds.includes(note.kind));
  }
}
