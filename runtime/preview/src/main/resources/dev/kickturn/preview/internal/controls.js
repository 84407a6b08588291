// The keys, the buttons and the pointer.

function connectControls(player) {
  const { stage, timeline, events } = player;
  const { camera } = stage;
  const count = player.data.takes.length;
  const move = (direction) => (event) =>
    event.shiftKey ? player.pauseAt(player.time + direction) : player.step(direction);
  const zoom = (factor) => () => timeline.zoom(factor, player.time);
  const actions = {
    play: () => player.setPlaying(!player.playing),
    loop: () => (player.looping = !player.looping),
    board: () => (stage.showsBoard = !stage.showsBoard),
    "zoom-in": zoom(2),
    "zoom-out": zoom(0.5),
  };
  const toEvent = (direction) => () => player.pick(events.neighbour(direction, player.time));
  const toTake = (direction) => () => player.open((player.index + direction + count) % count);

  // The legend is written from this table, so it cannot go out of date.
  const keys = [
    ["play", { " ": actions.play }],
    ["frame, or with Shift a second", { arrowleft: move(-1), arrowright: move(1) }],
    ["start, end", { home: () => player.pauseAt(0), end: () => player.pauseAt(Infinity) }],
    ["event", { j: toEvent(-1), k: toEvent(1) }],
    ["run or clip", { p: toTake(-1), n: toTake(1) }],
    ["timeline", { "-": actions["zoom-out"], "+": actions["zoom-in"] }],
    [
      "turn",
      {
        w: () => camera.turn(0, 0.15),
        a: () => camera.turn(0.2, 0),
        s: () => camera.turn(0, -0.15),
        d: () => camera.turn(-0.2, 0),
      },
    ],
    ["size", { q: () => camera.magnify(0.85), e: () => camera.magnify(1 / 0.85) }],
    ["reset", { r: () => camera.look("home") }],
    ["loop", { l: actions.loop }],
    ["board", { b: actions.board }],
    ["theme", { t: () => byId("theme").click() }],
  ];
  const caps = { " ": "Space", arrowleft: "←", arrowright: "→", home: "Home", end: "End" };
  byId("keys").append(
    ...keys.map(([label, group]) =>
      element(
        "span",
        {},
        Object.keys(group).map((key) => element("kbd", {}, caps[key] ?? key.toUpperCase())),
        label,
      ),
    ),
  );
  const byKey = Object.assign({ "=": actions["zoom-in"] }, ...keys.map(([, group]) => group));

  const redrawing = (action) => (event) => {
    if (!player.take) return;
    action(event);
    player.redraw();
  };
  const on = (node, type, action) => node.addEventListener(type, redrawing(action), { passive: false });

  on(document, "keydown", (event) => {
    // A keyboard without Latin letters has them by their places.
    const key = (event.key > "~" ? event.code.replace(/^Key/, "") : event.key).toLowerCase();
    const belongsToControl = event.target.matches("select") || (key === " " && event.target.matches("button"));
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl || !byKey[key]) return;
    event.preventDefault();
    byKey[key](event);
  });
  // A button that was clicked would otherwise keep the focus, and take the next Space for itself.
  document.addEventListener("click", (event) => event.detail > 0 && event.target.closest("button")?.blur());

  for (const [id, action] of Object.entries(actions)) on(byId(id), "click", action);
  for (const button of document.querySelectorAll("[data-angle]"))
    on(button, "click", () => camera.look(button.dataset.angle));
  on(byId("scrub"), "input", (event) => player.pauseAt(Number(event.target.value)));
  on(byId("speed"), "change", (event) => (player.speed = Number(event.target.value)));
  on(byId("filter"), "change", () => player.filter());

  let last = null;
  onDrag(
    stage.canvas,
    redrawing((event) => {
      if (event.type === "pointermove")
        camera.turn((last.clientX - event.clientX) / 120, (event.clientY - last.clientY) / 160);
      last = event;
    }),
  );
  onDrag(
    timeline.canvas,
    redrawing((event) => {
      const note = event.type === "pointerdown" && timeline.noteAt(event.offsetX, event.offsetY);
      if (note) player.pick(note);
      else player.pauseAt(clamp(timeline.timeAt(event.offsetX), timeline.from, timeline.from + timeline.length));
    }),
  );
  timeline.canvas.addEventListener("pointermove", (event) => {
    const note = player.take && timeline.noteAt(event.offsetX, event.offsetY);
    timeline.canvas.title = note ? `${clockText(note.time)}  ${note.who} ${note.text}` : "";
  });

  // With Ctrl, or a pinch; the plain wheel still scrolls the page.
  const onPinch = (node, action) =>
    on(node, "wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      action(Math.exp(-clamp(event.deltaY, -30, 30) / 120));
    });
  onPinch(stage.canvas, (factor) => camera.magnify(factor));
  onPinch(timeline.canvas, (factor) => timeline.zoom(factor, player.time));
  new ResizeObserver(() => player.repaint()).observe(byId("view"));
}
