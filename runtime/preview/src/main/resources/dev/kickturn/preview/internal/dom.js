// Small helpers for the document. Text reaches it only through `element` and `textContent`, never as HTML.

const byId = (id) => document.getElementById(id);

/** A new element. Children that are strings become text, and those that are null or false are left out. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) {
    if (child) node.append(child);
  }
  return node;
}

const faint = (text) => element("span", { className: "faint" }, text);

/** Spares the browser a layout when the text is what it was. */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Makes a canvas as sharp as the screen, clears it, and returns a context that counts in CSS pixels. */
function freshContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}

/** A colour of theme.css, by its name without the dashes. */
function themeColour(name) {
  return getComputedStyle(document.documentElement)
    .getPropertyValue("--" + name)
    .trim();
}

/** Calls `move(event)` when a pointer goes down on the node, and as it is dragged. */
function onDrag(node, move) {
  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    node.setPointerCapture(event.pointerId);
    move(event);
  });
  node.addEventListener("pointermove", (event) => {
    if (node.hasPointerCapture(event.pointerId)) move(event);
  });
}

/** Such as `4.25`, or `1:04.25` from a minute on. */
function clockText(seconds, decimals = 2) {
  const rounded = Number(seconds.toFixed(decimals));
  if (rounded < 60) return rounded.toFixed(decimals);
  const rest = (rounded % 60).toFixed(decimals);
  return `${Math.floor(rounded / 60)}:${rounded % 60 < 10 ? "0" : ""}${rest}`;
}

/** A clip's path without the folder and the extension that nearly all have. */
const shortName = (path) => path.replace(/^clips\//, "").replace(/\.fas$/i, "");
