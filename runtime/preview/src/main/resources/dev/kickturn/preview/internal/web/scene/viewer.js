// The 3D view with its buttons, and all that a plugin shows over it.

import { element, faint, freshContext, onDrag, pinchOf, setPressed, setText } from "kickturn/dom.js";
import { Bones } from "kickturn/scene/bones.js";
import { Figure } from "kickturn/scene/figure.js";
import { drawGround } from "kickturn/scene/ground.js";
import { Lens } from "kickturn/scene/lens.js";
import { Orbit } from "kickturn/scene/orbit.js";
import { Hud, windowIn } from "kickturn/sight/hud.js";
import { Interface } from "kickturn/sight/interface.js";
import { themeColour } from "kickturn/theme.js";

/** @import { Input, Joint, Pose, Sights } from "kickturn/data.js" */
/** @import { Pane } from "kickturn/scene/lens.js" */

/**
 * @typedef {object} Scene
 * @property {Pose} pose
 * @property {string | undefined} clipKind
 * @property {number} weight
 * @property {string} doing
 * @property {string} showing
 * @property {Sights | null} sights
 * @property {boolean} [onFoot]
 * @property {boolean} [bothStances]
 * @property {{ pose: Pose, distance: number }[]} [ghosts] the distance is in steps, and below 0 for earlier ones
 */

export class Viewer {
  orbit = new Orbit();
  showsBoard = true;
  throughGame = false;
  /** @type {string | null} */
  cameraHolder = null;
  /** @type {number[] | null} */
  pointer = null;

  canvas = element("canvas", { className: "stage", role: "img", ariaLabel: "The skater. Drag to turn him." });
  doing = element("strong", {});
  showing = element("span", {});
  jointBox = element("div", { className: "joint", hidden: true });

  /**
   * @param {HTMLElement} root
   * @param {Joint[]} joints
   * @param {() => void} redraw
   * @param {((input: Input) => void) | null} use takes what is done with a menu; null if that is only to be seen
   */
  constructor(root, joints, redraw, use) {
    this.figure = new Figure(joints);
    this.bones = new Bones(joints);
    this.hud = new Hud(this.bones, redraw);
    this.interface = new Interface(use);
    /** @type {(label: string, action: () => void) => HTMLButtonElement} */
    const button = (label, action) => element("button", { onclick: () => (action(), redraw()) }, label);
    this.gameButton = button("Game", () => (this.throughGame = !this.throughGame));
    this.gameButton.title = "Look through the game’s camera";
    this.boardButton = button("Board", () => (this.showsBoard = !this.showsBoard));
    const angles = [
      button("¾", () => this.look("home")),
      button("Side", () => this.look("side")),
      button("Front", () => this.look("front")),
      button("Top", () => this.look("top")),
    ];
    root.append(
      this.canvas,
      element("div", { className: "readout" }, this.doing, this.showing),
      element("div", { className: "angles" }, angles, this.gameButton, this.boardButton),
      this.jointBox,
      this.interface.root,
    );
    this.connectPointer(redraw);
  }

