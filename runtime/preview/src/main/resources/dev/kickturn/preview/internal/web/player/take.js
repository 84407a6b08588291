// A clip or a run, ready to play: what is where at a given time.

import { Poses, inflated } from "kickturn/player/poses.js";
import { MOMENT, firstIndex } from "kickturn/player/search.js";
import { SightHistory } from "kickturn/player/sights.js";

/** @import { Joint, Note, PackedNote, Span, TakeData } from "kickturn/data.js" */

/** @type {(note: PackedNote) => Note} */
export const noteOf = ([time, kind, who, text]) => ({ time, kind, who, text });

export class Take {
  /** A pose's time is rounded to a ten-thousandth. */
  static ROUNDING = 6e-5;

  /** @type {Record<string, Span[]>} */
  spans = { skater: [], clip: [], game: [] };

  /** @type {(data: TakeData, joints: Joint[]) => Promise<Take>} */
  static async open(data, joints) {
    const poses = new Poses(new Uint8Array(await inflated(data.poses).arrayBuffer()), data.frames, joints);
    return new Take(data, poses, data.sights ? new SightHistory(await inflated(data.sights).text()) : null);
  }

  /**
   * @param {TakeData} data
   * @param {Poses} poses
   * @param {SightHistory | null} sights
   */
  constructor(data, poses, sights) {
    this.data = data;
    this.poses = poses;
    this.sights = sights;
    this.duration = data.duration;
    this.isRun = data.kind === "run";
    this.notes = data.notes.map(noteOf);
    this.times = Array.from({ length: data.frames }, (_, at) => (this.isRun ? at * data.step : poses.clipTime(at)));
    /** The poses that a step goes to: a run's updates, or a clip's own frames. */
    this.stops = this.isRun ? this.times.map((_, at) => at) : data.stops;
    for (const [lane, kind, start, end, label] of data.spans)
      (this.spans[lane] ??= []).push({ kind, start, end, label });
    this.layerLanes = Object.keys(this.spans).filter((lane) => lane.startsWith("layer"));
  }

  /**
   * The last pose at or before a time. Poses are never blended here, so each is one that the runtime computed.
   *
   * @param {number} time
   */
  poseAt(time) {
    return Math.max(0, firstIndex(this.times, (it) => it > time + Take.ROUNDING) - 1);
  }

  /**
   * The number of the last frame at or before a time, from 0.
   *
   * @param {number} time
   */
  frameAt(time) {
    const pose = this.poseAt(time);
    return Math.max(0, firstIndex(this.stops, (it) => it > pose) - 1);
  }

  /**
   * The time of the frame after (1) or before (-1) a time.
   *
   * @type {(time: number, direction: number) => number}
   */
  timeOfNeighbour(time, direction) {
    const times = this.stops.map((stop) => this.times[stop]);
    return direction > 0
      ? (times.find((it) => it > time + Take.ROUNDING) ?? this.duration)
      : (times.findLast((it) => it < time - Take.ROUNDING) ?? 0);
  }

  /** @type {(lane: string, time: number) => Span | null} */
  spanAt(lane, time) {
    const spans = this.spans[lane];
    const span = spans[firstIndex(spans, (it) => it.end > time + MOMENT)];
    return span && span.start <= time + MOMENT ? span : null;
  }

  /** @param {string[]} kinds */
  notesOf(kinds) {
    return this.notes.filter((note) => kinds.includes(note.kind));
  }
}
