// The gamepad goes to the plugins whole. Buttons that none of them has bound also drive the skater.

import { byId } from "kickturn/dom.js";

/** @import { Panel } from "kickturn/live/panel.js" */
/** @import { Server } from "kickturn/live/server.js" */

/** The game's names, in the order of the browser's standard layout. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ").map((name) => "Pad." + name);
const DEAD_ZONE = 0.12;
/** An axis is sent in so many steps each way, so that a trembling thumb does not fill the scenario. */
const AXIS_STEPS = 20;

/**
 * @param {Server} server
 * @param {Panel} panel
 */
export function connectGamepad(server, panel) {
  /** @type {Record<string, (() => void) | undefined>} */
  const own = {
    "Pad.X": () => panel.press("low"),
    "Pad.A": () => panel.press("mid"),
    "Pad.Y": () => panel.press("high"),
    "Pad.B": () => panel.press("bail"),
    "Pad.RT": () => panel.press("grind"),
    "Pad.Left": () => panel.turnTrick(-1),
    "Pad.Right": () => panel.turnTrick(1),
    "Pad.Up": () => panel.changeSpeed(1),
    "Pad.Down": () => panel.changeSpeed(-1),
    "Pad.L3": () => panel.press("switch"),
    "Pad.R3": () => panel.press("stance"),
    "Pad.Start": () => panel.press("pause"),
    "Pad.Back": () => panel.press("menu"),
  };
  /** @type {Set<string>} */
  const held = new Set();
  let sticks = "0,0,0,0";
  let polling = false;

  /** @param {string} name */
  const press = (name) => {
    held.add(name);
    server.act({ hold: name });
    const combos = server.game?.inputs.keys.map(({ combo }) => combo.split("+")) ?? [];
    const taken = combos.some((keys) => keys.includes(name) && keys.every((it) => held.has(it)));
    if (!taken && !server.game?.screens.length) own[name]?.();
  };
  const poll = () => {
    const pads = navigator.getGamepads();
    const pad = byId("game").hidden ? null : pads.find((it) => it?.mapping === "standard");
    BUTTONS.forEach((name, index) => {
      const down = pad?.buttons[index]?.pressed;
      if (down && !held.has(name)) press(name);
      if (!down && held.delete(name)) server.act({ release: name });
    });
    // The browser counts a stick's y downwards, and the game upwards.
    const axes = [1, -1, 1, -1].map((sign, index) => {
      const axis = sign * (pad?.axes[index] ?? 0);
      return Math.abs(axis) < DEAD_ZONE ? 0 : Math.round(axis * AXIS_STEPS) / AXIS_STEPS;
    });
    if (axes.join() !== sticks) server.act({ sticks: axes });
    sticks = axes.join();
    polling = pads.some(Boolean);
    byId("pad-keys").hidden = !polling;
    if (polling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => polling || poll());
}