  /** @param {keyof typeof Orbit.ANGLES} angle */
  look(angle) {
    this.orbit.look(angle);
    this.throughGame = false;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { sights } = scene;
    const holder = sights?.camera.plugin ?? null;
    if (holder !== this.cameraHolder) this.throughGame = holder !== null;
    this.cameraHolder = holder;
    const context = freshContext(this.canvas);
    const { clientWidth, clientHeight: height } = this.canvas;
    const width = scene.bothStances ? Math.floor(clientWidth / 2) : clientWidth;
    const lens = this.drawPane(context, { left: 0, width, height }, scene, false);
    if (scene.bothStances) this.drawPane(context, { left: width + 1, width, height }, scene, true);
    if (sights) this.hud.draw(context, lens, sights, scene.pose);
    this.drawJoint(context, lens, scene.pose);
    this.interface.show(sights);
    setText(this.doing, scene.doing);
    setText(this.showing, holder && this.throughGame ? `${scene.showing}\nthrough ${holder}’s camera` : scene.showing);
    this.gameButton.hidden = !sights;
    this.boardButton.hidden = Boolean(scene.onFoot);
    setPressed(this.gameButton, this.throughGame);
    setPressed(this.boardButton, this.showsBoard);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Pane} pane
   * @param {Scene} scene
   * @param {boolean} mirrored
   */
  drawPane(context, pane, scene, mirrored) {
    const { figure } = this;
    const lens = this.lensFor(pane, scene, mirrored);
    const how = { board: this.showsBoard && !scene.onFoot, mirrored };
    context.save();
    context.beginPath();
    context.rect(pane.left, 0, pane.width, pane.height);
    context.clip();
    drawGround(context, lens, scene.pose.travel);
    for (const { pose, distance } of scene.ghosts ?? []) {
      figure.arrange(pose, how);
      figure.drawGhost(context, lens, themeColour(distance < 0 ? "earlier" : "later"), 0.42 / Math.abs(distance));
    }
    figure.arrange(scene.pose, how);
    figure.drawShadow(context, lens);
    figure.draw(context, lens, scene.clipKind, scene.weight);
    context.restore();
    return lens;
  }

  /**
   * @param {Pane} pane
   * @param {Scene} scene
   * @param {boolean} mirrored
   */
  lensFor(pane, { pose, sights }, mirrored) {
    if (!sights || !this.throughGame) {
      const [x, y, z] = pose.world[1].at;
      return this.orbit.lens(pane, [mirrored ? -x : x, y, z], pose);
    }
    const { eye, forward, up, fov } = sights.camera;
    const height = sights.hud.height * windowIn(pane, sights.hud).scale;
    return new Lens(pane, eye, forward, up, height / 2 / Math.tan((fov * Math.PI) / 360));
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @param {Pose} pose
   */
  drawJoint(context, lens, pose) {
    const { pointer, jointBox, bones } = this;
    const slot = pointer ? bones.slotAt(pose, lens, pointer) : -1;
    jointBox.hidden = slot < 0;
    if (!pointer || slot < 0) return;
    const [start, end] = bones.line(pose, slot).map((place) => lens.see(place));
    Object.assign(context, { strokeStyle: "#fff", fillStyle: "#fff", lineWidth: 3, lineCap: "round" });
    context.stroke(new Path2D(`M${start[0]} ${start[1]}L${end[0]} ${end[1]}`));
    context.beginPath();
    context.arc(start[0], start[1], 5, 0, 2 * Math.PI);
    context.fill();
    const angles = bones.angles(pose, slot);
    jointBox.replaceChildren(
      element("strong", {}, bones.joints[slot].name),
      ...["yaw", "pitch", "roll"].map((name, axis) => element("div", {}, faint(name), ` ${angles[axis]}°`)),
    );
    const left = pointer[0] + 130 < this.canvas.clientWidth ? pointer[0] + 20 : pointer[0] - 130;
    jointBox.style.translate = `${left}px ${Math.max(4, pointer[1] - 96)}px`;
  }

  /** @param {() => void} redraw */
  connectPointer(redraw) {
    const { canvas, orbit } = this;
    onDrag(canvas, (event, right, down) => {
      if (!right && !down) return;
      this.throughGame = false;
      if (event.shiftKey || event.buttons > 1) orbit.pan(-right / canvas.clientHeight, down / canvas.clientHeight);
      else orbit.turn(-right / 120, down / 160);
    });
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const gone = event.type === "pointerleave" && event.pointerType !== "touch";
      this.pointer = gone || event.buttons ? null : [event.offsetX, event.offsetY];
      redraw();
    };
    canvas.addEventListener("pointermove", follow);
    canvas.addEventListener("pointerup", follow);
    canvas.addEventListener("pointerleave", follow);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // The plain wheel still scrolls the page.
    canvas.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      orbit.magnify(pinchOf(event));
      redraw();
    });
  }
}
