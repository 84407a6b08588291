// Which take is open and where in it we are. It draws only when something has changed.

class Player {
  take = null;
  time = 0;
  speed = 1;
  playing = false;
  looping = true;
  /** The note that was jumped to, until the time moves on. */
  picked = null;

  constructor(data) {
    this.data = data;
    this.stage = new Stage(byId("stage"), data.joints);
    this.timeline = new Timeline(byId("lanes"), byId("playhead"));
    this.events = new EventList(byId("events"), byId("rows"), (note) => this.pick(note));
  }

  /** False if another take was asked for while this one was being unpacked. */
  async open(index) {
    this.index = index;
    const take = await Take.open(this.data.takes[index], this.data.joints);
    if (this.index !== index) return false;
    this.take = take;
    this.timeline.show(take);
    this.filter();
    byId("name").textContent = take.name;
    byId("facts").replaceChildren(
      ...take.facts.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
    );
    byId("remarks").replaceChildren(...take.remarks.map((text) => element("p", {}, text)));
    byId("scrub").max = take.duration;
    byId("takes")
      .querySelectorAll("button")
      .forEach((button, at) => button.setAttribute("aria-current", at === index));
    this.seek(0);
    return true;
  }

  filter() {
    const kinds = this.take.isRun && byId("filter").value;
    byId("filtering").hidden = !this.take.isRun;
    this.events.show(kinds ? this.take.notesOf(kinds.split(" ")) : this.take.notes);
    this.picked = null;
    this.redraw();
  }

  setPlaying(playing) {
    if (playing && this.time >= this.take.duration) this.time = 0;
    this.playing = playing;
    this.picked = null;
    this.lastTick = null;
    this.redraw();
  }

  seek(time) {
    this.time = clamp(time, 0, this.take.duration);
    this.picked = null;
    this.redraw();
  }

  pauseAt(time) {
    this.playing = false;
    this.seek(time);
  }

  step(frames) {
    this.pauseAt((this.take.frameAt(this.time) + frames) * this.take.step);
  }

  pick(note) {
    if (!note) return;
    this.pauseAt(note.time);
    this.picked = note;
  }

  /** After a change of size or theme: at once, or the old picture would show stretched for a frame. */
  repaint() {
    this.timeline.stale = true;
    if (this.take) this.draw();
  }

  redraw() {
    this.request ??= requestAnimationFrame((now) => {
      this.request = null;
      if (!this.take) return;
      if (this.playing) this.advance(now);
      this.draw();
    });
  }

  advance(now) {
    // A hidden tab gets no frames, and should not leap when it comes back.
    const elapsed = Math.min(0.25, (now - (this.lastTick ?? now)) / 1000);
    const { duration } = this.take;
    this.lastTick = now;
    this.time += elapsed * this.speed;
    if (this.time >= duration) {
      this.playing = this.looping && duration > 0;
      this.time = this.playing ? this.time % duration : duration;
    }
    if (this.playing) this.redraw();
  }

  draw() {
    const { take, time, picked } = this;
    const frame = take.frameAt(time);
    const clip = take.isRun ? take.spanAt("clip", frame * take.step) : take.spans.clip[0];
    const weight = take.poses.weight(frame);
    this.stage.draw(take.poses.at(frame), clip?.kind, weight);
    this.timeline.draw(time);
    this.events.follow(time, picked);
    const clipText =
      clip && `${clip.label}\nat ${take.poses.clipTime(frame).toFixed(2)} s, weight ${weight.toFixed(2)}`;
    setText(byId("doing"), take.spanAt("skater", time)?.label ?? (take.isRun ? "riding" : ""));
    const layers = take.layerLanes.flatMap((lane) => take.spanAt(lane, frame * take.step)?.label ?? []);
    const showing = [clipText ?? "the game’s own animation", ...layers].join("\n+ ");
    setText(byId("showing"), take.isRun ? showing : "");
    setText(byId("detail"), picked ? `${picked.who} ${picked.text}` : "");
    setText(byId("clock"), `${clockText(time)} / ${clockText(take.duration)}`);
    setText(byId("play"), this.playing ? "Pause" : "Play");
    byId("scrub").value = time;
    byId("scrub").setAttribute("aria-valuetext", `${time.toFixed(2)} seconds`);
    byId("loop").setAttribute("aria-pressed", this.looping);
    byId("board").setAttribute("aria-pressed", this.stage.showsBoard);
  }
}
