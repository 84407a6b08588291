// A camera that circles the skater. He rides along +Z, and in a goofy stance his chest is towards +X.

import { Lens } from "kickturn/scene/lens.js";
import { Y, clamp, cross, minus, plus, times, unit } from "kickturn/scene/space.js";

/** @import { Pose, Vector } from "kickturn/data.js" */
/** @import { Pane } from "kickturn/scene/lens.js" */

export class Orbit {
  /** Around him and above the ground, in radians. */
  static ANGLES = { home: [1.1, 0.17], side: [Math.PI / 2, 0.03], front: [0, 0.03], top: [Math.PI / 2, 1.5] };
  static DISTANCE = 5;
  /** The metres that the view is high, and the height of its middle while he rides. */
  static FIELD = 2.9;
  static MIDDLE = 0.97;

  yaw = 0;
  pitch = 0;
  zoom = 1;
  /** Metres to the right of him and above him. */
  offset = [0, 0];

  constructor() {
    this.look("home");
  }

  /** @param {keyof typeof Orbit.ANGLES} angle */
  look(angle) {
    [this.yaw, this.pitch] = Orbit.ANGLES[angle];
    this.zoom = 1;
    this.offset = [0, 0];
  }

  /** @type {(yaw: number, pitch: number) => void} */
  turn(yaw, pitch) {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, 0, 1.5);
  }

  /**
   * Moves the view by shares of its height.
   *
   * @type {(right: number, up: number) => void}
   */
  pan(right, up) {
    this.offset = [right, up].map((share, axis) => clamp(this.offset[axis] + (share * Orbit.FIELD) / this.zoom, -2, 2));
  }

  /** @param {number} factor */
  magnify(factor) {
    this.zoom = clamp(this.zoom * factor, 0.3, 6);
  }

  /**
   * Rises with part of a small jump, so that the ground stays in view, and with all of a big one.
   *
   * @param {Pane} pane
   * @param {Vector} hips
   * @param {Pose} pose
   */
  lens(pane, hips, { world }) {
    const rest = [0, Orbit.MIDDLE + 0.6 * Math.max(0, world[0].at[1] - 1.05), 0];
    const stray = minus(hips, rest);
    const target = plus(rest, times(stray, Math.max(0, 1 - 0.7 / Math.hypot(...stray))));
    target[1] = Math.max(target[1], hips[1] - 0.3 / this.zoom);
    const flat = Math.cos(this.pitch);
    const back = [Math.sin(this.yaw) * flat, Math.sin(this.pitch), Math.cos(this.yaw) * flat];
    const right = unit(cross(Y, back));
    const moved = plus(times(right, this.offset[0]), times(cross(back, right), this.offset[1]));
    const eye = plus(plus(target, moved), times(back, Orbit.DISTANCE));
    const focal = (Math.min(pane.height, pane.width * 1.25) / Orbit.FIELD) * Orbit.DISTANCE * this.zoom;
    return new Lens(pane, eye, times(back, -1), Y, focal);
  }
}
