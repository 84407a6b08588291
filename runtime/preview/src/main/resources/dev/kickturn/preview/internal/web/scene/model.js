// The shapes of the skater and the board. The skater is modelled in the bind pose, in metres: he stands on y = 0
// and faces +Z, with his left at +X. Every shape is a tube through rings, and each ring follows one joint.

import {
  X,
  Y,
  Z,
  between,
  cross,
  invert,
  minus,
  place,
  placing,
  plus,
  rotate,
  times,
  unit,
  worldPlacings,
} from "kickturn/scene/space.js";

/** @import { Joint, Vector } from "kickturn/data.js" */
/** @typedef {[number, number, number, string]} Face Three indices of points, anticlockwise from outside, and a paint. */
/** @typedef {{ bone: string, centre: Vector, u: Vector, v: Vector }} Ring */

/** @type {Record<string, Vector>} */
export const PAINT = {
  skin: [226, 178, 146],
  shirt: [122, 142, 178],
  trousers: [78, 94, 138],
  shoe: [240, 240, 244],
  sole: [196, 132, 78],
  cap: [28, 166, 148],
  eye: [40, 36, 44],
  grip: [44, 45, 54],
  deck: [32, 186, 164],
  truck: [176, 182, 194],
  wheel: [250, 240, 208],
  replacement: [248, 118, 50],
  played: [150, 108, 244],
};

export class Model {
  static SIDES = 18;

  /**
   * Each in the frame of the joint or board that it follows.
   *
   * @type {{ slot: number, at: Vector }[]}
   */
  points = [];
  /** @type {Face[]} */
  faces = [];

  /** @param {Joint[]} joints */
  constructor(joints) {
    const bind = [...worldPlacings(joints), placing([0, 0, 0, 1, 0, 0, 0])];
    const names = [...joints.map((joint) => joint.name), "Board"];
    this.bones = Object.fromEntries(
      names.map((name, slot) => [name, { slot, at: bind[slot].at, back: invert(bind[slot]) }]),
    );
    this.trunk();
    this.head();
    for (const side of ["Left", "Right"]) {
      this.arm(side);
      this.leg(side);
    }
    this.bodyFaces = this.faces.length;
    this.board();
  }

  trunk() {
    /** @type {(bone: string, y: number, z: number, wide: number, deep: number) => Ring} */
    const ring = (bone, y, z, wide, deep) => ({ bone, centre: [0, y, z], u: times(Z, deep), v: times(X, wide) });
    this.tube(
      "trousers",
      [
        ring("Hips", 0.83, 0.02, 0.05, 0.05),
        ring("Hips", 0.86, 0.015, 0.13, 0.095),
        ring("Hips", 0.93, 0.01, 0.168, 0.112),
        ring("Hips", 1.0, 0.015, 0.145, 0.098),
      ],
      0.85,
    );
    this.tube(
      "shirt",
      [
        ring("Hips", 0.965, 0.015, 0.15, 0.1),
        ring("Hips", 0.965, 0.015, 0.178, 0.124),
        ring("Hips", 0.98, 0.015, 0.176, 0.123),
        ring("Spine1", 1.09, 0.025, 0.16, 0.113),
        ring("Spine2", 1.2, 0.03, 0.162, 0.118),
        ring("Spine3", 1.33, 0.022, 0.178, 0.126),
        ring("Spine3", 1.42, 0.012, 0.186, 0.116),
        ring("Spine3", 1.495, 0.004, 0.168, 0.088),
        ring("Spine3", 1.545, 0.008, 0.068, 0.062),
      ],
      0.85,
    );
    this.limb("skin", "Neck", this.at("Neck"), this.at("Head"), [0.058, 0.05]);
  }

  head() {
    /** @type {(x: number, y: number, z: number) => Vector} */
    const from = (x, y, z) => plus(this.at("Head"), [x, y, z]);
    this.ball("skin", "Head", from(0, 0.055, 0.018), [0.092, 0.114, 0.1]);
    this.ball("skin", "Head", from(0, 0.035, 0.113), [0.013, 0.02, 0.016]);
    this.ball("cap", "Head", from(0, 0.092, 0.014), [0.097, 0.086, 0.107], 0.5);
    this.ball("cap", "Head", from(0, 0.1, 0.105), [0.084, 0.013, 0.092]);
    for (const sign of [-1, 1]) {
      this.ball("eye", "Head", from(0.034 * sign, 0.062, 0.106), [0.009, 0.011, 0.008]);
      this.ball("skin", "Head", from(0.09 * sign, 0.052, 0.01), [0.01, 0.024, 0.016]);
    }
  }

