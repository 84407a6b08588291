// Fills shaded triangles with a depth for every pixel, so limbs that cross or touch are always in the right order.
// It needs no WebGL, which remote desktops and headless browsers often lack.

import { contextOf } from "kickturn/dom.js";
import { clamp } from "kickturn/scene/space.js";

/** @import { Vector } from "kickturn/data.js" */
/** @import { Pane } from "kickturn/scene/lens.js" */
/** @import { Face } from "kickturn/scene/model.js" */

export class Raster {
  /** A figure that fills a large view gets fewer samples to a pixel, so that it still moves smoothly. */
  static MOST_SAMPLES = 900_000;
  static BLACK = [0, 0, 0];

  canvas = document.createElement("canvas");
  depth = new Float32Array(0);
  pixels = new Uint8ClampedArray(0);
  density = 1;
  left = 0;
  top = 0;
  width = 0;
  height = 0;

  /**
   * Paints faces onto a 2D context, with more samples than the screen has pixels, for smooth edges.
   *
   * @param {CanvasRenderingContext2D} context
   * @param {Pane} view
   * @param {Float64Array} screen four numbers for each point: x, y, nearness (0 behind the camera) and brightness
   * @param {Face[]} faces
   * @param {Record<string, Vector>} paints
   */
  draw(context, view, screen, faces, paints) {
    if (!this.frame(view, screen, clamp(2 * devicePixelRatio, 2, 3))) return;
    for (const face of faces) this.fill(screen, face[0] * 4, face[1] * 4, face[2] * 4, paints[face[3]]);
    this.copyTo(context);
  }

  /**
   * As `draw`, but coarse, soft and in one `#rrggbb` colour. The canvas's own blur is slow, and Safari has none.
   *
   * @param {CanvasRenderingContext2D} context
   * @param {Pane} view
   * @param {Float64Array} screen
   * @param {Face[]} faces
   * @param {{ colour: string, opacity: number, density: number }} ink
   */
  drawSilhouette(context, view, screen, faces, { colour, opacity, density }) {
    if (!this.frame(view, screen, density)) return;
    for (const face of faces) this.fill(screen, face[0] * 4, face[1] * 4, face[2] * 4, Raster.BLACK);
    const { width, height, depth, pixels } = this;
    const ink = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
    for (let pixel = width + 1; pixel < width * (height - 1) - 1; pixel++) {
      let covered = 0;
      for (const offset of around) covered += depth[pixel + offset] > 0 ? 1 : 0;
      pixels.set(ink, pixel * 4);
      pixels[pixel * 4 + 3] = (255 * opacity * covered) / around.length;
    }
    this.copyTo(context);
  }

  /**
   * Fits the buffers around the points, at this many samples to a CSS pixel each way. False if none is in view.
   *
   * @param {Pane} view
   * @param {Float64Array} screen
   * @param {number} wanted
   */
  frame(view, screen, wanted) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < screen.length; at += 4) {
      left = Math.min(left, screen[at]);
      right = Math.max(right, screen[at]);
      top = Math.min(top, screen[at + 1]);
      bottom = Math.max(bottom, screen[at + 1]);
    }
    const margin = 3 / wanted;
    this.left = Math.floor(Math.max(view.left, left) - margin);
    this.top = Math.floor(Math.max(0, top) - margin);
    const width = Math.min(view.left + view.width, right) + margin - this.left;
    const height = Math.min(view.height, bottom) + margin - this.top;
    this.density = Math.min(wanted, Math.sqrt(Raster.MOST_SAMPLES / Math.abs(width * height)));
    this.width = Math.ceil(width * this.density);
    this.height = Math.ceil(height * this.density);
    const inView = this.width > 0 && this.height > 0;
    if (inView) this.clear();
    return inView;
  }

  /** @param {CanvasRenderingContext2D} context */
  copyTo(context) {
    const { canvas, width, height, density } = this;
    Object.assign(canvas, { width, height });
    contextOf(canvas).putImageData(new ImageData(this.pixels.subarray(0, width * height * 4), width), 0, 0);
    context.drawImage(canvas, this.left, this.top, width / density, height / density);
  }

  clear() {
    const count = this.width * this.height;
    if (this.depth.length < count) {
      this.depth = new Float32Array(count * 2);
      this.pixels = new Uint8ClampedArray(count * 8);
    }
    this.depth.fill(0, 0, count);
    this.pixels.fill(0, 0, count * 4);
  }

  /** @type {(screen: Float64Array, a: number, b: number, c: number, paint: Vector) => void} */
  fill(screen, a, b, c, paint) {
    const { left, top, density, width, height, depth, pixels } = this;
    const ax = (screen[a] - left) * density,
      ay = (screen[a + 1] - top) * density;
    const bx = (screen[b] - left) * density,
      by = (screen[b + 1] - top) * density;
    const cx = (screen[c] - left) * density,
      cy = (screen[c + 1] - top) * density;
    const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    const facesAway = !(area < 0);
    if (facesAway || !screen[a + 2] || !screen[b + 2] || !screen[c + 2]) return;
    const fromX = Math.max(0, Math.ceil(Math.min(ax, bx, cx))),
      toX = Math.min(width - 1, Math.max(ax, bx, cx));
    const fromY = Math.max(0, Math.ceil(Math.min(ay, by, cy))),
      toY = Math.min(height - 1, Math.max(ay, by, cy));
    const stepB = (cy - ay) / area,
      stepC = (ay - by) / area;
    for (let y = fromY; y <= toY; y++) {
      // The shares of b and of c in each pixel of the row.
      let ofB = stepB * (fromX - ax) - ((cx - ax) * (y - ay)) / area;
      let ofC = stepC * (fromX - ax) + ((bx - ax) * (y - ay)) / area;
      for (let x = fromX; x <= toX; x++, ofB += stepB, ofC += stepC) {
        const ofA = 1 - ofB - ofC;
        if (ofA < -1e-6 || ofB < -1e-6 || ofC < -1e-6) continue;
        const pixel = y * width + x;
        const nearness = ofA * screen[a + 2] + ofB * screen[b + 2] + ofC * screen[c + 2];
        if (nearness <= depth[pixel]) continue;
        const light = ofA * screen[a + 3] + ofB * screen[b + 3] + ofC * screen[c + 3];
        depth[pixel] = nearness;
        pixels[pixel * 4] = paint[0] * light;
        pixels[pixel * 4 + 1] = paint[1] * light;
        pixels[pixel * 4 + 2] = paint[2] * light;
        pixels[pixel * 4 + 3] = 255;
      }
    }
  }
}
