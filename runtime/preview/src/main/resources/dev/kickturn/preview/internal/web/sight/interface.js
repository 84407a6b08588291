// Toasts, the menu and screens, over the 3D view.

import { element, faint } from "kickturn/dom.js";
import { controlFor } from "kickturn/sight/widgets.js";

/** @import { Input, Sights, Surface } from "kickturn/data.js" */
/** @import { Control } from "kickturn/sight/widgets.js" */

/** A window of pages, panels or one screen. Controls outlive its changes, so that a drag or the focus is not lost. */
class Sheet {
  /** @type {Map<string, Control>} */
  controls = new Map();
  layout = "";

  /**
   * @param {string} className
   * @param {((input: Input) => void) | null} use
   * @param {Input} closing
   */
  constructor(className, use, closing) {
    this.use = use;
    this.close = use && element("button", { className: "close", ariaLabel: "Close", onclick: () => use(closing) }, "×");
    this.content = element("div", { inert: !use });
    this.root = element("section", { className: "game-sheet " + className, hidden: true }, this.close, this.content);
  }

  /** @param {Surface[]} surfaces */
  show(surfaces) {
    const before = this.controls;
    this.controls = new Map();
    const nodes = surfaces.map((surface) => {
      const { plugin, title, widgets } = surface;
      return widgets.map((widget, index) => {
        const key = JSON.stringify([plugin, title, widget.kind, widget.id || index, widget.choices]);
        const control = before.get(key) ?? controlFor(widget, (to) => this.send(widget.id, title, to));
        this.controls.set(key, control);
        control.show(widget);
        return control.node;
      });
    });
    const layout = JSON.stringify([surfaces.map((it) => it.title), ...this.controls.keys()]);
    if (layout === this.layout) return;
    this.layout = layout;
    const focused = document.activeElement;
    this.content.replaceChildren(
      ...surfaces.map(({ plugin, kind, title }, index) =>
        element("div", { className: kind }, element("h4", {}, title, kind !== "panel" && faint(plugin)), nodes[index]),
      ),
    );
    if (!surfaces.length) this.content.append(element("p", { className: "widget note" }, "No plugin has a menu page."));
    if (focused instanceof HTMLElement && this.content.contains(focused)) focused.focus();
  }

  /** @type {(id: string, title: string, to: string | undefined) => void} */
  send(id, title, to) {
    this.use?.(to === undefined ? { click: id, in: title } : { set: id, to, in: title });
  }
}

export class Interface {
  toasts = element("div", { className: "toasts", role: "status" });
  /** @type {Partial<Sights>} */
  shown = {};

  /** @param {((input: Input) => void) | null} use */
  constructor(use) {
    this.menu = new Sheet("menu", use, { menu: "closed" });
    this.screen = new Sheet("screen", use, { screen: "escape" });
    this.root = element("div", { className: "interface" }, this.menu.root, this.screen.root, this.toasts);
  }

  /** @param {Sights | null} sights */
  show(sights) {
    this.root.hidden = !sights;
    if (!sights) return;
    const { toasts, menu, screens } = sights;
    if (toasts !== this.shown.toasts) {
      this.toasts.replaceChildren(
        ...toasts.map(({ plugin, level, text }) => element("p", { className: level }, faint(plugin), text)),
      );
    }
    if (menu !== this.shown.menu) {
      this.menu.root.hidden = !menu.open;
      this.menu.show(menu.surfaces);
    }
    if (screens !== this.shown.screens) {
      const layout = screens.at(0)?.layout;
      this.screen.root.hidden = !layout?.panel;
      this.screen.root.dataset.dock = layout?.dock;
      this.screen.root.style.width = layout?.dock ? `${100 * layout.width}%` : "";
      this.screen.show(screens.map((it) => it.shown));
    }
    this.shown = { toasts, menu, screens };
  }
}
