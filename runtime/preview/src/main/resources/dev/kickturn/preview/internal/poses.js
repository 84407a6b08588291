// Unpacks the poses that PoseStream.java packed, which describes the format.

class Poses {
  static UNITS = 10000;

  static async unpack(base64, frames, joints) {
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Poses(new Uint8Array(await new Response(stream).arrayBuffer()), frames, joints);
  }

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
    Object.assign(this, { frames, joints, width, numbers });
  }

  clipTime(frame) {
    return this.numbers[frame * this.width];
  }

  weight(frame) {
    return this.numbers[frame * this.width + 1];
  }

  /**
   * The joints and, last, the board, in a world that moves along the ground with the skater.
   * `travel` is how far that world has come.
   */
  at(frame) {
    const local = (slot) => {
      const start = frame * this.width + 2 + 7 * slot;
      return placing(this.numbers.subarray(start, start + 7));
    };
    const locals = this.joints.map((joint, slot) => local(slot));
    const [x, y, z] = locals[0].at;
    locals[0].at = [0, y, 0];
    const world = worldPlacings(this.joints, locals);
    world.push(compose(world[0], local(this.joints.length)));
    return { world, travel: [x, 0, z] };
  }
}
