// Builds the page from its data and opens the first take, or the one that the address names.

const data = JSON.parse(byId("data").textContent);
const player = new Player(data);

function connectTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const setDark = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    player.repaint();
  };
  setDark(system.matches);
  system.addEventListener("change", () => setDark(system.matches));
  byId("theme").addEventListener("click", () => setDark(root.dataset.theme !== "dark"));
}

async function watch(index) {
  byId("player").scrollIntoView({ block: "nearest" });
  if (await player.open(index)) player.setPlaying(true);
}

function listTakes() {
  let group = null;
  data.takes.forEach((take, index) => {
    const heading = take.kind === "run" ? "Runs" : data.plugins.length > 1 ? take.plugin : "Clips";
    if (heading !== group) byId("takes").append(element("h3", {}, (group = heading)));
    byId("takes").append(element("button", { title: take.name, onclick: () => watch(index) }, shortName(take.name)));
  });
  byId("takes").hidden = data.takes.length < 2;
}

function listPlugins() {
  for (const plugin of data.plugins) {
    byId("sheets").append(
      pluginSheets(plugin, (path) => {
        const index = data.takes.findIndex(
          (take) => take.plugin === plugin.id && take.name.toLowerCase() === path.toLowerCase(),
        );
        return index < 0 ? null : () => watch(index);
      }),
    );
  }
}

/** `#take=clips/wave.fas&at=0.5` opens that take, paused at that time. */
async function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const index = data.takes.findIndex((take) => take.name === wanted.get("take"));
  if (!(await player.open(Math.max(0, index)))) return;
  if (wanted.has("at")) player.pauseAt(Number(wanted.get("at")) || 0);
  else player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

async function start() {
  document.title = `${data.title} · Kickturn`;
  byId("title").textContent = data.title;
  connectTheme();
  listTakes();
  listPlugins();
  byId("player").hidden = byId("keys").hidden = data.takes.length === 0;
  if (data.takes.length === 0) return;
  connectControls(player);
  addEventListener("hashchange", followAddress);
  await followAddress();
}

const started = start().catch((error) => {
  Object.assign(byId("trouble"), {
    hidden: false,
    textContent: `This browser cannot show the page (${error}). It needs one from 2023 or later.`,
  });
  throw error;
});
