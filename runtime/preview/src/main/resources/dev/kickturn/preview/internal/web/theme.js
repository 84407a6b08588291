// Light and dark, and the colours that the canvases take from the styles.

import { byId } from "kickturn/dom.js";

/** @type {Map<string, string>} */
const colours = new Map();

/**
 * A colour of theme.css, by its name without the dashes.
 *
 * @param {string} name
 */
export function themeColour(name) {
  const colour =
    colours.get(name) ??
    getComputedStyle(document.documentElement)
      .getPropertyValue("--" + name)
      .trim();
  colours.set(name, colour);
  return colour;
}

/** @type {Record<string, string | undefined>} */
const KIND_COLOURS = {
  air: "air",
  takeoff: "air",
  landing: "air",
  grinding: "input",
  wipeout: "error",
  replacement: "accent",
  played: "played",
  layer: "played",
  toast: "played",
  input: "input",
  warning: "warning",
  refusal: "error",
  error: "error",
};

/**
 * The name of the colour for a kind of span or note.
 *
 * @param {string | undefined} kind
 */
export const colourOf = (kind) => KIND_COLOURS[kind ?? ""] ?? "quiet";

/**
 * Follows the system until the button switches it.
 *
 * @param {() => void} repaint
 */
export function connectTheme(repaint) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  /** @param {boolean} dark */
  const setDark = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    colours.clear();
    repaint();
  };
  setDark(system.matches);
  system.addEventListener("change", () => setDark(system.matches));
  byId("theme").addEventListener("click", () => setDark(root.dataset.theme !== "dark"));
}
