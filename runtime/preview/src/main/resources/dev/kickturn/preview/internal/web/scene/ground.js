// The sky, and level ground whose slabs slide by as he rides.

import { Lens } from "kickturn/scene/lens.js";
import { between } from "kickturn/scene/space.js";
import { themeColour } from "kickturn/theme.js";

/** @import { Vector } from "kickturn/data.js" */

/** In metres. */
const SLAB = 1;
const REACH = 13;
/** The lines fade with distance, in this many steps. */
const SHADES = 8;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Lens} lens
 * @param {Vector} travel
 */
export function drawGround(context, lens, travel) {
  drawHorizon(context, lens);
  const paths = Array.from({ length: SHADES }, () => new Path2D());
  /** @type {(from: Vector, to: Vector) => void} */
  const add = (from, to) => {
    const shade = Math.floor((SHADES * Math.hypot(...between(from, to, 0.5))) / REACH);
    if (shade < SHADES) addLine(paths[shade], lens, from, to);
  };
  for (let across = -REACH; across <= REACH; across += SLAB) {
    for (let along = -REACH; along <= REACH; along += SLAB) {
      const [x, z] = [across - (travel[0] % SLAB), along - (travel[2] % SLAB)];
      add([x, 0, z], [x + SLAB, 0, z]);
      add([x, 0, z], [x, 0, z + SLAB]);
    }
  }
  context.strokeStyle = themeColour("grid");
  context.lineWidth = 1;
  paths.forEach((path, shade) => {
    context.globalAlpha = 0.42 * (1 - shade / SHADES) ** 2;
    context.stroke(path);
  });
  context.globalAlpha = 1;
}

/**
 * One gradient across the horizon, which a plugin's camera may tilt.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Lens} lens
 */
function drawHorizon(context, { right, up, forward, focal, centre, pane }) {
  const slope = Math.max(1e-3, Math.hypot(right[1], up[1]));
  const skywards = slope > 1e-3 ? [right[1] / slope, -up[1] / slope] : [0, -1];
  /** @param {number} beyond a share of the focal length above the horizon */
  const at = (beyond) => centre.map((it, axis) => it + skywards[axis] * focal * (beyond - forward[1] / slope));
  const [low, high] = [at(-0.3), at(0.9)];
  const gradient = context.createLinearGradient(low[0], low[1], high[0], high[1]);
  gradient.addColorStop(0, themeColour("ground"));
  gradient.addColorStop(0.2, themeColour("far-ground"));
  gradient.addColorStop(0.253, themeColour("haze"));
  gradient.addColorStop(0.4, themeColour("sky"));
  gradient.addColorStop(1, themeColour("zenith"));
  context.fillStyle = gradient;
  context.fillRect(pane.left, 0, pane.width, pane.height);
}

/**
 * Adds the part of a line that is in front of the camera.
 *
 * @param {Path2D} path
 * @param {Lens} lens
 * @param {Vector} from
 * @param {Vector} to
 */
function addLine(path, lens, from, to) {
  const [a, b] = [from, to].map((end) => lens.distance(end) - 2 * Lens.NEAREST);
  if (a <= 0 && b <= 0) return;
  const cut = between(from, to, a / (a - b));
  const [start, end] = [lens.see(a > 0 ? from : cut), lens.see(b > 0 ? to : cut)];
  path.moveTo(start[0], start[1]);
  path.lineTo(end[0], end[1]);
}
