// While a plugin reads the mouse, the pointer over the view is the game's, and does not turn the camera.

import { windowIn } from "kickturn/sight/hud.js";

/** @import { Server } from "kickturn/live/server.js" */

const BUTTONS = ["LeftMouse", "MiddleMouse", "RightMouse"];

/**
 * @param {Server} server
 * @param {HTMLCanvasElement} canvas
 */
export function connectMouse(server, canvas) {
  /**
   * Where the game's cursor will be once all that was sent has arrived.
   *
   * @type {number[] | null}
   */
  let sent = null;
  let sentAt = 0;
  /** @type {Set<string>} */
  const held = new Set();

  /** @param {MouseEvent} event */
  const moveTo = (event) => {
    const { game } = server;
    if (!game?.inputs.readsMouse) return false;
    event.stopImmediatePropagation();
    const { scale, left, top } = windowIn(
      { left: 0, width: canvas.clientWidth, height: canvas.clientHeight },
      game.hud,
    );
    const place = [(event.offsetX - left) / scale, (event.offsetY - top) / scale].map(Math.round);
    // A reload puts the game's cursor back, so after a rest its own word counts.
    const from = sent && (server.queue.length || event.timeStamp - sentAt < 300) ? sent : game.inputs.cursor;
    if (event.type === "pointermove" && server.queue.length > 1) return true;
    if (place.join() !== from.join()) server.act({ mouse: [place[0] - from[0], place[1] - from[1]] });
    [sent, sentAt] = [place, event.timeStamp];
    return true;
  };
  canvas.addEventListener("pointermove", moveTo, true);
  canvas.addEventListener("pointerdown", moveTo, true);
  canvas.addEventListener("mousedown", (event) => {
    const button = BUTTONS.at(event.button);
    if (button && moveTo(event) && held.add(button)) server.act({ hold: button });
  });
  addEventListener("mouseup", (event) => {
    const button = BUTTONS.at(event.button);
    if (button && held.delete(button)) server.act({ release: button });
  });
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey || !event.deltaY || !moveTo(event)) return;
    event.preventDefault();
    server.act({ wheel: -Math.sign(event.deltaY) });
  });
}
