// A plugin's pictures, decoded and tinted, and gradients between four corners.

import { contextOf, element } from "kickturn/dom.js";

/** @import { HudShape } from "kickturn/data.js" */

export class Pictures {
  /** @type {Map<string, { file: string, image: ImageBitmap | null }>} */
  decoded = new Map();
  scratch = element("canvas", {});

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {HudShape} shape
   * @param {string | undefined} file in Base64
   */
  draw(context, { plugin, content, colours: [tint], uv, box: [x, y, width, height] }, file) {
    const image = file && this.imageOf(`${plugin}/${content}`, file);
    if (!image) return;
    const [u0 = 0, v0 = 0, u1 = 1, v1 = 1] = uv;
    context.globalAlpha = parseInt(tint.slice(7), 16) / 255;
    const source = tint.startsWith("#ffffff") ? image : this.tinted(image, tint.slice(0, 7));
    const [across, down] = [image.width, image.height];
    context.drawImage(source, u0 * across, v0 * down, (u1 - u0) * across, (v1 - v0) * down, x, y, width, height);
  }

  /**
   * Four pixels, stretched from the middle of one to the middle of the next.
   *
   * @param {CanvasRenderingContext2D} context
   * @param {HudShape} shape
   */
  drawGradient(context, { colours, box: [x, y, width, height] }) {
    const corners = this.freshScratch(2, 2);
    [0, 1, 3, 2].forEach((corner, pixel) => {
      corners.fillStyle = colours[corner];
      corners.fillRect(pixel % 2, pixel >> 1, 1, 1);
    });
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.drawImage(this.scratch, x - width / 2, y - height / 2, 2 * width, 2 * height);
  }

  /** @type {(name: string, file: string) => ImageBitmap | null} */
  imageOf(name, file) {
    const known = this.decoded.get(name);
    if (known?.file === file) return known.image;
    /** @type {{ file: string, image: ImageBitmap | null }} */
    const entry = { file, image: null };
    this.decoded.set(name, entry);
    createImageBitmap(new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))])).then(
      (image) => ((entry.image = image), this.redraw()),
      () => console.warn(`The browser cannot decode ${name}`),
    );
    return null;
  }

  /** @type {(image: ImageBitmap, colour: string) => HTMLCanvasElement} */
  tinted(image, colour) {
    const context = this.freshScratch(image.width, image.height);
    context.drawImage(image, 0, 0);
    Object.assign(context, { globalCompositeOperation: "multiply", fillStyle: colour });
    context.fillRect(0, 0, image.width, image.height);
    context.globalCompositeOperation = "destination-in";
    context.drawImage(image, 0, 0);
    return this.scratch;
  }

  /** @type {(width: number, height: number) => CanvasRenderingContext2D} */
  freshScratch(width, height) {
    return contextOf(Object.assign(this.scratch, { width, height }));
  }
}
