// The skater has the keys that the game lets no plugin bind. All others go to the plugins.

import { belongsToControl, byId, one } from "kickturn/dom.js";

/** @import { Game } from "kickturn/data.js" */
/** @import { Panel } from "kickturn/live/panel.js" */
/** @import { Server } from "kickturn/live/server.js" */

const MODIFIERS = ["Shift", "Ctrl", "Alt"];

/**
 * @param {Server} server
 * @param {Panel} panel
 * @param {Record<string, string | undefined>} names the game's, by virtual-key number
 */
export function connectKeyboard(server, panel, names) {
  const own = keysOf(panel);
  const allKeys = one("all-keys", HTMLInputElement);
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} key */
  const release = (key) => held.delete(key) && server.act({ release: key });

  document.addEventListener("keydown", (event) => {
    const { game } = server;
    if (event.key === "Escape" && event.target instanceof HTMLInputElement) event.target.blur();
    if (!game || byId("game").hidden || event.metaKey || belongsToControl(event)) return;
    const onScreen = game.screens.length > 0;
    const plain = !event.ctrlKey && !event.altKey;
    const action = plain && !onScreen && !allKeys.checked && (own.get(event.key) ?? own.get(event.code));
    // Only this deprecated number tells the key as Windows, and so the game, would.
    const key = names[event.keyCode];
    if (event.key === "Escape" && (onScreen || game.menu.open)) {
      server.act(onScreen ? { screen: "escape" } : { menu: "closed" });
    } else if (action) {
      event.preventDefault();
      if (!event.repeat || /^[-=+.[\]]$/.test(event.key)) action();
    } else if (key !== "Tab" || allKeys.checked) {
      if (key && !held.has(key)) server.act({ hold: key });
      if (key) held.add(key);
      if (onScreen && plain && [...event.key].length === 1) server.act({ text: event.key });
      if (isBound(game, held, key) || (plain && !/^F\d/.test(event.key))) event.preventDefault();
    }
  });
  document.addEventListener("keyup", (event) => release(names[event.keyCode] ?? ""));
  addEventListener("blur", () => [...held].forEach(release));
}

/**
 * By the character or, for keyboards that have it elsewhere, by the key's place.
 *
 * @param {Panel} panel
 */
function keysOf(panel) {
  /** @param {string} id */
  const press = (id) => () => panel.press(id);
  /** @type {[string[], () => void][]} */
  const table = [
    [["ArrowLeft"], press("low")],
    [["ArrowUp"], press("mid")],
    [["ArrowRight"], press("high")],
    [["ArrowDown"], press("grind")],
    [["Backspace"], press("bail")],
    [["[", "BracketLeft"], () => panel.turnTrick(-1)],
    [["]", "BracketRight"], () => panel.turnTrick(1)],
    [["-"], () => panel.changeSpeed(-1)],
    [["=", "+"], () => panel.changeSpeed(1)],
    [["/"], press("stance")],
    [["\\", "Backslash"], press("switch")],
    [[","], press("pause")],
    [["."], press("step")],
    [[";", "Insert"], press("menu")],
    [["Enter"], () => panel.command.focus()],
  ];
  return new Map(table.flatMap(([keys, action]) => keys.map((key) => [key, action])));
}

/**
 * The browser must not act on a key of a plugin's, as it would on F5 or Ctrl+R.
 *
 * @type {(game: Game, held: Set<string>, key: string | undefined) => boolean}
 */
function isBound(game, held, key) {
  return game.inputs.keys.some(({ combo }) => {
    const keys = combo.split("+");
    return key !== undefined && !MODIFIERS.includes(key) && keys.includes(key) && keys.every((it) => held.has(it));
  });
}
