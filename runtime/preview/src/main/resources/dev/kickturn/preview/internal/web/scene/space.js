// Vectors are [x, y, z] and rotations [x, y, z, w].

/** @import { Joint, Placing, Pose, Vector } from "kickturn/data.js" */

export const X = [1, 0, 0];
export const Y = [0, 1, 0];
export const Z = [0, 0, 1];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
/** @type {(a: Vector, b: Vector) => Vector} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
/** @type {(a: Vector, factor: number) => Vector} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => plus(a, times(b, -1));
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vector) => Vector} */
export const unit = (a) => times(a, 1 / Math.hypot(...a));
/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const between = (a, b, share) => plus(a, times(minus(b, a), share));

/** @type {(turn: number[], vector: Vector) => Vector} */
export function rotate(turn, vector) {
  const twice = times(cross(turn, vector), 2);
  return plus(plus(vector, times(twice, turn[3])), cross(turn, twice));
}

/**
 * From a rotation and a position in seven numbers. As in the runtime, a rotation of no length is no turn.
 *
 * @param {Iterable<number>} numbers
 * @returns {Placing}
 */
export function placing(numbers) {
  const [x, y, z, w, ...at] = numbers;
  const length = Math.hypot(x, y, z, w);
  return { turn: length > 0 ? [x / length, y / length, z / length, w / length] : [0, 0, 0, 1], at };
}

/** @type {(parent: Placing, point: Vector) => Vector} */
export const place = (parent, point) => plus(parent.at, rotate(parent.turn, point));

/** @type {(parent: Placing, child: Placing) => Placing} */
export function compose(parent, child) {
  const [a, b] = [parent.turn, child.turn];
  const axis = plus(plus(times(b, a[3]), times(a, b[3])), cross(a, b));
  return { turn: [...axis, a[3] * b[3] - dot(a, b)], at: place(parent, child.at) };
}

/** @type {(it: Placing) => Placing} */
export function invert({ turn, at }) {
  const back = [...times(turn, -1), turn[3]];
  return { turn: back, at: rotate(back, times(at, -1)) };
}

/**
 * Each joint in the world, from each in its parent's frame.
 *
 * @param {Joint[]} joints
 */
export function worldPlacings(joints, locals = joints.map((joint) => placing(joint.rest))) {
  /** @type {Placing[]} */
  const world = [];
  joints.forEach(({ parent }, index) => {
    world.push(parent < 0 ? locals[index] : compose(world[parent], locals[index]));
  });
  return world;
}

/**
 * Reads one frame's numbers, in the order that PoseStream.java gives.
 *
 * @param {Joint[]} joints
 * @param {number[] | Float32Array} numbers
 * @returns {Pose}
 */
export function poseOf(joints, numbers) {
  /** @param {number} slot */
  const local = (slot) => placing(numbers.slice(2 + 7 * slot, 9 + 7 * slot));
  const locals = joints.map((_, slot) => local(slot));
  const [x, y, z] = locals[0].at;
  locals[0].at = [0, y, 0];
  const world = worldPlacings(joints, locals);
  world.push(compose(world[0], local(joints.length)));
  return { locals, world, travel: [x, 0, z] };
}
