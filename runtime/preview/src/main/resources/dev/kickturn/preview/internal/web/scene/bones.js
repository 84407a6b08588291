// Which joint is under the pointer, and its angles in the words of a recipe.

import {
  X,
  Y,
  Z,
  between,
  clamp,
  compose,
  invert,
  place,
  placing,
  rotate,
  worldPlacings,
} from "kickturn/scene/space.js";

/** @import { Joint, Pose } from "kickturn/data.js" */
/** @import { Lens } from "kickturn/scene/lens.js" */

/** Metres beside a bone that still count as on it. */
const REACH = 0.13;

export class Bones {
  /** @param {Joint[]} joints */
  constructor(joints) {
    this.joints = joints;
    this.bind = worldPlacings(joints);
    /** Where each bone ends, in its joint's frame. */
    this.ends = joints.map(({ name }, slot) => {
      const children = joints.filter((it) => it.parent === slot);
      const next = children.find((it) => /^(Spine|Neck)/.test(it.name)) ?? children[0];
      return next ? next.rest.slice(4) : [name === "Head" ? 0.14 : 0.15, 0, 0];
    });
  }

  /**
   * The two ends of a joint's bone in the world.
   *
   * @param {Pose} pose
   * @param {number} slot
   */
  line({ world }, slot) {
    return [world[slot].at, place(world[slot], this.ends[slot])];
  }

  /**
   * The slot of the joint whose bone is nearest to a point of the canvas, or -1.
   *
   * @param {Pose} pose
   * @param {Lens} lens
   * @param {number[]} point
   */
  slotAt(pose, lens, [x, y]) {
    let [best, least] = [-1, REACH];
    for (let slot = 1; slot < this.joints.length; slot++) {
      const [a, b] = this.line(pose, slot).map((end) => lens.see(end));
      const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
      const nearest = between(a, b, clamp(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1), 0, 1));
      const metres = Math.hypot(x - nearest[0], y - nearest[1]) / (lens.focal * nearest[2]);
      if (a[2] && b[2] && metres < least) [best, least] = [slot, metres];
    }
    return best;
  }

  /**
   * Yaw, pitch and roll in degrees: the keys that would turn the joint so from the bind pose.
   *
   * @param {Pose} pose
   * @param {number} slot
   */
  angles({ locals }, slot) {
    const { parent } = this.joints[slot];
    // In the game the hips' parent faces +X, and in the bind pose +Z.
    const frame = parent === 0 ? placing([0, -1, 0, 1, 0, 0, 0]) : this.bind[parent];
    const { turn } = compose(compose(frame, locals[slot]), invert(this.bind[slot]));
    const [left, up, forward] = [X, Y, Z].map((axis) => rotate(turn, axis));
    const level = Math.hypot(forward[0], forward[2]);
    const pitch = Math.atan2(-forward[1], level);
    const radians =
      level > 1e-3
        ? [Math.atan2(forward[0], forward[2]), pitch, Math.atan2(left[1], up[1])]
        : [Math.atan2(-left[2], left[0]), pitch, 0];
    return radians.map((angle) => Math.round((angle * 180) / Math.PI) + 0);
  }
}
