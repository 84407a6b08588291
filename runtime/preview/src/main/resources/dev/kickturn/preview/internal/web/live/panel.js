// The buttons for what the skater does, and for what the plugins listen to. Keys and the gamepad press these too.

import { byId, element, faint, one, setPressed, setText } from "kickturn/dom.js";
import { clamp } from "kickturn/scene/space.js";

/** @import { Changes, Game, Input } from "kickturn/data.js" */
/** @import { Server } from "kickturn/live/server.js" */

const GRIND_SECONDS = 1.5;
const THROWDOWN_SECONDS = 3;

export class Panel {
  trick = one("trick", HTMLSelectElement);
  speed = one("skater-speed", HTMLInputElement);
  command = one("command", HTMLInputElement);
  listed = "";

  /**
   * @param {Server} server
   * @param {string[]} tricks
   */
  constructor(server, tricks) {
    this.server = server;
    this.trick.append(...tricks.map((name) => element("option", {}, name)));
    this.trick.value = "kickflip";
    /** @type {Record<string, (game: Game) => Input>} */
    const inputs = {
      low: () => ({ trick: this.trick.value, pop: "low" }),
      mid: () => ({ trick: this.trick.value, pop: "mid" }),
      high: () => ({ trick: this.trick.value, pop: "high" }),
      grind: () => ({ grind: GRIND_SECONDS }),
      bail: () => ({ bail: true }),
      throwdown: () => ({ throwdown: THROWDOWN_SECONDS }),
      stance: ({ skater }) => ({ stance: skater.stance === "GOOFY" ? "regular" : "goofy" }),
      switch: ({ skater }) => ({ switch: !skater.switched }),
      menu: ({ menu }) => ({ menu: menu.open ? "closed" : "open" }),
      camera: ({ camera }) => ({ camera: camera.plugin ? "leave" : "enter" }),
    };
    for (const [id, input] of Object.entries(inputs)) {
      byId(id).onclick = () => server.game && server.act(input(server.game));
    }
    this.speed.oninput = () => server.act({ speed: Number(this.speed.value) });
    byId("console").onsubmit = (event) => {
      event.preventDefault();
      if (this.command.value.trim()) server.act({ command: this.command.value });
      this.command.value = "";
      this.command.blur();
    };
  }

  /** @param {string} id */
  press(id) {
    byId(id).click();
  }

  /** @param {number} direction */
  turnTrick(direction) {
    const count = this.trick.length;
    this.trick.selectedIndex = (this.trick.selectedIndex + direction + count) % count;
  }

  /** @param {number} change in metres a second */
  changeSpeed(change) {
    this.speed.value = String(clamp(Number(this.speed.value) + change, 0, Number(this.speed.max)));
    this.server.act({ speed: Number(this.speed.value) });
  }

  /**
   * @param {Game} game
   * @param {Changes} changed
   */
  show({ skater, inputs, menu }, changed) {
    if (changed.skater) {
      if (!this.speed.matches(":active") && !this.server.queue.length) this.speed.value = String(skater.speed);
      setText(byId("speed-text"), `${Number(skater.speed.toFixed(1))} m/s`);
      setText(byId("stance-name"), skater.stance === "GOOFY" ? "Goofy" : "Regular");
      setPressed(byId("switch"), skater.switched);
    }
    if (changed.menu) setPressed(byId("menu"), menu.open);
    if (changed.inputs) this.showInputs(inputs);
  }

  /** @param {Game["inputs"]} inputs */
  showInputs({ keys, commands, offersCamera }) {
    byId("camera").hidden = !offersCamera;
    const listed = JSON.stringify([keys, commands]);
    if (listed === this.listed) return;
    this.listed = listed;
    byId("plugin-keys").replaceChildren(
      ...keys.map(({ action, combo }) =>
        element("button", { onclick: () => this.server.act({ press: combo }) }, action, element("kbd", {}, combo)),
      ),
      keys.length ? "" : faint("It binds no key."),
    );
    byId("commands").replaceChildren(...commands.map(({ name, help }) => element("option", { value: name }, help)));
    byId("console").hidden = commands.length === 0;
    this.command.placeholder = commands.map((it) => it.name).join(", ");
  }
}
