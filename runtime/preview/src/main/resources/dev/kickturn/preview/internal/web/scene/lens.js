// How places in the world fall on a part of the canvas.

import { cross, dot, minus, unit } from "kickturn/scene/space.js";

/** @import { Vector } from "kickturn/data.js" */
/** @typedef {{ left: number, width: number, height: number }} Pane A strip of the canvas, in CSS pixels. */

export class Lens {
  /** Metres; what is nearer is not drawn. */
  static NEAREST = 0.1;

  /**
   * @param {Pane} pane
   * @param {Vector} eye
   * @param {Vector} forward
   * @param {Vector} roughlyUp
   * @param {number} focal the pixels that a metre takes at a distance of one
   */
  constructor(pane, eye, forward, roughlyUp, focal) {
    this.pane = pane;
    this.eye = eye;
    this.forward = unit(forward);
    this.right = unit(cross(forward, roughlyUp));
    this.up = cross(this.right, this.forward);
    this.focal = focal;
    this.centre = [pane.left + pane.width / 2, pane.height / 2];
  }

  /** @param {Vector} place */
  distance(place) {
    return dot(minus(place, this.eye), this.forward);
  }

  /**
   * A place's x and y on the canvas and its nearness, which is 0 behind the camera.
   *
   * @param {Vector} place
   */
  see(place) {
    const seen = [0, 0, 0];
    this.project(place[0], place[1], place[2], seen, 0);
    return seen;
  }

  /**
   * As `see`, without making an array.
   *
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {number[] | Float64Array} out
   * @param {number} at
   */
  project(x, y, z, out, at) {
    const { eye, right, up, forward } = this;
    const dx = x - eye[0];
    const dy = y - eye[1];
    const dz = z - eye[2];
    const distance = dx * forward[0] + dy * forward[1] + dz * forward[2];
    const nearness = distance > Lens.NEAREST ? 1 / distance : 0;
    out[at] = this.centre[0] + (dx * right[0] + dy * right[1] + dz * right[2]) * this.focal * nearness;
    out[at + 1] = this.centre[1] - (dx * up[0] + dy * up[1] + dz * up[2]) * this.focal * nearness;
    out[at + 2] = nearness;
  }
}
