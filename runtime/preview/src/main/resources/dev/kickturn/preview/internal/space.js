// Vectors are [x, y, z] and rotations [x, y, z, w]. A placing is {turn, at}: a rotation, then a move.

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const plus = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const times = (a, k) => [a[0] * k, a[1] * k, a[2] * k];
const minus = (a, b) => plus(a, times(b, -1));
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const unit = (a) => times(a, 1 / Math.hypot(...a));

function rotate(turn, vector) {
  const twice = times(cross(turn, vector), 2);
  return plus(plus(vector, times(twice, turn[3])), cross(turn, twice));
}

/** From a rotation and a position in seven numbers. As in the runtime, a rotation of no length is no turn. */
function placing([x, y, z, w, ...at]) {
  const length = Math.hypot(x, y, z, w);
  return { turn: length > 0 ? [x / length, y / length, z / length, w / length] : [0, 0, 0, 1], at };
}

const place = (parent, point) => plus(parent.at, rotate(parent.turn, point));

function compose(parent, child) {
  const [a, b] = [parent.turn, child.turn];
  const axis = plus(plus(times(b, a[3]), times(a, b[3])), cross(a, b));
  return { turn: [...axis, a[3] * b[3] - dot(a, b)], at: place(parent, child.at) };
}

function invert({ turn, at }) {
  const back = [...times(turn, -1), turn[3]];
  return { turn: back, at: rotate(back, times(at, -1)) };
}

/** Each joint in the world, from each in its parent's frame. */
function worldPlacings(joints, locals) {
  const world = [];
  joints.forEach(({ parent }, index) => {
    world.push(parent < 0 ? locals[index] : compose(world[parent], locals[index]));
  });
  return world;
}
