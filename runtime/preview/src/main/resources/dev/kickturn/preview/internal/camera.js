// A camera that circles the skater. He rides along +Z, and his chest is towards +X.

class Camera {
  /** Around him and above the ground, in radians. */
  static ANGLES = { home: [1.1, 0.24], side: [Math.PI / 2, 0.06], front: [0, 0.06], top: [Math.PI / 2, 1.5] };
  static DISTANCE = 7;
  static NEAREST = 0.3;

  constructor() {
    this.look("home");
  }

  look(angle) {
    [this.yaw, this.pitch] = Camera.ANGLES[angle];
    this.zoom = 1;
  }

  turn(yaw, pitch) {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, 0, 1.5);
  }

  magnify(factor) {
    this.zoom = clamp(this.zoom * factor, 0.3, 3);
  }

  /** Keeps the ground and the hips in view: it rises with part of a jump, and follows hips that stray. */
  aim(placement, hips, view) {
    const rest = [0, 0.97 + 0.6 * Math.max(0, placement[1] - 1.05), 0];
    const stray = minus(hips, rest);
    this.target = plus(rest, times(stray, Math.max(0, 1 - 0.7 / Math.hypot(...stray))));
    const flat = Math.cos(this.pitch);
    this.back = [Math.sin(this.yaw) * flat, Math.sin(this.pitch), Math.cos(this.yaw) * flat];
    this.right = unit(cross(Y, this.back));
    this.up = cross(this.back, this.right);
    this.focal = (Math.min(view.height, view.width * 1.1) / 2.9) * Camera.DISTANCE * this.zoom;
    this.centre = [view.width / 2, view.height / 2];
  }

  /** Writes a point's x and y on the screen and its nearness, which is 0 behind the camera. */
  project(x, y, z, out, at) {
    const { target, right, up, back } = this;
    const dx = x - target[0],
      dy = y - target[1],
      dz = z - target[2];
    const distance = Camera.DISTANCE - (dx * back[0] + dy * back[1] + dz * back[2]);
    const nearness = distance > Camera.NEAREST ? 1 / distance : 0;
    out[at] = this.centre[0] + (dx * right[0] + dz * right[2]) * this.focal * nearness;
    out[at + 1] = this.centre[1] - (dx * up[0] + dy * up[1] + dz * up[2]) * this.focal * nearness;
    out[at + 2] = nearness;
    return out;
  }
}
