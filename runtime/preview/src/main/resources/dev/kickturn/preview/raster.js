// Fills shaded triangles with a depth for every pixel, so limbs that cross or touch are always in the right order.
// It needs no WebGL, which remote desktops and headless browsers often lack.

class Raster {
  canvas = document.createElement("canvas");
  depth = new Float32Array(0);

  /**
   * Paints faces onto a 2D context.
   *
   * @param view the part of the context that can be seen, as {width, height}
   * @param screen four numbers for each point: x, y, nearness (0 behind the camera) and brightness
   * @param density samples for each CSS pixel, each way
   */
  draw(context, view, screen, faces, paints, density) {
    let [left, top, right, bottom] = [view.width, view.height, 0, 0];
    for (let at = 0; at < screen.length; at += 4) {
      left = Math.min(left, screen[at]);
      right = Math.max(right, screen[at]);
      top = Math.min(top, screen[at + 1]);
      bottom = Math.max(bottom, screen[at + 1]);
    }
    this.left = Math.floor(Math.max(0, left - 2 / density));
    this.top = Math.floor(Math.max(0, top - 2 / density));
    this.width = Math.ceil((Math.min(view.width, right) - this.left) * density) + 2;
    this.height = Math.ceil((Math.min(view.height, bottom) - this.top) * density) + 2;
    if (!(this.width > 2 && this.height > 2)) return;
    const { canvas, width, height } = this;
    this.density = density;
    this.clear();
    for (const face of faces) this.fill(screen, face[0] * 4, face[1] * 4, face[2] * 4, paints[face[3]]);
    Object.assign(canvas, { width, height });
    canvas.getContext("2d").putImageData(new ImageData(this.pixels.subarray(0, width * height * 4), width), 0, 0);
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