  /** @param {string} side */
  arm(side) {
    const [collar, shoulder, elbow, wrist] = ["Shoulder", "Arm", "ForeArm", "Hand"].map((name) => this.at(side + name));
    this.limb("shirt", side + "Shoulder", between(collar, shoulder, 0.8), shoulder, [0.055, 0.06]);
    this.limb("shirt", side + "Arm", shoulder, between(shoulder, elbow, 0.5), [0.062, 0.06, 0.056], 0.15);
    this.limb("skin", side + "Arm", between(shoulder, elbow, 0.3), elbow, [0.046, 0.046, 0.039]);
    this.limb("skin", side + "ForeArm", elbow, wrist, [0.039, 0.042, 0.033, 0.026]);
    const hand = invert(this.bones[side + "Hand"].back);
    /** @type {(x: number, y: number) => Vector} */
    const along = (x, y) => place(hand, [x, y, 0]);
    const palm = [
      [-0.01, 0.022, 0.02],
      [0.04, 0.041, 0.022],
      [0.1, 0.043, 0.018],
      [0.135, 0.033, 0.013],
      [0.15, 0.016, 0.006],
    ];
    this.tube(
      "skin",
      palm.map(([x, wide, thick]) => ({
        bone: side + "Hand",
        centre: along(x, 0),
        u: rotate(hand.turn, times(Y, wide)),
        v: rotate(hand.turn, times(Z, thick)),
      })),
    );
  }

  /** @param {string} side */
  leg(side) {
    const [hip, knee, ankle] = ["UpLeg", "Leg", "Foot"].map((name) => this.at(side + name));
    this.limb("trousers", side + "UpLeg", hip, knee, [0.086, 0.09, 0.081, 0.071]);
    this.limb("trousers", side + "Leg", knee, plus(ankle, [0, 0.025, 0]), [0.071, 0.07, 0.063, 0.058], 0.3);
    // Along the foot from the ankle: half the width, and the height.
    const last = [
      [-0.072, 0.022, 0.06],
      [-0.058, 0.042, 0.1],
      [0.02, 0.048, 0.115],
      [0.09, 0.053, 0.075],
      [0.165, 0.048, 0.056],
      [0.198, 0.026, 0.038],
    ];
    /** @type {(z: number, wide: number, high: number) => Ring} */
    const ring = (z, wide, high) => ({
      bone: side + "Foot",
      centre: plus(ankle, [0, high / 2 - 0.09, z]),
      u: times(X, wide),
      v: times(Y, high / 2),
    });
    this.tube(
      "shoe",
      last.map(([z, wide, high]) => ring(z, wide, high)),
      0.65,
    );
    this.tube(
      "sole",
      last.map(([z, wide]) => ring(z * 1.03, wide + 0.004, 0.02)),
      0.35,
    );
  }

  /** In the board's own frame: X across, Y up, Z along, with the ground 0.087 below. */
  board() {
    const stations = [0.4, 0.396, 0.385, 0.365, 0.335, 0.3, 0.27, 0.24, 0.12];
    /** @type {(y: number, inset: number, thick: number) => Ring[]} */
    const deck = (y, inset, thick) =>
      [...stations.map((z) => -z), ...[...stations].reverse()].map((z) => {
        const rounding = Math.max(0, Math.abs(z) - 0.29) / 0.112;
        const kick = Math.max(0, Math.abs(z) - 0.24) ** 1.5 * 0.75;
        const wide = 0.105 * Math.sqrt(1 - rounding ** 2) - inset;
        return { bone: "Board", centre: [0, y + kick, z * (1 - inset * 2.5)], u: times(X, wide), v: times(Y, thick) };
      });
    this.tube("deck", deck(0.002, 0, 0.008), 0.3);
    this.tube("grip", deck(0.01, 0.005, 0.004), 0.3);
    this.ball("wheel", "Board", [0, 0.026, 0.305], [0.03, 0.008, 0.014]); // Tells the nose from the tail.
    for (const z of [-0.18, 0.18]) {
      this.limb("truck", "Board", [0, -0.012, z * 0.92], [0, -0.05, z], [0.024, 0.017], 0.3);
      this.limb("truck", "Board", [-0.07, -0.058, z], [0.07, -0.058, z], [0.009, 0.016, 0.009]);
      for (const x of [-0.086, 0.086]) {
        this.limb("wheel", "Board", [x - 0.011, -0.058, z], [x + 0.011, -0.058, z], [0.029, 0.029], 0.25);
      }
    }
  }

