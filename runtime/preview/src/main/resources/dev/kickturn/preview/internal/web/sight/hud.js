// What plugins draw over the game. The game's fonts and pictures are not public, so others stand in for them.

import { Pictures } from "kickturn/sight/pictures.js";

/** @import { HudShape, Pose, Sights } from "kickturn/data.js" */
/** @import { Bones } from "kickturn/scene/bones.js" */
/** @import { Lens, Pane } from "kickturn/scene/lens.js" */

const DOT_SPACING = 7;

/** The joint for each of the game's parts of the body. A side's name goes before both. */
const PARTS = new Map(
  Object.entries({
    head: "Head",
    neck: "Neck",
    "upper chest": "Spine3",
    chest: "Spine2",
    "lower back": "Spine",
    spine: "Spine1",
    pelvis: "Hips",
    hand: "Hand",
    forearm: "ForeArm",
    "upper arm": "Arm",
    collarbone: "Shoulder",
    thigh: "UpLeg",
    shin: "Leg",
    foot: "Foot",
    toes: "Foot",
  }),
);

/**
 * Where the game's window lies in a pane, whole and in its middle.
 *
 * @param {Pane} pane
 * @param {{ width: number, height: number }} size
 */
export function windowIn(pane, { width, height }) {
  const scale = Math.min(pane.width / width, pane.height / height);
  return { scale, left: (pane.width - width * scale) / 2, top: (pane.height - height * scale) / 2 };
}

export class Hud {
  /**
   * @param {Bones} bones
   * @param {() => void} redraw is called when a picture has been decoded
   */
  constructor(bones, redraw) {
    this.bones = bones;
    this.pictures = new Pictures(redraw);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @param {Sights} sights
   * @param {Pose} pose
   */
  draw(context, lens, sights, pose) {
    const { scale, left, top } = windowIn(lens.pane, sights.hud);
    /** A place in the window's pixels, with the pixels that a metre takes there. */
    const see = (/** @type {number[]} */ place) => {
      const [x, y, nearness] = lens.see(place);
      return [(x - left) / scale, (y - top) / scale, (lens.focal * nearness) / scale];
    };
    for (const given of sights.hud.shapes) {
      const places = given.kind === "skeleton" ? this.boneOf(given.content, pose) : given.places;
      const seen = places.map(see);
      if (seen.some((it) => !it[2])) continue;
      context.save();
      context.transform(scale, 0, 0, scale, left, top);
      if (given.clip) context.clip(pathOf(given.clip, 0));
      context.fillStyle = context.strokeStyle = given.colours[0];
      this.drawShape(context, seen.length ? movedTo(given, seen) : given, sights);
      context.restore();
    }
  }

  /**
   * @param {string} part such as `Left upper arm`
   * @param {Pose} pose
   */
  boneOf(part, pose) {
    const [, side = "", rest = ""] = part.match(/^(?:(Left|Right) )?(.*)/) ?? [];
    const name = side + PARTS.get(rest.toLowerCase());
    return this.bones.line(
      pose,
      this.bones.joints.findIndex((joint) => joint.name === name),
    );
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {HudShape} shape
   * @param {Sights} sights
   */
  drawShape(context, shape, sights) {
    const [x, y, width, height] = shape.box;
    const path = new Path2D();
    context.lineWidth = shape.size;
    switch (shape.kind.replace("world_", "")) {
      case "text":
        return drawText(context, shape);
      case "image":
        context.clip(pathOf(shape.box, shape.rounding));
        return this.pictures.draw(context, shape, sights[`picture:${shape.plugin}/${shape.content}`]);
      case "gradient":
        return this.pictures.drawGradient(context, shape);
      case "game_image":
        context.globalAlpha = 0.6;
        context.fill(pathOf(shape.box, Math.min(width, height) / 6));
        return;
      case "halftone":
        for (let dx = 0; dx < width; dx += DOT_SPACING) {
          for (let dy = 0; dy < height; dy += DOT_SPACING) path.rect(x + dx + 2, y + dy + 2, 3, 3);
        }
        break;
      case "circle":
        context.lineWidth = shape.thickness;
        path.arc(shape.points[0][0], shape.points[0][1], shape.size, 0, 2 * Math.PI);
        break;
      case "skeleton":
        context.lineCap = "round";
      // falls through
      case "line":
      case "poly":
        for (const point of shape.points) path.lineTo(point[0], point[1]);
        if (shape.kind === "poly") path.closePath();
        break;
      default:
        path.addPath(pathOf(shape.box, shape.rounding));
    }
    if (shape.filled) context.fill(path);
    else context.stroke(path);
  }
}

/** @type {(box: number[], rounding: number) => Path2D} */
function pathOf([x, y, width, height], rounding) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, rounding);
  return path;
}

/**
 * A shape in the world, as this page's camera sees it.
 *
 * @type {(shape: HudShape, seen: number[][]) => HudShape}
 */
function movedTo(shape, seen) {
  const [x, y, pixelsAMetre] = seen[0];
  const size = shape.metres * pixelsAMetre;
  const width = (size * shape.box[2]) / shape.box[3];
  switch (shape.kind) {
    case "world_circle":
      return { ...shape, points: seen, size };
    case "world_image":
      return { ...shape, box: [x - width / 2, y - size / 2, width, size] };
    case "skeleton":
      return { ...shape, points: seen, size: 0.05 * pixelsAMetre, filled: false };
    default:
      return { ...shape, points: seen };
  }
}

/**
 * A line is never wider than the host has measured it, so a layout that was built on that holds.
 *
 * @type {(context: CanvasRenderingContext2D, shape: HudShape) => void}
 */
function drawText(context, { content, points: [[x, y]], size, anchor, wrap, font, shadow }) {
  context.font = `${font === "body" ? 400 : 700} ${0.88 * size}px system-ui, "Segoe UI", sans-serif`;
  context.textAlign = anchor === 0 ? "left" : anchor === 1 ? "right" : "center";
  context.textBaseline = "middle";
  if (shadow) Object.assign(context, { shadowColor: "#000000b0", shadowOffsetY: 1, shadowBlur: 2 });
  const most = Math.max(1, Math.floor((2 * wrap) / size));
  const broken = new RegExp(`.{1,${most}}(?=\\s|$)|\\S{1,${most}}`, "gu");
  const lines = content
    .split("\n")
    .flatMap((line) => (wrap ? (line.match(broken)?.map((it) => it.trim()) ?? "") : line));
  lines.forEach((line, index) => {
    context.fillText(line, x, y + (index + 0.5) * size, Math.max(size, ([...line].length * size) / 2));
  });
}
