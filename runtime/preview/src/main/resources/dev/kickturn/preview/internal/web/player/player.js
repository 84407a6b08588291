// Which take is open and where in it we are. It draws only when something has changed.

import { byId, clockText, element, one, setPressed, setText } from "kickturn/dom.js";
import { EventList } from "kickturn/player/events.js";
import { Timeline } from "kickturn/player/timeline.js";
import { clamp } from "kickturn/scene/space.js";
import { Viewer } from "kickturn/scene/viewer.js";

/** @import { Joint, Note } from "kickturn/data.js" */
/** @import { Take } from "kickturn/player/take.js" */

export class Player {
  /** How many frames lie between ghosts, for each press of their button. */
  static GHOST_GAPS = [0, 1, 4];

  /** @type {Take | null} */
  take = null;
  /** @type {Timeline | null} */
  timeline = null;
  /**
   * The note that was jumped to, until the time moves on.
   *
   * @type {Note | null}
   */
  picked = null;
  /** @type {number | null} */
  lastTick = null;
  time = 0;
  speed = 1;
  playing = false;
  looping = true;
  ghostGap = 0;
  bothStances = false;
  requested = false;
  /** Called after each drawing. */
  onDraw = () => {};

  /** @param {Joint[]} joints */
  constructor(joints) {
    this.viewer = new Viewer(byId("view"), joints, () => this.redraw(), null);
    this.events = new EventList(byId("events"), (note) => this.pick(note));
  }

  /**
   * @param {Take} take
   * @param {boolean} inPlace whether it is a new build of the one that is open, so that the time stays
   */
  show(take, inPlace) {
    const { name, facts, remarks } = take.data;
    const timeline = new Timeline(one("lanes", HTMLCanvasElement), take);
    if (inPlace && this.timeline) timeline.keepViewOf(this.timeline);
    this.take = take;
    this.timeline = timeline;
    this.filter();
    byId("name").textContent = name;
    byId("facts").replaceChildren(
      ...facts.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
    );
    byId("remarks").replaceChildren(...remarks.map((text) => element("p", {}, text)));
    byId("ghosts").hidden = byId("stances").hidden = take.isRun;
    one("scrub", HTMLInputElement).max = String(take.duration);
    this.seek(inPlace ? this.time : 0);
  }

  filter() {
    const { take } = this;
    if (!take) return;
    const kinds = take.isRun && one("filter", HTMLSelectElement).value;
    byId("filtering").hidden = !take.isRun;
    this.events.show(kinds ? take.notesOf(kinds.split(" ")) : take.notes);
    this.picked = null;
    this.redraw();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (playing && this.take && this.time >= this.take.duration) this.time = 0;
    this.playing = playing;
    this.picked = null;
    this.lastTick = null;
    this.redraw();
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.take?.duration ?? 0);
    this.timeline?.bringIntoView(this.time);
    this.picked = null;
    this.redraw();
  }

  /** @param {number} time */
  pauseAt(time) {
    this.playing = false;
    this.seek(time);
  }

  /** @param {number} direction */
  step(direction) {
    this.pauseAt(this.take?.timeOfNeighbour(this.time, direction) ?? 0);
  }

  /** @param {Note | undefined} note */
  pick(note) {
    if (!note) return;
    this.pauseAt(note.time);
    this.picked = note;
  }

  cycleGhosts() {
    const gaps = Player.GHOST_GAPS;
    this.ghostGap = gaps[(gaps.indexOf(this.ghostGap) + 1) % gaps.length];
  }

  /** After a change of size or theme: at once, or the old picture would show stretched for a frame. */
  repaint() {
    if (this.timeline) this.timeline.stale = true;
    this.draw();
  }

  redraw() {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame((now) => {
      this.requested = false;
      if (this.playing && this.take && byId("player").offsetParent) this.advance(now, this.take.duration);
      this.draw();
    });
  }

  /** @type {(now: number, duration: number) => void} */
  advance(now, duration) {
    // A hidden tab gets no frames, and should not leap when it comes back.
    const elapsed = Math.min(0.25, (now - (this.lastTick ?? now)) / 1000);
    this.lastTick = now;
    this.time += elapsed * this.speed;
    if (this.time >= duration) {
      this.playing = this.looping && duration > 0;
      this.time = this.playing ? this.time % duration : duration;
    }
    this.timeline?.bringIntoView(this.time);
    if (this.playing) this.redraw();
  }

  draw() {
    const { take, time, picked } = this;
    if (!take || !byId("player").offsetParent) return;
    this.drawView(take);
    this.timeline?.draw(time);
    this.events.follow(time, picked);
    setText(byId("detail"), picked ? `${picked.who} ${picked.text}` : "");
    setText(byId("clock"), `${clockText(time)} / ${clockText(take.duration)}`);
    setText(byId("frame"), `${take.isRun ? "pose" : "frame"} ${take.frameAt(time) + 1} of ${take.stops.length}`);
    setText(byId("play"), this.playing ? "Pause" : "Play");
    setText(byId("ghosts"), this.ghostGap ? `Ghosts, ${this.ghostGap} apart` : "Ghosts");
    Object.assign(byId("scrub"), { value: time, ariaValueText: `${time.toFixed(2)} seconds` });
    setPressed(byId("loop"), this.looping);
    setPressed(byId("ghosts"), this.ghostGap > 0);
    setPressed(byId("stances"), this.bothStances);
    this.onDraw();
  }

  /** @param {Take} take */
  drawView(take) {
    const { poses, isRun } = take;
    const at = take.poseAt(this.time);
    const clip = isRun ? take.spanAt("clip", take.times[at]) : take.spans.clip[0];
    const weight = poses.weight(at);
    const layers = take.layerLanes.flatMap((lane) => take.spanAt(lane, take.times[at])?.label ?? []);
    const bothStances = this.bothStances && !isRun;
    const ofRun = showingText(clip && { name: clip.label, time: poses.clipTime(at), weight }, layers);
    this.viewer.draw({
      pose: poses.at(at),
      clipKind: clip?.kind,
      weight,
      doing: take.spanAt("skater", this.time)?.label ?? (isRun ? "riding" : ""),
      showing: isRun ? ofRun : bothStances ? "as it is, and mirrored for the other stance" : "",
      sights: take.sights?.at(at) ?? null,
      onFoot: take.data.onFoot,
      bothStances,
      ghosts: (this.ghostGap && !isRun ? [-2, 2, -1, 1] : []).flatMap((distance) => {
        const stop = take.stops[take.frameAt(this.time) + distance * this.ghostGap];
        return stop === undefined ? [] : { pose: poses.at(stop), distance };
      }),
    });
  }
}

/**
 * What moves the skater, in words.
 *
 * @param {{ name: string, time: number, weight: number } | null} clip
 * @param {string[]} layers
 */
export function showingText(clip, layers) {
  const base = clip && `${clip.name}\nat ${clip.time.toFixed(2)} s, weight ${clip.weight.toFixed(2)}`;
  return [base ?? "the game’s own animation", ...layers].join("\n+ ");
}