  /** @param {string} bone */
  at(bone) {
    return this.bones[bone].at;
  }

  /**
   * Round, with radii evenly spaced from start to end, and ends that bulge by a share of their radius.
   *
   * @param {string} paint
   * @param {string} bone
   * @param {Vector} start
   * @param {Vector} end
   * @param {number[]} radii
   */
  limb(paint, bone, start, end, radii, bulge = 1) {
    const along = unit(minus(end, start));
    const u = unit(cross(along, Math.abs(along[2]) < 0.9 ? Z : X));
    const v = cross(along, u);
    /** @type {(centre: Vector, radius: number) => Ring} */
    const ring = (centre, radius) => ({ bone, centre, u: times(u, radius), v: times(v, radius) });
    /** @type {(centre: Vector, radius: number, angle: number) => Ring} */
    const dome = (centre, radius, angle) =>
      ring(plus(centre, times(along, radius * bulge * Math.sin(angle))), radius * Math.cos(angle));
    this.tube(paint, [
      ...[-1.3, -0.9, -0.45].map((angle) => dome(start, radii[0], angle)),
      ...radii.map((radius, index) => ring(plus(start, times(minus(end, start), index / (radii.length - 1))), radius)),
      ...[0.45, 0.9, 1.3].map((angle) => dome(end, radii[radii.length - 1], angle)),
    ]);
  }

  /**
   * An ellipsoid, or with `from` = 0.5 its upper half.
   *
   * @param {string} paint
   * @param {string} bone
   * @param {Vector} centre
   * @param {Vector} radii
   */
  ball(paint, bone, centre, [wide, high, deep], from = 0) {
    this.tube(
      paint,
      Array.from({ length: 11 }, (_, index) => {
        const angle = (from + ((1 - from) * index) / 10 - 0.5) * 3;
        const girth = Math.cos(angle);
        return {
          bone,
          centre: plus(centre, times(Y, high * Math.sin(angle))),
          u: times(Z, deep * girth),
          v: times(X, wide * girth),
        };
      }),
    );
  }

  /**
   * Closed at both ends. The rings advance along u × v, and a roundness below 1 makes them squarer.
   *
   * @param {string} paint
   * @param {Ring[]} rings
   */
  tube(paint, rings, roundness = 1) {
    /** @type {(bone: string, point: Vector) => number} */
    const add = (bone, point) => {
      const { slot, back } = this.bones[bone];
      return this.points.push({ slot, at: place(back, point) }) - 1;
    };
    /** @type {(value: number) => number} */
    const shape = (value) => Math.sign(value) * Math.abs(value) ** roundness;
    const loops = rings.map(({ bone, centre, u, v }) =>
      Array.from({ length: Model.SIDES }, (_, side) => {
        const angle = (2 * Math.PI * side) / Model.SIDES;
        return add(bone, plus(centre, plus(times(u, shape(Math.cos(angle))), times(v, shape(Math.sin(angle))))));
      }),
    );
    const [first, last] = [rings[0], rings[rings.length - 1]].map(({ bone, centre }) => add(bone, centre));
    for (let side = 0; side < Model.SIDES; side++) {
      const next = (side + 1) % Model.SIDES;
      this.faces.push(
        [first, loops[0][next], loops[0][side], paint],
        [last, loops[loops.length - 1][side], loops[loops.length - 1][next], paint],
      );
      for (let index = 1; index < loops.length; index++) {
        const [near, far] = [loops[index - 1], loops[index]];
        this.faces.push([near[side], near[next], far[next], paint], [near[side], far[next], far[side], paint]);
      }
    }
  }
}
