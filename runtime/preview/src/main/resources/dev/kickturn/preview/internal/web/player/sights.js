// Reads what SightStream.java packed, which describes the format.

import { firstIndex } from "kickturn/player/search.js";

/** @import { Sights } from "kickturn/data.js" */

export class SightHistory {
  /** @type {Map<string, { frame: number, json: string }[]>} */
  changes = new Map();
  /**
   * A part that has not changed stays the same object, and so is not shown again.
   *
   * @type {Map<string, { json: string, value: unknown }>}
   */
  parsed = new Map();

  /** @param {string} text */
  constructor(text) {
    for (const line of text.trimEnd().split("\n")) {
      const [frame, name, json] = line.split("\t");
      const changes = this.changes.get(name) ?? [];
      changes.push({ frame: Number(frame), json });
      this.changes.set(name, changes);
    }
  }

  /** @param {number} frame */
  at(frame) {
    const parts = [...this.changes].map(([name, changes]) => {
      const { json } = changes[Math.max(0, firstIndex(changes, (it) => it.frame > frame) - 1)];
      if (this.parsed.get(name)?.json !== json) this.parsed.set(name, { json, value: JSON.parse(json) });
      return [name, this.parsed.get(name)?.value];
    });
    return /** @type {Sights} */ (Object.fromEntries(parts));
  }
}
