// The list of what happened. Only the rows in view exist, so it costs the same for ten events or a hundred thousand.

class EventList {
  static ROW = 24;

  notes = [];
  current = -1;

  /** `pick(note)` is called for a row that is clicked. */
  constructor(box, rows, pick) {
    Object.assign(this, { box, rows, pick });
    box.addEventListener("scroll", () => this.paint());
    new ResizeObserver(() => this.paint()).observe(box);
  }

  show(notes) {
    this.notes = notes;
    this.current = -1;
    // With one plugin its id says nothing, and takes the room of what it did.
    const plugins = new Set(notes.map((note) => note.who).filter((who) => !["game", "player", "skater"].includes(who)));
    this.unnamed = plugins.size === 1 ? [...plugins][0] : null;
    this.rows.style.height = notes.length * EventList.ROW + "px";
    this.box.scrollTop = 0;
    this.paint();
  }

  /** Marks the note that was picked if it is listed, or else the latest, and brings it into view. */
  follow(time, picked) {
    const found = picked ? this.notes.indexOf(picked) : -1;
    const index = found >= 0 ? found : firstIndex(this.notes, (note) => note.time > time + MOMENT) - 1;
    if (index === this.current) return;
    this.current = index;
    const top = Math.max(0, index) * EventList.ROW;
    const { scrollTop, clientHeight } = this.box;
    if (top < scrollTop || top + EventList.ROW > scrollTop + clientHeight) {
      this.box.scrollTop = top - Math.floor(clientHeight / EventList.ROW / 2) * EventList.ROW;
    }
    this.paint();
  }

  /** The note after (1) or before (-1) the marked one. Going back from between two notes stops at the marked one. */
  neighbour(direction, time) {
    const marked = this.notes[this.current];
    return direction < 0 && marked && marked.time < time - MOMENT ? marked : this.notes[this.current + direction];
  }

  paint() {
    const first = Math.floor(this.box.scrollTop / EventList.ROW);
    const count = Math.ceil(this.box.clientHeight / EventList.ROW) + 1;
    this.rows.replaceChildren(
      ...this.notes.slice(first, first + count).map((note, offset) => this.row(note, first + offset)),
    );
  }

  row(note, index) {
    const who = note.who.replace(/^\w+-(?=.)/, ""); // Without the owner.
    const text = ["replacement", "played"].includes(note.kind)
      ? note.text.replace(/ clips\/(.*)\.fas$/, " $1")
      : note.text;
    const row = element(
      "div",
      // Not onclick: while it plays, the row may be replaced before the button comes up.
      { className: index === this.current ? "event now" : "event", onpointerdown: () => this.pick(note) },
      element("time", {}, clockText(note.time)),
      element("i", { style: `background: var(--${colourOf(note.kind)})` }),
      element("span", {}, note.who !== this.unnamed && faint(who + " "), text),
    );
    row.style.cssText = `top: ${index * EventList.ROW}px; height: ${EventList.ROW}px`;
    return row;
  }
}
