// The 3D view: the floor, the shadow and the lit figure.

class Stage {
  static FLOOR_RADIUS = 2.6;
  static TILE = 0.5;

  camera = new Camera();
  figure = new Raster();
  shadow = new Raster();
  showsBoard = true;

  constructor(canvas, joints) {
    this.canvas = canvas;
    this.model = new Model(joints);
    this.bodyOnly = this.model.faces.slice(0, this.model.bodyFaces);
    const count = this.model.points.length;
    this.positions = new Float64Array(count * 3);
    this.normals = new Float64Array(count * 3);
    this.screen = new Float64Array(count * 4);
  }

  /** The shirt takes the paint of the clip's kind, as far as the clip's weight. */
  draw({ world, travel }, clipKind, weight) {
    const context = freshContext(this.canvas);
    const view = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    const faces = this.showsBoard ? this.model.faces : this.bodyOnly;
    this.camera.aim(world[0].at, world[1].at, view);
    this.placePoints(world);
    this.drawFloor(context, travel);
    this.drawShadow(context, view, faces);
    this.lightPoints(faces);
    const shirt = plus(times(PAINT.shirt, 1 - weight), times(PAINT[clipKind] ?? PAINT.shirt, weight));
    this.figure.draw(context, view, this.screen, faces, { ...PAINT, shirt });
  }

  placePoints(world) {
    const axes = world.map(({ turn, at }) => [rotate(turn, X), rotate(turn, Y), rotate(turn, Z), at]);
    this.model.points.forEach(({ slot, at }, index) => {
      const frame = axes[slot];
      for (let axis = 0; axis < 3; axis++) {
        this.positions[index * 3 + axis] =
          frame[0][axis] * at[0] + frame[1][axis] * at[1] + frame[2][axis] * at[2] + frame[3][axis];
      }
    });
  }

  /** A disc whose grid slides by as he rides, and fades towards the rim. */
  drawFloor(context, travel) {
    const { FLOOR_RADIUS: radius, TILE: tile } = Stage;
    const onFloor = (x, z) => this.camera.project(x, 0, z, [], 0);
    const trace = (points) => {
      if (points.some((point) => !point[2])) return;
      points.forEach(([x, y], index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
    };
    const [ground, grid] = [themeColour("ground"), themeColour("grid")];
    const reach = Math.ceil(radius / tile) + 1;
    context.strokeStyle = grid;
    context.globalAlpha = 0.4;
    context.beginPath();
    for (let line = -reach; line <= reach; line++) {
      const [x, z] = [line * tile - (travel[0] % tile), line * tile - (travel[2] % tile)];
      trace([onFloor(x, -radius), onFloor(x, radius)]);
      trace([onFloor(-radius, z), onFloor(radius, z)]);
    }
    context.stroke();

    context.save();
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = ground;
    context.fillRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
    const along = (direction, distance) => onFloor(direction[0] * distance, direction[2] * distance);
    const { right } = this.camera;
    const away = cross(Y, right);
    const [middle, side, far] = [onFloor(0, 0), along(right, radius), along(away, radius)];
    context.translate(middle[0], middle[1]);
    context.scale(Math.max(1, Math.abs(side[0] - middle[0])), Math.max(1, Math.abs(far[1] - middle[1])));
    const fade = context.createRadialGradient(0, 0, 0, 0, 0, 1);
    [1, 0.95, 0.7, 0.28, 0].forEach((alpha, stop) => fade.addColorStop(stop / 4, `rgb(0 0 0 / ${alpha})`));
    context.fillStyle = fade;
    context.globalCompositeOperation = "destination-in";
    context.fillRect(-1, -1, 2, 2);
    context.restore();
    context.globalAlpha = 1;
  }

  /** The figure flattened onto the floor, away from the lamp. */
  drawShadow(context, view, faces) {
    const { positions, screen, camera } = this;
    const slant = plus(times(camera.right, 0.36), times(cross(Y, camera.right), 0.3));
    for (let index = 0; index * 3 < positions.length; index++) {
      const height = Math.max(0, positions[index * 3 + 1]);
      camera.project(
        positions[index * 3] + slant[0] * height,
        0,
        positions[index * 3 + 2] + slant[2] * height,
        screen,
        index * 4,
      );
    }
    this.shadow.drawSilhouette(context, view, screen, faces, themeColour("shadow"), 0.3);
  }

  /** A lamp above and to the left of the camera, light from the sky, and a rim that lifts him off a dark page. */
  lightPoints(faces) {
    const { positions: p, normals, screen, camera } = this;
    normals.fill(0);
    for (const face of faces) {
      const a = face[0] * 3,
        b = face[1] * 3,
        c = face[2] * 3;
      const ux = p[b] - p[a],
        uy = p[b + 1] - p[a + 1],
        uz = p[b + 2] - p[a + 2];
      const vx = p[c] - p[a],
        vy = p[c + 1] - p[a + 1],
        vz = p[c + 2] - p[a + 2];
      for (let corner = 0; corner < 3; corner++) {
        const at = face[corner] * 3;
        normals[at] += uy * vz - uz * vy;
        normals[at + 1] += uz * vx - ux * vz;
        normals[at + 2] += ux * vy - uy * vx;
      }
    }
    const lamp = unit(plus(plus(times(camera.right, -0.6), times(camera.up, 0.6)), times(camera.back, 0.7)));
    for (let index = 0; index * 3 < p.length; index++) {
      const x = normals[index * 3],
        y = normals[index * 3 + 1],
        z = normals[index * 3 + 2];
      const length = Math.sqrt(x * x + y * y + z * z) || 1;
      const lit = Math.max(0, (x * lamp[0] + y * lamp[1] + z * lamp[2]) / length);
      const rim = 1 - Math.abs(x * camera.back[0] + y * camera.back[1] + z * camera.back[2]) / length;
      camera.project(p[index * 3], p[index * 3 + 1], p[index * 3 + 2], screen, index * 4);
      screen[index * 4 + 3] = 0.56 + (0.07 * y) / length + 0.47 * lit + 0.22 * rim * rim * rim;
    }
  }
}
