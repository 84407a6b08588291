// Small helpers for the document. Text reaches it only through `element` and `textContent`, never as HTML.

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} id */
export const byId = (id) => one(id, HTMLElement);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function one(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} "${id}"`);
  return found;
}

/**
 * A new element. Children that are strings become text, and those that are null or false are left out.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">> & { style?: string }} properties
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  for (const child of children.flat()) {
    if (child) node.append(child);
  }
  return node;
}

/** @param {string} text */
export const faint = (text) => element("span", { className: "faint" }, text);

/**
 * Spares the browser a layout when the text is what it was.
 *
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {Element} button
 * @param {boolean} pressed
 */
export const setPressed = (button, pressed) => button.setAttribute("aria-pressed", String(pressed));

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("It has no 2D canvas");
  return context;
}

/**
 * Makes a canvas as sharp as the screen, clears it, and returns a context that counts in CSS pixels.
 *
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}

/**
 * Calls `move` when a pointer goes down on the node, and as it is dragged, with how far it has come since.
 *
 * @param {HTMLElement} node
 * @param {(event: PointerEvent, right: number, down: number) => void} move
 */
export function onDrag(node, move) {
  let last = { clientX: 0, clientY: 0 };
  node.addEventListener("pointerdown", (event) => {
    node.setPointerCapture(event.pointerId);
    last = event;
    move(event, 0, 0);
  });
  node.addEventListener("pointermove", (event) => {
    if (!node.hasPointerCapture(event.pointerId)) return;
    move(event, event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
}

/**
 * The factor by which Ctrl with the wheel, or a pinch, asks to zoom.
 *
 * @param {WheelEvent} event
 */
export const pinchOf = (event) => Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120);

/**
 * Whether the focused control needs a key for itself.
 *
 * @param {KeyboardEvent} event
 */
export function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=text], input[type=search], dialog *")) return true;
  if (target.matches("select")) return ["ArrowUp", "ArrowDown", "Enter", " "].includes(key);
  if (target.matches("input[type=range]:not(#scrub)")) return /^(Arrow|Home|End|Page)/.test(key);
  if (target.matches(".opens-take")) return key === "Enter";
  return target.matches("button, input, summary") && ["Enter", " "].includes(key);
}

/** A control that was used with the pointer would otherwise keep the focus, and take the next keys for itself. */
export function returnFocusAfterPointer() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  /** @param {string} selector */
  const blur =
    (selector) =>
    (/** @type {Event} */ { target }) => {
      const control = target instanceof Element && target.closest(selector);
      if (byPointer && control instanceof HTMLElement) control.blur();
    };
  addEventListener("click", blur("button, summary, input[type=checkbox]"));
  addEventListener("change", blur("select, input[type=range]"));
}

/**
 * Such as `4.25`, or `1:04.25` from a minute on.
 *
 * @param {number} seconds
 */
export function clockText(seconds, decimals = 2) {
  const rounded = Number(seconds.toFixed(decimals));
  if (rounded < 60) return rounded.toFixed(decimals);
  const rest = (rounded % 60).toFixed(decimals);
  return `${Math.floor(rounded / 60)}:${rounded % 60 < 10 ? "0" : ""}${rest}`;
}

/**
 * A clip's path without the folder and the extension that nearly all have.
 *
 * @param {string} path
 */
export const shortName = (path) => path.replace(/^(.*\/)?clips\//, "").replace(/\.(fas|clip\.ya?ml)$/i, "");

/**
 * Shows a problem of the page itself at its top, or with an empty text hides it.
 *
 * @param {string} text
 */
export function showTrouble(text) {
  Object.assign(byId("trouble"), { hidden: !text, textContent: text });
}
