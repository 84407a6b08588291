// The takes and the tables of a page, and which take the player and the address have.

import { byId, clockText, element, one, shortName, showTrouble } from "kickturn/dom.js";
import { addressOf, readAddress } from "kickturn/player/address.js";
import { connectControls } from "kickturn/player/controls.js";
import { Player } from "kickturn/player/player.js";
import { pluginSheets } from "kickturn/player/sheets.js";
import { Take } from "kickturn/player/take.js";

/** @import { Index, Joint, Listed, TakeData } from "kickturn/data.js" */

export class Library {
  /** From so many takes on, the list can be searched. */
  static LONG_LIST = 12;
  /** Safari allows a page only a hundred changes of its address in 30 seconds. */
  static ADDRESS_MILLIS = 350;

  /** @type {Listed[]} */
  takes = [];
  /** @type {Listed | null} */
  chosen = null;
  /** @type {HTMLElement[]} */
  buttons = [];
  openings = 0;
  addressTimer = 0;

  /**
   * @param {Joint[]} joints
   * @param {(take: Listed) => Promise<TakeData>} load
   */
  constructor(joints, load) {
    this.joints = joints;
    this.load = load;
    this.player = new Player(joints);
    this.player.onDraw = () => (this.addressTimer ||= setTimeout(() => this.writeAddress(), Library.ADDRESS_MILLIS));
    connectControls(this.player, (direction) => {
      const count = this.takes.length;
      void this.open((this.indexOfChosen() + direction + count) % count, false);
    });
    byId("search").addEventListener("input", () => this.search());
  }

  /** @param {Index} index */
  list({ takes, plugins }) {
    this.takes = takes;
    const headings = takes.map((take) => (take.kind === "run" ? "Runs" : (take.plugin ?? "Clips")));
    const onePlugin = plugins.length === 1 && takes.every((it) => it.kind === "run" || it.plugin === plugins[0].id);
    this.buttons = takes.map(({ name }, index) =>
      element("button", { className: "opens-take", title: name, onclick: () => this.watch(index) }, shortName(name)),
    );
    byId("take-list").replaceChildren(
      ...takes.flatMap((take, index) => {
        const heading = onePlugin && take.kind !== "run" ? "Clips" : headings[index];
        const button = this.buttons[index];
        return headings[index] === headings[index - 1] ? button : [element("h3", {}, heading), button];
      }),
    );
    byId("sheets").replaceChildren(
      ...plugins.map((plugin) =>
        pluginSheets(plugin, (path) => {
          const index = takes.findIndex(
            (it) => it.plugin === plugin.id && it.name.toLowerCase() === path.toLowerCase(),
          );
          return index < 0 ? null : () => void this.watch(index);
        }),
      ),
    );
    byId("takes").hidden = takes.length < 2;
    byId("search").hidden = takes.length < Library.LONG_LIST;
    byId("player").hidden = byId("keys").hidden = takes.length === 0;
    this.search();
  }

  /** Opens the take that the address names, or else the first. */
  async followAddress() {
    const { index, time, problems } = readAddress(location.hash, this.takes);
    if (!(await this.open(index, false))) return;
    const duration = this.player.take?.duration ?? 0;
    if (time !== null && time > duration + 0.005) problems.push(`It ends at ${clockText(duration)}, before that time.`);
    showTrouble(problems.join(" "));
    if (time !== null) this.player.pauseAt(time);
    else this.player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  /** After a new build: the same take at the same time, if it is still there. */
  async reopen() {
    const index = this.indexOfChosen();
    await (index < 0 ? this.followAddress() : this.open(index, true));
  }

  /** @param {number} index */
  async watch(index) {
    byId("view").scrollIntoView({ block: "nearest" });
    if (await this.open(index, false)) this.player.setPlaying(true);
  }

  /**
   * False if it cannot be had, or another was asked for meanwhile.
   *
   * @type {(index: number, inPlace: boolean) => Promise<boolean>}
   */
  async open(index, inPlace) {
    const listed = this.takes.at(index);
    if (!listed) return false;
    const opening = ++this.openings;
    this.chosen = listed;
    this.buttons.forEach((button, at) => (button.ariaCurrent = String(at === index)));
    try {
      const take = await Take.open(await this.load(listed), this.joints);
      if (opening !== this.openings) return false;
      showTrouble("");
      this.player.show(take, inPlace);
      return true;
    } catch (error) {
      showTrouble(`${listed.name} cannot be shown: ${error instanceof Error ? error.message : error}`);
      return false;
    }
  }

  indexOfChosen() {
    return this.takes.findIndex((it) => it.name === this.chosen?.name && it.plugin === this.chosen.plugin);
  }

  search() {
    const wanted = one("search", HTMLInputElement).value.trim().toLowerCase();
    this.buttons.forEach((button) => (button.hidden = !button.title.toLowerCase().includes(wanted)));
  }

  writeAddress() {
    const { take, playing, time } = this.player;
    this.addressTimer = 0;
    if (!take || !byId("player").offsetParent) return;
    const address = addressOf(this.takes, take.data, playing ? null : time);
    if (address !== location.hash) history.replaceState(null, "", address);
  }
}
