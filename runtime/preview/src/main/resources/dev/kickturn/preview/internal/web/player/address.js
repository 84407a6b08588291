// The part of the address after the #, which names a take and a time.

import { shortName } from "kickturn/dom.js";

/** @import { Listed } from "kickturn/data.js" */

/**
 * @param {Listed[]} takes
 * @param {Listed} take
 * @param {number | null} time null while it plays
 */
export function addressOf(takes, { name, plugin }, time) {
  const encode = (/** @type {string} */ text) => encodeURIComponent(text).replaceAll("%2F", "/");
  const parts = [`take=${encode(name)}`];
  if (plugin && takes.filter((it) => it.name === name).length > 1) parts.push(`plugin=${encode(plugin)}`);
  if (time !== null) parts.push(`at=${Number(time.toFixed(5))}`);
  return "#" + parts.join("&");
}

/**
 * What an address asks for. Where it cannot be followed, the first take and no time stand in, and `problems` says so.
 *
 * @param {string} hash
 * @param {Listed[]} takes
 */
export function readAddress(hash, takes) {
  const wanted = new Map(
    hash
      .slice(1)
      .split("&")
      .map((part) => [part.split("=", 1)[0], decoded(part.slice(part.indexOf("=") + 1))]),
  );
  const [name, at] = [wanted.get("take"), wanted.get("at")];
  const problems = [];
  const found = name === undefined ? takes.slice(0, 1) : takesCalled(name, wanted.get("plugin"), takes);
  if (name !== undefined && found.length === 0) problems.push(`This page has no clip or run “${name}”.`);
  if (found.length > 1) {
    const names = found.map((it) => (it.plugin ? `${it.name} of ${it.plugin}` : it.name));
    problems.push(`“${name}” could be ${names.join(" or ")}. This is the first.`);
  }
  const time = at === undefined ? null : secondsOf(at);
  if (at !== undefined && time === null) problems.push(`“${at}” is no time. Write it like 0.5 or 1:05.00.`);
  return { index: Math.max(0, takes.indexOf(found[0])), time, problems };
}

/**
 * By the full name, or else by the one in the list, in any case. A + may stand for a space.
 *
 * @type {(name: string, plugin: string | undefined, takes: Listed[]) => Listed[]}
 */
function takesCalled(name, plugin, takes) {
  const candidates = takes.filter((it) => plugin === undefined || it.plugin === plugin);
  const loose = (/** @type {string} */ text) =>
    shortName(text)
      .replace(/\.(ya?ml|layer)$/i, "")
      .replaceAll("+", " ")
      .toLowerCase();
  const exact = candidates.filter((it) => it.name === name);
  return exact.length ? exact : candidates.filter((it) => loose(it.name) === loose(name));
}

/** @param {string} text */
function secondsOf(text) {
  const match = text.trim().match(/^(?:(\d+):)?(\d+[.,]?\d*|\.\d+) ?s?$/);
  return match && 60 * Number(match[1] ?? 0) + Number(match[2].replace(",", "."));
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A name with a % of its own.
  }
}
