// How the build stands, with each mistake at its file and line.

import { byId, element } from "kickturn/dom.js";

/** @import { Game, Mistake } from "kickturn/data.js" */

/**
 * @param {Game | null} game
 * @param {boolean} connected
 */
export function showStatus(game, connected) {
  if (!game || !connected) {
    Object.assign(byId("status"), { textContent: "Server stopped", className: "bad" });
    return;
  }
  const { building, mistakes, warnings } = game.build;
  const all = [...mistakes, ...game.errors];
  const count = `${all.length} mistake${all.length === 1 ? "" : "s"}`;
  const [textContent, className] = building ? ["Building…", "busy"] : all.length ? [count, "bad"] : ["Live", "good"];
  Object.assign(byId("status"), { textContent, className });
  const running = mistakes.length > 0 && Boolean(game.contents?.plugins.length);
  byId("mistakes").hidden = all.length === 0;
  byId("mistakes").replaceChildren(
    ...all.map(rowOf),
    running ? element("p", { className: "faint" }, "The last good build goes on running.") : "",
  );
  byId("warnings").hidden = warnings.length === 0;
  byId("warning-count").textContent = `${warnings.length} warning${warnings.length === 1 ? "" : "s"}`;
  byId("warning-list").replaceChildren(...warnings.map(rowOf));
}

/** @param {Mistake} mistake */
function rowOf({ file, line, message, source }) {
  return element(
    "div",
    { className: "mistake" },
    file && element("strong", {}, line ? `${file}:${line}` : file),
    element("p", {}, message),
    source && element("code", {}, element("span", { className: "faint" }, `${line}  `), source),
  );
}
