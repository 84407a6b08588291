// The running game: its view, its clock and its events.

import { byId, clockText, one, setPressed, setText } from "kickturn/dom.js";
import { fetchJson, notify } from "kickturn/live/server.js";
import { EventList } from "kickturn/player/events.js";
import { showingText } from "kickturn/player/player.js";
import { noteOf } from "kickturn/player/take.js";
import { poseOf } from "kickturn/scene/space.js";
import { Viewer } from "kickturn/scene/viewer.js";

/** @import { Changes, Joint, Note } from "kickturn/data.js" */
/** @import { Server } from "kickturn/live/server.js" */

export class Play {
  static KEPT_EVENTS = 500;

  /** @type {Note[]} */
  notes = [];
  hasNewNotes = false;
  requested = false;
  pace = one("pace", HTMLSelectElement);

  /**
   * @param {Server} server
   * @param {Joint[]} joints
   */
  constructor(server, joints) {
    this.server = server;
    this.joints = joints;
    this.viewer = new Viewer(
      byId("game-view"),
      joints,
      () => this.redraw(),
      (input) => server.act(input),
    );
    this.events = new EventList(byId("game-events"), (note) => notify(`${note.who} ${note.text}`));
    byId("pause").onclick = () => server.setClock({ paused: !server.game?.pacing.paused });
    byId("step").onclick = () => server.setClock({ step: 1 });
    byId("restart").onclick = () => server.setClock({ restart: "stored" });
    byId("forget").onclick = () => server.setClock({ restart: "empty" });
    this.pace.onchange = () => server.setClock({ pace: Number(this.pace.value) });
    new ResizeObserver(() => this.draw()).observe(byId("game-view"));
    connectSaving(server);
  }

  /** @param {Changes} changed */
  show({ notes = [], first, pacing }) {
    if (first) this.notes = [];
    if (notes.length) this.notes = [...this.notes, ...notes.map(noteOf)].slice(-Play.KEPT_EVENTS);
    this.hasNewNotes ||= notes.length > 0;
    if (pacing) {
      setText(byId("pause"), pacing.paused ? "Resume" : "Pause");
      setPressed(byId("pause"), pacing.paused);
      this.pace.value = String(pacing.pace);
    }
    this.redraw();
  }

  redraw() {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      this.draw();
    });
  }

  draw() {
    const { game } = this.server;
    if (!game || byId("game").hidden) return;
    const { time, pose, clip, layers } = game.moment;
    this.viewer.draw({
      pose: poseOf(this.joints, pose),
      clipKind: clip?.kind,
      weight: clip?.weight ?? 0,
      doing: game.skater.doing,
      showing: showingText(clip, layers),
      sights: game,
    });
    setText(byId("game-clock"), clockText(time));
    if (this.hasNewNotes) this.events.grow(this.notes);
    this.hasNewNotes = false;
  }
}

/**
 * The game stands still while a name is typed, so that the scenario ends where the playing did.
 *
 * @param {Server} server
 */
function connectSaving(server) {
  const [dialog, name] = [one("saving", HTMLDialogElement), one("scenario-name", HTMLInputElement)];
  byId("save").onclick = () => {
    const paused = Boolean(server.game?.pacing.paused);
    server.setClock({ paused: true });
    dialog.onclose = () => server.setClock({ paused });
    setText(byId("not-saved"), "");
    dialog.showModal();
    name.select();
  };
  byId("cancel-saving").onclick = () => dialog.close();
  byId("saving-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      const { file, cutShort } = await fetchJson("scenario", { name: name.value });
      dialog.close();
      notify(`Saved ${file}` + (cutShort ? ". It ends early, since a scenario has no room for more." : ""));
    } catch (error) {
      setText(byId("not-saved"), error instanceof Error ? error.message : String(error));
    }
  };
}
