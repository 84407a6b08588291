// The list of what happened. Only the rows in view exist, so it costs the same for ten events or a hundred thousand.

import { clockText, contextOf, element, faint } from "kickturn/dom.js";
import { MOMENT, firstIndex } from "kickturn/player/search.js";
import { colourOf } from "kickturn/theme.js";

/** @import { Note } from "kickturn/data.js" */

export const PROBLEMS = ["warning", "refusal", "error"];

export class EventList {
  static LINE = 18;
  static PADDING = 6;
  static MOST_LINES = 8;
  /** The pixels of a row that its time and its dot take. */
  static GUTTER = 100;

  /** @type {Note[]} */
  notes = [];
  /** Where each row starts, and last where the list ends. */
  tops = [0];
  current = -1;
  /** @type {string | null} */
  unnamed = null;
  rows = element("div", { className: "rows" });
  ruler = contextOf(element("canvas", {}));

  /**
   * @param {HTMLElement} box
   * @param {(note: Note) => void} pick is called for a row that is clicked
   */
  constructor(box, pick) {
    this.box = box;
    this.pick = pick;
    box.append(this.rows);
    box.addEventListener("scroll", () => this.paint());
    new ResizeObserver(() => this.layOut()).observe(box);
  }

  /** @param {Note[]} notes */
  show(notes) {
    this.notes = notes;
    this.current = -1;
    // With one plugin its id says nothing, and takes the room of what it did.
    const plugins = new Set(notes.map((note) => note.who).filter((who) => !["game", "player", "skater"].includes(who)));
    this.unnamed = plugins.size === 1 ? [...plugins][0] : null;
    this.layOut();
  }

  /**
   * As `show`, and stays at the end unless the reader has scrolled away from it.
   *
   * @param {Note[]} notes
   */
  grow(notes) {
    const { box } = this;
    const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - EventList.LINE;
    this.show(notes);
    if (atEnd) box.scrollTop = box.scrollHeight;
  }

  /**
   * Marks the note that was picked if it is listed, or else the latest, and brings it into view.
   *
   * @param {number} time
   * @param {Note | null} picked
   */
  follow(time, picked) {
    const found = picked ? this.notes.indexOf(picked) : -1;
    const index = found >= 0 ? found : firstIndex(this.notes, (note) => note.time > time + MOMENT) - 1;
    if (index === this.current) return;
    this.current = index;
    const [top, bottom] = [this.tops[Math.max(0, index)], this.tops[index + 1]];
    const { scrollTop, clientHeight } = this.box;
    if (top < scrollTop || bottom > scrollTop + clientHeight) this.box.scrollTop = (top + bottom - clientHeight) / 2;
    this.paint();
  }

  /**
   * The note after (1) or before (-1) the marked one. Going back from between two notes stops at the marked one.
   *
   * @type {(direction: number, time: number) => Note | undefined}
   */
  neighbour(direction, time) {
    const marked = this.notes[this.current];
    return direction < 0 && marked && marked.time < time - MOMENT ? marked : this.notes[this.current + direction];
  }

  /** A problem gets the lines that it needs, since its reason comes last. */
  layOut() {
    const { LINE, PADDING, MOST_LINES, GUTTER } = EventList;
    const room = Math.max(GUTTER, this.box.clientWidth - GUTTER);
    this.ruler.font = "13px " + getComputedStyle(this.box).fontFamily;
    let top = 0;
    this.tops = [0];
    for (const { kind, who, text } of this.notes) {
      const width = PROBLEMS.includes(kind)
        ? this.ruler.measureText(who === this.unnamed ? text : who + text).width
        : 0;
      top += PADDING + LINE * (width <= room ? 1 : Math.min(MOST_LINES, Math.ceil((1.3 * width) / room)));
      this.tops.push(top);
    }
    this.rows.style.height = top + "px";
    this.paint();
  }

  paint() {
    const { scrollTop, clientHeight } = this.box;
    const first = Math.max(0, firstIndex(this.tops, (top) => top > scrollTop) - 1);
    const end = firstIndex(this.tops, (top) => top > scrollTop + clientHeight);
    this.rows.replaceChildren(...this.notes.slice(first, end).map((note, offset) => this.row(note, first + offset)));
  }

  /** @type {(note: Note, index: number) => HTMLElement} */
  row(note, index) {
    const who = note.who.replace(/^\w+-(?=.)/, ""); // Without the owner.
    const text = ["replacement", "played"].includes(note.kind)
      ? note.text.replace(/ clips\/(.*)\.fas$/, " $1")
      : note.text;
    return element(
      "div",
      {
        className: `event ${PROBLEMS.includes(note.kind) ? "problem" : ""} ${index === this.current ? "now" : ""}`,
        title: `${note.who} ${note.text}`,
        style: `top: ${this.tops[index]}px; height: ${this.tops[index + 1] - this.tops[index]}px`,
        // Not onclick: while it plays, the row may be replaced before the button comes up.
        onpointerdown: () => this.pick(note),
      },
      element("time", {}, clockText(note.time)),
      element("i", { style: `background: var(--${colourOf(note.kind)})` }),
      element("span", {}, note.who !== this.unnamed && faint(who + " "), text),
    );
  }
}
