// The player's keys, buttons and pointer.

import { belongsToControl, byId, clockText, element, onDrag, one, pinchOf } from "kickturn/dom.js";

/** @import { Player } from "kickturn/player/player.js" */
/** @typedef {(event: KeyboardEvent) => void} Action */

/** @type {Record<string, string | undefined>} */
const CAPS = { " ": "Space", arrowleft: "←", arrowright: "→", home: "Home", end: "End" };

/**
 * @param {Player} player
 * @param {(direction: number) => void} openNeighbour
 */
export function connectControls(player, openNeighbour) {
  /** @param {number} factor */
  const zoom = (factor) => () => player.timeline?.zoom(factor, player.time);
  const buttons = {
    play: () => player.setPlaying(!player.playing),
    back: () => player.step(-1),
    on: () => player.step(1),
    loop: () => (player.looping = !player.looping),
    ghosts: () => player.cycleGhosts(),
    stances: () => (player.bothStances = !player.bothStances),
    "zoom-in": zoom(2),
    "zoom-out": zoom(0.5),
  };
  for (const [id, action] of Object.entries(buttons))
    byId(id).addEventListener("click", () => (action(), player.redraw()));
  const [scrub, speed] = [one("scrub", HTMLInputElement), one("speed", HTMLSelectElement)];
  scrub.addEventListener("input", () => player.pauseAt(Number(scrub.value)));
  speed.addEventListener("change", () => (player.speed = Number(speed.value)));
  byId("filter").addEventListener("change", () => player.filter());
  new ResizeObserver(() => (player.repaint(), player.redraw())).observe(byId("view"));
  connectKeys(player, buttons, openNeighbour);
  connectTimeline(player);
}

/**
 * @param {Player} player
 * @param {Record<string, () => void>} buttons
 * @param {(direction: number) => void} openNeighbour
 */
function connectKeys(player, buttons, openNeighbour) {
  const { viewer, events } = player;
  /** @type {(direction: number) => Action} */
  const move = (direction) => (event) =>
    event.shiftKey ? player.pauseAt(player.time + direction) : player.step(direction);
  /** @type {(direction: number) => Action} */
  const toEvent = (direction) => () => player.pick(events.neighbour(direction, player.time));
  /** @type {(right: number, up: number) => Action} */
  const turn = (right, up) => (event) => {
    viewer.throughGame = false;
    if (event.shiftKey) viewer.orbit.pan(0.08 * right, 0.08 * up);
    else viewer.orbit.turn(-0.2 * right, 0.15 * up);
  };
  /**
   * The legend is written from this table, so it cannot go out of date.
   *
   * @type {[string, Record<string, Action>][]}
   */
  const keys = [
    ["play", { " ": buttons.play }],
    ["frame, or with Shift a second", { arrowleft: move(-1), arrowright: move(1) }],
    ["start, end", { home: () => player.pauseAt(0), end: () => player.pauseAt(Infinity) }],
    ["event", { j: toEvent(-1), k: toEvent(1) }],
    ["run or clip", { p: () => openNeighbour(-1), n: () => openNeighbour(1) }],
    ["timeline", { "-": buttons["zoom-out"], "+": buttons["zoom-in"] }],
    ["turn, or with Shift pan", { w: turn(0, 1), a: turn(-1, 0), s: turn(0, -1), d: turn(1, 0) }],
    ["size", { q: () => viewer.orbit.magnify(0.85), e: () => viewer.orbit.magnify(1 / 0.85) }],
    ["reset", { r: () => viewer.look("home") }],
    [
      "side, front, top, game",
      {
        1: () => viewer.look("side"),
        2: () => viewer.look("front"),
        3: () => viewer.look("top"),
        4: () => (viewer.throughGame = !viewer.throughGame),
      },
    ],
    ["ghosts", { g: buttons.ghosts }],
    ["both stances", { m: buttons.stances }],
    ["loop", { l: buttons.loop }],
    ["board", { b: () => (viewer.showsBoard = !viewer.showsBoard) }],
    ["theme", { t: () => byId("theme").click() }],
  ];
  for (const [label, group] of keys) {
    const caps = Object.keys(group).map((key) => element("kbd", {}, CAPS[key] ?? key.toUpperCase()));
    byId("keys").append(element("span", {}, caps, label));
  }
  const anywhere = new Map([["=", buttons["zoom-in"]], ...keys.flatMap(([, group]) => Object.entries(group))]);
  const inEvents = new Map(Object.entries({ arrowup: toEvent(-1), arrowdown: toEvent(1) }));

  document.addEventListener("keydown", (event) => {
    // A keyboard without Latin letters has them by their places.
    const key = (event.key > "~" ? event.code.replace(/^(Key|Digit)/, "") : event.key).toLowerCase();
    const action = (event.target === events.box && inEvents.get(key)) || anywhere.get(key);
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    if (!action || !byId("player").offsetParent) return;
    event.preventDefault();
    action(event);
    player.redraw();
  });
  // Firefox clicks a button as Space comes up, whatever was done as it went down.
  document.addEventListener(
    "keyup",
    (event) => event.key === " " && !belongsToControl(event) && event.preventDefault(),
  );
}

/** @param {Player} player */
function connectTimeline(player) {
  const lanes = byId("lanes");
  onDrag(lanes, (event) => {
    const { timeline } = player;
    if (!timeline) return;
    const note = event.type === "pointerdown" && timeline.noteAt(event.offsetX, event.offsetY);
    if (note) player.pick(note);
    else player.pauseAt(timeline.timeInViewAt(event.offsetX));
  });
  lanes.addEventListener("pointermove", (event) => {
    const note = player.timeline?.noteAt(event.offsetX, event.offsetY);
    lanes.title = note ? `${clockText(note.time)}  ${note.who} ${note.text}` : "";
  });
  // The plain wheel still scrolls the page.
  lanes.addEventListener("wheel", (event) => {
    const { timeline } = player;
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    if (!timeline || (!event.ctrlKey && !sideways)) return;
    event.preventDefault();
    if (event.ctrlKey) timeline.zoom(pinchOf(event), timeline.timeInViewAt(event.offsetX));
    else timeline.scrollTo(timeline.from + (sideways / timeline.pixels) * timeline.length);
    player.redraw();
  });
  const overview = byId("overview");
  onDrag(overview, (event) => {
    const { timeline } = player;
    timeline?.scrollTo((event.offsetX / overview.clientWidth) * timeline.whole - timeline.length / 2);
    player.redraw();
  });
}
