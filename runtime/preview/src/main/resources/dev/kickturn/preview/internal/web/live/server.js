// The game as the server tells of it, and the way back for what the player does.

import { byId } from "kickturn/dom.js";

/** @import { Changes, Game, Input } from "kickturn/data.js" */

const NOTICE_MILLIS = 4000;
let noticeTimer = 0;

/**
 * Says something for a moment, at the foot of the window.
 *
 * @param {string} text
 */
export function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId("notice").hidden = true), NOTICE_MILLIS + 30 * text.length);
}

/**
 * Posts a body, or without one gets. A refusal is thrown, with the server's reason.
 *
 * @param {string} path
 * @param {object} [body]
 */
export async function fetchJson(path, body) {
  const posting = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, body && posting);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export class Server {
  /** @type {Game | null} */
  game = null;
  connected = false;
  /** @type {{ path: string, body: Input }[]} */
  queue = [];

  /**
   * A hidden page does not listen, so that the game waits for its author.
   *
   * @param {(changed: Changes) => void} onChange
   */
  listen(onChange) {
    /** @type {EventSource | null} */
    let source = null;
    const follow = () => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource("events");
      source.onopen = () => (this.connected = false);
      source.onmessage = ({ data }) => {
        const changed = JSON.parse(data);
        // The first message has every part, and all the events that are kept.
        this.game = this.connected ? Object.assign(this.game ?? {}, changed) : changed;
        const first = !this.connected;
        this.connected = true;
        onChange({ ...changed, first });
      };
      source.onerror = () => {
        this.connected = false;
        onChange({});
      };
    };
    document.addEventListener("visibilitychange", follow);
    follow();
  }

  /** @param {Input} input */
  act(input) {
    this.send("input", input);
  }

  /** @param {Input} order */
  setClock(order) {
    this.send("clock", order);
  }

  /**
   * One at a time, so that a key's release cannot overtake its press. Of sticks and sliders only the latest waits.
   *
   * @type {(path: string, body: Input) => void}
   */
  send(path, body) {
    const waiting = this.queue.length > 1 ? this.queue.at(-1)?.body : undefined;
    const sameWidget = body.set !== undefined && body.set === waiting?.set && body.in === waiting.in;
    if (waiting && (sameWidget || ["sticks", "speed"].some((kind) => kind in body && kind in waiting)))
      this.queue.pop();
    if (this.queue.push({ path, body }) === 1) void this.drain();
  }

  async drain() {
    for (; this.queue.length; this.queue.shift()) {
      const { path, body } = this.queue[0];
      await fetchJson(path, body).catch((/** @type {Error} */ error) =>
        notify(error instanceof TypeError ? "The server has stopped." : `Not done: ${error.message}`),
      );
    }
  }
}
