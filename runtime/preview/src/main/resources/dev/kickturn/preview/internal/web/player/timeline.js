// The lanes under the 3D view. They are painted only when the stretch in view changes, and only that stretch.

import { byId, clockText, contextOf, freshContext, shortName } from "kickturn/dom.js";
import { MOMENT, firstIndex } from "kickturn/player/search.js";
import { clamp } from "kickturn/scene/space.js";
import { colourOf, themeColour } from "kickturn/theme.js";

/** @import { Note, Span } from "kickturn/data.js" */
/** @import { Take } from "kickturn/player/take.js" */
/** @typedef {{ name: string, spans?: Span[], marks?: Note[], notes?: Note[], weight?: boolean }} Lane */

export class Timeline {
  static GUTTER = 84;
  static MARGIN = 16;
  static RULER = 26;
  static LANE = 26;

  from = 0;
  width = 0;
  stale = true;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Take} take
   */
  constructor(canvas, take) {
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.take = take;
    this.whole = Math.max(take.duration, take.data.step);
    this.length = this.whole;
    const marks = take.notesOf(["takeoff", "landing"]);
    /** @type {Lane[]} */
    this.lanes = [
      { name: "Tricks", spans: take.spans.skater, marks },
      { name: "Clips", spans: take.spans.clip },
    ];
    if (take.isRun) {
      this.lanes.push(
        { name: "Weight", weight: true },
        ...take.layerLanes.slice(0, 4).map((lane, index) => ({ name: index ? "" : "Layers", spans: take.spans[lane] })),
        { name: "Player", notes: take.notesOf(["input"]) },
        { name: "Log", notes: take.notesOf(["log", "warning", "toast"]) },
        { name: "Refusals", notes: take.notesOf(["refusal", "error"]) },
      );
    }
    if (take.spans.game.length) this.lanes.splice(1, 0, { name: "Game", spans: take.spans.game });
    this.canvas.style.height = Timeline.RULER + Timeline.LANE * this.lanes.length + 6 + "px";
  }

  /** @param {Timeline} earlier */
  keepViewOf(earlier) {
    if (earlier.length < earlier.whole) this.length = Math.min(this.whole, earlier.length);
    this.scrollTo(earlier.from);
  }

  get pixels() {
    return Math.max(1, this.width - Timeline.GUTTER - Timeline.MARGIN);
  }

  /** @param {number} time */
  xOf(time) {
    return Timeline.GUTTER + ((time - this.from) / this.length) * this.pixels;
  }

  /** @param {number} x */
  timeAt(x) {
    return this.from + ((x - Timeline.GUTTER) / this.pixels) * this.length;
  }

  /** @param {number} x */
  timeInViewAt(x) {
    return clamp(this.timeAt(x), this.from, this.from + this.length);
  }

  /**
   * The note under a point of the canvas, if any.
   *
   * @param {number} x
   * @param {number} y
   */
  noteAt(x, y) {
    const lane = this.lanes[Math.floor((y - Timeline.RULER) / Timeline.LANE)];
    const notes = lane?.notes ?? lane?.marks ?? [];
    const note = notes[firstIndex(notes, (it) => it.time >= this.timeAt(x - 5))];
    return note && note.time <= this.timeAt(x + 5) ? note : null;
  }

  /**
   * Keeps `time` where it is on the screen.
   *
   * @param {number} factor
   * @param {number} time
   */
  zoom(factor, time) {
    const length = clamp(this.length / factor, Math.min(this.whole, this.take.data.step * 20), this.whole);
    const from = time - ((time - this.from) * length) / this.length;
    this.length = length;
    this.scrollTo(from);
  }

  /** @param {number} from */
  scrollTo(from) {
    this.from = clamp(from, 0, this.whole - this.length);
    this.stale = true;
  }

  /**
   * Turns the page if a time is out of view.
   *
   * @param {number} time
   */
  bringIntoView(time) {
    if (time < this.from || time > this.from + this.length) this.scrollTo(time - this.length * 0.1);
  }

  /** @param {number} time */
  draw(time) {
    if (this.stale) this.paint();
    this.stale = false;
    byId("playhead").hidden = time < this.from - MOMENT || time > this.from + this.length + MOMENT;
    byId("playhead").style.translate = this.xOf(time) + "px";
  }

  paint() {
    const { GUTTER, RULER, LANE } = Timeline;
    const context = freshContext(this.canvas);
    byId("overview").hidden = this.length === this.whole;
    byId("in-view").style.cssText =
      `left: ${(100 * this.from) / this.whole}%; width: ${(100 * this.length) / this.whole}%`;
    this.width = this.canvas.clientWidth;
    context.font = "12px " + getComputedStyle(this.canvas).fontFamily;
    context.textBaseline = "middle";
    this.lanes.forEach(({ name }, index) => {
      context.fillStyle = themeColour("sunken");
      if (index % 2 === 0) context.fillRect(0, RULER + index * LANE, this.width, LANE);
      this.text(name, 14, RULER + (index + 0.5) * LANE, GUTTER, "faint");
    });
    context.save();
    context.beginPath();
    context.rect(GUTTER - 6, 0, this.width, this.canvas.clientHeight);
    context.clip();
    this.paintRuler();
    this.lanes.forEach((lane, index) => {
      const top = RULER + index * LANE;
      if (lane.spans) this.paintSpans(lane.spans, top);
      if (lane.marks) this.paintMarks(lane.marks, top);
      if (lane.notes) this.paintNotes(lane.notes, top);
      if (lane.weight) this.paintWeight(top);
    });
    context.restore();
  }

  paintRuler() {
    const least = (this.length / this.pixels) * 70;
    const power = least > 10 && least < 1200 ? 60 : 10 ** Math.floor(Math.log10(least));
    const gap = [0.25, 0.5, 1, 2, 5, 10, 20].map((it) => it * power).find((it) => it >= least) ?? least;
    const decimals = Math.max(0, Math.ceil(-Math.log10(gap) - 1e-9));
    for (let tick = Math.ceil(this.from / gap); tick * gap <= this.from + this.length + MOMENT; tick++) {
      const x = Math.round(this.xOf(tick * gap));
      this.context.fillStyle = themeColour("line");
      this.context.fillRect(x, 7, 1, this.canvas.clientHeight - 13);
      this.text(clockText(tick * gap, decimals), x + 5, 14, this.width - x - 5, "faint");
    }
  }

  /** @type {(spans: Span[], top: number) => void} */
  paintSpans(spans, top) {
    const { context } = this;
    let painted = -Infinity;
    for (let index = firstIndex(spans, (it) => it.end >= this.from); index < spans.length; index++) {
      const span = spans[index];
      const left = Math.max(Timeline.GUTTER - 12, this.xOf(span.start));
      const right = Math.min(this.width + 6, this.xOf(span.end));
      if (left > this.width) break;
      if (right < painted + 1) continue;
      painted = right;
      context.fillStyle = themeColour(colourOf(span.kind));
      context.beginPath();
      context.roundRect(left, top + 3, Math.max(1, right - left - 1), Timeline.LANE - 6, 4);
      context.fill();
      const start = Math.max(left, Timeline.GUTTER) + 5;
      this.text(shortName(span.label), start, top + Timeline.LANE / 2, right - start - 4, "on-bar");
    }
  }

  /**
   * Takeoff points up before its jump, and landing down after it. A clip's marks also get their names.
   *
   * @param {Note[]} marks
   * @param {number} top
   */
  paintMarks(marks, top) {
    if (this.take.isRun && this.pixels / this.length < 25) return;
    const { context } = this;
    const middle = top + Timeline.LANE / 2;
    for (const { note, x } of this.inView(marks)) {
      const sign = note.kind === "takeoff" ? -1 : 1;
      context.fillStyle = themeColour("air");
      context.beginPath();
      for (const [dx, dy] of [
        [2, -4],
        [11, -4],
        [6.5, 4],
      ])
        context.lineTo(x + dx * sign, middle + dy * sign);
      context.fill();
      const width = context.measureText(note.kind).width;
      const start = sign < 0 ? x - 15 - width : x + 15;
      if (!this.take.isRun && start >= Timeline.GUTTER - 6)
        this.text(note.kind, start, middle, this.width - start, "air");
    }
  }

  /**
   * A diamond for each note, and its words where there is room before the next.
   *
   * @param {Note[]} notes
   * @param {number} top
   */
  paintNotes(notes, top) {
    const { context } = this;
    const middle = top + Timeline.LANE / 2;
    const shown = this.inView(notes);
    shown.forEach(({ note, x }, index) => {
      context.fillStyle = themeColour(colourOf(note.kind));
      context.beginPath();
      for (const [dx, dy] of [
        [-5, 0],
        [0, -6],
        [5, 0],
        [0, 6],
      ])
        context.lineTo(x + dx, middle + dy);
      context.fill();
      const room = (shown[index + 1]?.x ?? this.width) - x - 18;
      this.text(
        note.text.replace(/^(logs( \(\w+\))?:|toasts:|is refused) /, ""),
        x + 9,
        middle,
        Math.min(room, 420),
        "ink",
      );
    });
  }

  /**
   * At most one note for every few pixels; a problem takes the place of a plain line.
   *
   * @param {Note[]} notes
   */
  inView(notes) {
    /** @type {{ note: Note, x: number }[]} */
    const shown = [];
    for (let index = firstIndex(notes, (it) => it.time >= this.from); index < notes.length; index++) {
      const note = notes[index];
      const x = this.xOf(note.time);
      if (x > this.width) break;
      const last = shown.at(-1);
      if (!last || x - last.x >= 3) shown.push({ note, x });
      else if (last.note.kind === "log" && note.kind !== "log") last.note = note;
    }
    return shown;
  }

  /**
   * Each column of the screen's pixels shows the greatest weight within it.
   *
   * @param {number} top
   */
  paintWeight(top) {
    const { context, take } = this;
    const bottom = top + Timeline.LANE - 3;
    const column = 1 / devicePixelRatio;
    const first = Math.round(Timeline.GUTTER / column) * column;
    context.globalAlpha = 0.6;
    for (let x = first; x < first + this.pixels; x += column) {
      let peak = take.poseAt(this.timeAt(x));
      for (let frame = take.poseAt(this.timeAt(x + column)); frame > peak; frame--) {
        if (take.poses.weight(frame) > take.poses.weight(peak)) peak = frame;
      }
      const height = take.poses.weight(peak) * (Timeline.LANE - 6);
      if (height > 0) {
        context.fillStyle = themeColour(colourOf(take.spanAt("clip", take.times[peak])?.kind));
        context.fillRect(x, bottom - height, column, height);
      }
    }
    context.globalAlpha = 1;
  }

  /**
   * Cut short to fit the room, or left out if too little would remain.
   *
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {number} room
   * @param {string} colour
   */
  text(words, x, y, room, colour) {
    const { context } = this;
    if (room < 6) return;
    let shown = words.slice(0, 120);
    for (let kept = Math.min(shown.length, Math.ceil(room / 4)); context.measureText(shown).width > room; kept--) {
      if (kept < 4) return;
      shown = words.slice(0, kept - 1) + "…";
    }
    context.fillStyle = themeColour(colour);
    context.fillText(shown, x, y + 0.5);
  }
}
