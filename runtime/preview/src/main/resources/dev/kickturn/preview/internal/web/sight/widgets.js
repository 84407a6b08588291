// A plugin's widgets as the browser's own controls. Each is made once, and then told its new values.

import { element, setPressed, setText } from "kickturn/dom.js";

/** @import { Widget } from "kickturn/data.js" */
/** @typedef {{ node: HTMLElement, show: (widget: Widget) => void }} Control */
/** @typedef {(value?: string) => void} Use Sets the widget or, without a value, clicks it. */

/** @type {(widget: Widget, use: Use) => Control} */
export function controlFor(widget, use) {
  const make = MAKERS.get(widget.kind) ?? paragraph;
  const control = make(widget, use);
  control.node.classList.add("widget", widget.kind === "card" ? "card-title" : widget.kind);
  return control;
}

/** @type {Map<string, (widget: Widget, use: Use) => Control>} */
const MAKERS = new Map(
  Object.entries({
    info,
    card: info,
    bar,
    button,
    section,
    toggle,
    slider,
    stepper,
    dropdown,
    text: field,
    colour: field,
    tabs: row,
    buttons: row,
    list: row,
  }),
);

/** @returns {Control} */
function paragraph() {
  const node = element("p", {});
  return { node, show: ({ label }) => setText(node, label) };
}

/** @returns {Control} */
function info() {
  const [name, content] = [element("span", {}), element("span", {})];
  return {
    node: element("p", {}, name, content),
    show: ({ label, value }) => (setText(name, label), setText(content, value)),
  };
}

/**
 * A label with its help, and the controls beside it.
 *
 * @param {HTMLElement[]} parts
 * @param {(widget: Widget) => void} show
 * @returns {Control}
 */
function labelled(parts, show, /** @type {"label" | "div"} */ tag = "label") {
  const [name, help] = [element("span", {}), element("small", {})];
  return {
    node: element(tag, {}, name, element("span", {}, parts), help),
    show: (widget) => {
      setText(name, widget.label);
      setText(help, widget.kind === "text" ? "" : widget.help);
      show(widget);
    },
  };
}

/** @returns {Control} */
function bar() {
  const gauge = element("progress", {});
  return labelled([gauge], ({ value, range }) => {
    if (range) gauge.value = (Number(value) - range.min) / (range.max - range.min);
  });
}

/** @type {(widget: Widget, use: Use) => Control} */
function button(_, use) {
  const node = element("button", { onclick: () => use() });
  return { node, show: ({ label, lit }) => (setText(node, label), node.classList.toggle("main", lit > 0)) };
}

/** @type {(widget: Widget, use: Use) => Control} */
function section(_, use) {
  const [title, subtitle] = [element("span", {}), element("small", {})];
  const node = element("button", { onclick: () => use() }, title, subtitle);
  return {
    node,
    show: ({ label, help, value }) => (setText(title, label), setText(subtitle, help), (node.ariaExpanded = value)),
  };
}

/** @type {(widget: Widget, use: Use) => Control} */
function toggle(_, use) {
  const box = element("input", { type: "checkbox", role: "switch", onchange: () => use(String(box.checked)) });
  return labelled([box], ({ value }) => (box.checked = value === "true"));
}

/** @type {(widget: Widget, use: Use) => Control} */
function slider(_, use) {
  const input = element("input", { type: "range", oninput: () => use(input.value) });
  const shown = element("output", {});
  return labelled([input, shown], ({ value, range }) => {
    if (!range) return;
    setText(shown, range.shown);
    if (input.matches(":active")) return;
    const step = 10 ** Math.floor(Math.log10((range.max - range.min) / 50));
    Object.assign(input, { min: range.min, max: range.max, step, value });
  });
}

/** @type {(widget: Widget, use: Use) => Control} */
function stepper(widget, use) {
  /** @type {(sign: number, label: string) => HTMLElement} */
  const step = (sign, label) =>
    element("button", { onclick: () => use(String(Number(widget.value) + sign * (widget.range?.step ?? 0))) }, label);
  const shown = element("output", {});
  return labelled(
    [step(-1, "−"), shown, step(1, "+")],
    (next) => setText(shown, (widget = next).range?.shown ?? ""),
    "div",
  );
}

/** @type {(widget: Widget, use: Use) => Control} */
function dropdown({ choices }, use) {
  const options = choices.map((value) => element("option", { value }, value));
  const select = element("select", { onchange: () => use(select.value) }, options);
  return labelled([select], ({ lit }) => (select.selectedIndex = lit - 1));
}

/** @type {(widget: Widget, use: Use) => Control} */
function field({ kind }, use) {
  const input = element("input", { type: kind === "text" ? "text" : "color", oninput: () => use(input.value) });
  return labelled([input], ({ value, help }) => {
    input.placeholder = help;
    if (document.activeElement !== input) input.value = value;
  });
}

/** @type {(widget: Widget, use: Use) => Control} */
function row({ choices }, use) {
  const name = element("span", {});
  const buttons = choices.map((choice) => element("button", { onclick: () => use(choice) }, choice));
  return {
    node: element("div", {}, name, element("div", {}, buttons)),
    show: ({ label, lit }) => {
      setText(name, label);
      buttons.forEach((it, index) => setPressed(it, index === lit - 1));
    },
  };
}
