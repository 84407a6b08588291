// The lit skater and his board, his shadow, and his ghosts.

import { Model, PAINT } from "kickturn/scene/model.js";
import { Raster } from "kickturn/scene/raster.js";
import { X, Y, Z, between, cross, plus, rotate, times, unit } from "kickturn/scene/space.js";
import { themeColour } from "kickturn/theme.js";

/** @import { Joint, Pose } from "kickturn/data.js" */
/** @import { Lens } from "kickturn/scene/lens.js" */
/** @import { Face } from "kickturn/scene/model.js" */

export class Figure {
  body = new Raster();
  outline = new Raster();
  /** @type {Face[]} */
  faces = [];

  /** @param {Joint[]} joints */
  constructor(joints) {
    this.model = new Model(joints);
    const count = this.model.points.length;
    this.positions = new Float64Array(count * 3);
    this.normals = new Float64Array(count * 3);
    this.screen = new Float64Array(count * 4);
    /** @type {Face[]} */
    this.mirroredFaces = this.model.faces.map(([a, b, c, paint]) => [a, c, b, paint]);
  }

  /**
   * Poses him for the drawing that follows. He is the same on both sides, so his mirror image is the other stance.
   *
   * @param {Pose} pose
   * @param {{ board: boolean, mirrored: boolean }} how
   */
  arrange({ world }, { board, mirrored }) {
    const faces = mirrored ? this.mirroredFaces : this.model.faces;
    this.faces = board ? faces : faces.slice(0, this.model.bodyFaces);
    const axes = world.map(({ turn, at }) => [rotate(turn, X), rotate(turn, Y), rotate(turn, Z), at]);
    this.model.points.forEach(({ slot, at }, index) => {
      const frame = axes[slot];
      for (let axis = 0; axis < 3; axis++) {
        const place = frame[0][axis] * at[0] + frame[1][axis] * at[1] + frame[2][axis] * at[2] + frame[3][axis];
        this.positions[index * 3 + axis] = mirrored && axis === 0 ? -place : place;
      }
    });
  }

  /**
   * The shirt takes the paint of the clip's kind, as far as the clip's weight.
   *
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @param {string | undefined} clipKind
   * @param {number} weight
   */
  draw(context, lens, clipKind, weight) {
    this.light(lens);
    const shirt = between(PAINT.shirt, PAINT[clipKind ?? "shirt"], weight);
    this.body.draw(context, lens.pane, this.screen, this.faces, { ...PAINT, shirt });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @param {string} colour
   * @param {number} opacity
   */
  drawGhost(context, lens, colour, opacity) {
    const { positions, screen } = this;
    for (let index = 0; index * 3 < positions.length; index++) {
      lens.project(positions[index * 3], positions[index * 3 + 1], positions[index * 3 + 2], screen, index * 4);
    }
    this.outline.drawSilhouette(context, lens.pane, screen, this.faces, { colour, opacity, density: 1 });
  }

  /**
   * The figure flattened onto the ground, away from the lamp.
   *
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   */
  drawShadow(context, lens) {
    const { positions, screen } = this;
    const slant = plus(times(lens.right, 0.36), times(cross(Y, lens.right), 0.3));
    for (let index = 0; index * 3 < positions.length; index++) {
      const height = Math.max(0, positions[index * 3 + 1]);
      const x = positions[index * 3] + slant[0] * height;
      lens.project(x, 0, positions[index * 3 + 2] + slant[2] * height, screen, index * 4);
    }
    const ink = { colour: themeColour("shadow"), opacity: 0.3, density: 0.5 };
    this.outline.drawSilhouette(context, lens.pane, screen, this.faces, ink);
  }

  /**
   * A lamp above and to the left of the camera, light from the sky, and a rim that lifts him off a dark page.
   *
   * @param {Lens} lens
   */
  light(lens) {
    const { positions: p, normals, screen } = this;
    const { right, up, forward } = lens;
    this.sumNormals();
    const lamp = unit(plus(plus(times(right, -0.6), times(up, 0.6)), times(forward, -0.7)));
    for (let index = 0; index * 3 < p.length; index++) {
      const x = normals[index * 3];
      const y = normals[index * 3 + 1];
      const z = normals[index * 3 + 2];
      const length = Math.sqrt(x * x + y * y + z * z) || 1;
      const lit = Math.max(0, (x * lamp[0] + y * lamp[1] + z * lamp[2]) / length);
      const rim = 1 - Math.abs(x * forward[0] + y * forward[1] + z * forward[2]) / length;
      lens.project(p[index * 3], p[index * 3 + 1], p[index * 3 + 2], screen, index * 4);
      screen[index * 4 + 3] = 0.56 + (0.07 * y) / length + 0.47 * lit + 0.22 * rim * rim * rim;
    }
  }

  sumNormals() {
    const { positions: p, normals } = this;
    normals.fill(0);
    for (const face of this.faces) {
      const a = face[0] * 3;
      const b = face[1] * 3;
      const c = face[2] * 3;
      const ux = p[b] - p[a];
      const uy = p[b + 1] - p[a + 1];
      const uz = p[b + 2] - p[a + 2];
      const vx = p[c] - p[a];
      const vy = p[c + 1] - p[a + 1];
      const vz = p[c + 2] - p[a + 2];
      for (let corner = 0; corner < 3; corner++) {
        const at = corner === 0 ? a : corner === 1 ? b : c;
        normals[at] += uy * vz - uz * vy;
        normals[at + 1] += uz * vx - ux * vz;
        normals[at + 2] += ux * vy - uy * vx;
      }
    }
  }
}
