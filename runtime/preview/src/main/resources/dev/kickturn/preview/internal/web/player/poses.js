// Unpacks the poses that PoseStream.java packed, which describes the format.

import { poseOf } from "kickturn/scene/space.js";

/** @import { Joint } from "kickturn/data.js" */

/** @param {string} base64 */
export function inflated(base64) {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
}

export class Poses {
  static UNITS = 10000;

  /**
   * @param {Uint8Array} bytes
   * @param {number} frames
   * @param {Joint[]} joints
   */
  constructor(bytes, frames, joints) {
    const width = 2 + 7 * (joints.length + 1);
    const numbers = new Float32Array(frames * width);
    const sums = new Float64Array(width);
    for (let read = 0, written = 0; written < numbers.length;) {
      for (let channel = 0; channel < width; channel++) {
        if (bytes[read] === 0) {
          read++;
        } else {
          // Arithmetic, since JavaScript's bit operators stop at 32 bits.
          let zigzag = 0;
          for (let scale = 1, more = true; more; scale *= 128) {
            more = bytes[read] >= 128;
            zigzag += (bytes[read++] & 127) * scale;
          }
          sums[channel] += zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
        }
        numbers[written++] = sums[channel] / Poses.UNITS;
      }
    }
    this.joints = joints;
    this.width = width;
    this.numbers = numbers;
  }

  /** @param {number} frame */
  clipTime(frame) {
    return this.numbers[frame * this.width];
  }

  /** @param {number} frame */
  weight(frame) {
    return this.numbers[frame * this.width + 1];
  }

  /** @param {number} frame */
  at(frame) {
    return poseOf(this.joints, this.numbers.subarray(frame * this.width, (frame + 1) * this.width));
  }
}
