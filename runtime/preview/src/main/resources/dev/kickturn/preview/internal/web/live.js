// The page of `kickturn dev`: the running game on one tab, and the clips on the other.

import { byId, returnFocusAfterPointer, setPressed, showTrouble } from "kickturn/dom.js";
import { connectGamepad } from "kickturn/live/gamepad.js";
import { connectKeyboard } from "kickturn/live/keyboard.js";
import { connectMouse } from "kickturn/live/mouse.js";
import { Panel } from "kickturn/live/panel.js";
import { Play } from "kickturn/live/play.js";
import { Server, fetchJson } from "kickturn/live/server.js";
import { showStatus } from "kickturn/live/status.js";
import { Library } from "kickturn/player/library.js";
import { connectTheme } from "kickturn/theme.js";

/** @type {import("kickturn/data.js").Constants} */
const { joints, tricks, keys } = JSON.parse(byId("data").textContent);

export const server = new Server();
export const play = new Play(server, joints);
export const library = new Library(joints, ({ name, plugin }) =>
  fetchJson("take?" + new URLSearchParams(plugin === null ? { name } : { name, plugin })),
);
const panel = new Panel(server, tricks);

/** @type {"game" | "clips" | null} */
let tab = location.hash.length > 1 ? "clips" : null;
let shelves = 0;

/** @param {"game" | "clips"} next */
function showTab(next) {
  tab = next;
  for (const name of ["game", "clips"]) {
    byId(name).hidden = name !== next;
    setPressed(byId("show-" + name), name === next);
  }
  showTrouble("");
  if (next === "game") history.replaceState(null, "", location.pathname);
  else void fetchShelf();
}

async function fetchShelf() {
  const asked = ++shelves;
  /** @type {import("kickturn/data.js").Index | null} */
  const index = await fetchJson("shelf").catch(() => null); // The status says that the server is gone.
  if (!index || asked !== shelves) return;
  library.list(index);
  byId("no-clips").hidden = index.takes.length > 0;
  await library.reopen();
}

server.listen((changed) => {
  const { game } = server;
  if (changed.build || changed.errors || !server.connected) showStatus(game, server.connected);
  if (!game) return;
  if (changed.contents) {
    const title = changed.contents.plugins.join(", ") || "Clips";
    byId("title").textContent = title;
    document.title = `${title} · Kickturn`;
    if (tab !== "game") showTab(tab ?? (changed.contents.plugins.length ? "game" : "clips"));
  }
  panel.show(game, changed);
  play.show(changed);
});

connectTheme(() => (play.draw(), library.player.repaint()));
returnFocusAfterPointer();
connectKeyboard(server, panel, keys);
connectGamepad(server, panel);
connectMouse(server, play.viewer.canvas);
byId("show-game").addEventListener("click", () => showTab("game"));
byId("show-clips").addEventListener("click", () => showTab("clips"));
addEventListener("hashchange", () => {
  library.chosen = null;
  showTab("clips");
});
