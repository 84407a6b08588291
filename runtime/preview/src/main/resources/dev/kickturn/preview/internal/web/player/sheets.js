// What the page says of each plugin: its tricks, clips, permissions and budgets.

import { element, faint, shortName } from "kickturn/dom.js";
import { clamp } from "kickturn/scene/space.js";

/** @import { PluginSummary, TrickClip } from "kickturn/data.js" */
/** @import { Child } from "kickturn/dom.js" */
/** @typedef {(path: string, label: string) => HTMLElement} ClipLink */

const POPS = ["low", "mid", "high", "any"];

/**
 * @param {PluginSummary} plugin
 * @param {(path: string) => (() => void) | null} opener gives a function that plays a clip, if the page has it
 */
export function pluginSheets(plugin, opener) {
  /** @type {ClipLink} */
  const clipLink = (path, label) => {
    const onclick = opener(path);
    return onclick
      ? element("button", { className: "link opens-take", title: path, onclick }, label)
      : element("div", {}, label);
  };
  return element(
    "section",
    { className: "plugin" },
    element("h2", {}, plugin.id, faint(plugin.version)),
    element("p", { className: "faint" }, plugin.description),
    element(
      "div",
      { className: "sheets" },
      element("div", {}, trickSheet(plugin, clipLink), clipSheet(plugin, clipLink), permissionSheet(plugin)),
      element("div", {}, budgetSheet(plugin)),
    ),
  );
}

/**
 * A row is its heading and then its cells. A short row's last cell fills the rest.
 *
 * @param {string} title
 * @param {string[]} headings
 * @param {(Child | Child[])[][]} rows
 * @param {string} [footnote]
 */
function sheet(title, headings, rows, footnote) {
  /** @param {(Child | Child[])[]} row */
  const row = ([heading, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, heading),
      cells.map((cell, index) =>
        element("td", { colSpan: index === cells.length - 1 ? headings.length - cells.length : 1 }, cell),
      ),
    );
  const head = element(
    "thead",
    {},
    element(
      "tr",
      {},
      headings.map((text) => element("th", { scope: "col" }, text)),
    ),
  );
  return element(
    "section",
    { className: "card sheet " + title.toLowerCase() },
    element("h3", {}, title),
    rows.length ? element("table", {}, head, element("tbody", {}, rows.map(row))) : faint("None."),
    footnote && element("p", { className: "faint" }, footnote),
  );
}

/**
 * As in the game, a pop with no clip of its own takes the any-pop clip, and never another pop's.
 *
 * @type {(plugin: PluginSummary, clipLink: ClipLink) => HTMLElement}
 */
function trickSheet({ tricks, played }, clipLink) {
  const rows = [...new Set(tricks.map((it) => it.trick))].sort().map((trick) => {
    /** @param {string} pop */
    const entries = (pop) => tricks.filter((it) => it.trick === trick && it.pop === pop);
    /** @param {string} pop */
    const cell = (pop) => {
      const own = entries(pop);
      const inherited = pop === "any" || own.some((it) => !it.when) ? [] : entries("any");
      const all = [...own, ...inherited];
      if (!all.length) return faint("–");
      return [
        ...variants(own, clipLink, false),
        inherited.length > 0 &&
          element("div", { className: "inherited" }, variants(inherited, clipLink, own.length > 0)),
        all.every((it) => it.when) && element("small", {}, "otherwise the game’s own"),
      ];
    };
    return [trick, ...POPS.map(cell)];
  });
  const source = played
    ? "From its annotations, and all that its code set during the runs."
    : "From its annotations. What its code sets shows only with a run.";
  const legend = rows.length ? " Italics come from the any-pop clip; a dash is the game’s own animation." : "";
  return sheet("Tricks", ["Trick", "Low pop", "Mid pop", "High pop", "Any pop"], rows, source + legend);
}

/**
 * Each group of clips under its condition and its order.
 *
 * @type {(entries: TrickClip[], clipLink: ClipLink, afterCondition: boolean) => Child[]}
 */
function variants(entries, clipLink, afterCondition) {
  const otherwise = afterCondition || entries.some((it) => it.when) ? "otherwise" : "";
  const captions = entries.map(({ when, order }) => [when || otherwise, order].filter(Boolean).join(", "));
  return entries.flatMap(({ clip, speed }, index) => [
    captions[index] !== captions[index - 1] && captions[index] && element("small", {}, captions[index] + ":"),
    clipLink(clip, shortName(clip) + (speed === 1 ? "" : ` ×${Number(speed.toFixed(2))}`)),
  ]);
}

/** @type {(plugin: PluginSummary, clipLink: ClipLink) => HTMLElement} */
function clipSheet({ clips }, clipLink) {
  const labels = clips.find((clip) => !clip.fault)?.facts.map(([label]) => label) ?? ["Fault"];
  const rows = clips.map(({ path, facts, fault }) => [
    clipLink(path, shortName(path)),
    ...(fault ? [element("span", { className: "fault" }, fault)] : facts.map(([, value]) => value)),
  ]);
  return sheet("Clips", ["Clip", ...labels], rows);
}

/** @param {PluginSummary} plugin */
function permissionSheet({ permissions }) {
  const rows = permissions.map(({ name, neededBy }) => [
    name,
    neededBy.length
      ? neededBy.map((user) => element("code", {}, user))
      : faint("Listed in reskate-plugin.json, with no reason."),
  ]);
  return sheet("Permissions", ["Permission", "Needed by"], rows);
}

/** @param {PluginSummary} plugin */
function budgetSheet({ budgets, played }) {
  /** @param {number} share */
  const gauge = (share) =>
    element(
      "div",
      { className: "gauge" + (share > 1 ? " over" : share >= 0.8 ? " near" : "") },
      element("div", { style: `width: ${share > 0 ? clamp(share * 100, 3, 100) : 0}%` }),
    );
  const rows = budgets.map(({ label, share, text }) => [label, gauge(share), text]);
  const source = played
    ? "From “Clips held” on, each is the most that it used at any moment of the runs."
    : "From its files and annotations. A run measures the rest.";
  return sheet("Budgets", ["Budget", "Use", ""], rows, source);
}
