// What the page says of each plugin: its tricks, clips, permissions and budgets.

const POPS = ["low", "mid", "high", "any"];

/** `opener(path)` gives a function that plays that clip, or null if the page does not have it. */
function pluginSheets(plugin, opener) {
  const clipLink = (path, label, className = "") => {
    const onclick = opener(path);
    return onclick
      ? element("button", { className: "link " + className, title: path, onclick }, label)
      : element("div", { className }, label);
  };
  return element(
    "section",
    { className: "plugin" },
    element("h2", {}, plugin.id, faint(plugin.version)),
    element("p", { className: "faint" }, plugin.description),
    element(
      "div",
      { className: "sheets" },
      element("div", {}, trickSheet(plugin, clipLink), clipSheet(plugin, clipLink), permissionSheet(plugin)),
      element("div", {}, budgetSheet(plugin)),
    ),
  );
}

/** A row is its heading and then its cells. A short row's last cell fills the rest. */
function sheet(title, headings, rows, footnote) {
  const row = ([heading, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, heading),
      cells.map((cell, index) =>
        element("td", { colSpan: index === cells.length - 1 ? headings.length - cells.length : 1 }, cell),
      ),
    );
  const head = element(
    "thead",
    {},
    element(
      "tr",
      {},
      headings.map((text) => element("th", { scope: "col" }, text)),
    ),
  );
  return element(
    "section",
    { className: "card sheet " + title.toLowerCase() },
    element("h3", {}, title),
    rows.length ? element("table", {}, head, element("tbody", {}, rows.map(row))) : faint("None."),
    footnote && element("p", { className: "faint" }, footnote),
  );
}

/** As in the game, a pop with no clip of its own takes the any-pop clip, and never another pop's. */
function trickSheet({ tricks, played }, clipLink) {
  const rows = [...new Set(tricks.map((it) => it.trick))].sort().map((trick) => {
    const entries = (pop) => tricks.filter((it) => it.trick === trick && it.pop === pop);
    const links = (pop, className) =>
      entries(pop).map(({ clip, speed }) =>
        clipLink(clip, shortName(clip) + (speed === 1 ? "" : ` ×${Number(speed.toFixed(2))}`), className),
      );
    const cell = (pop) => {
      if (entries(pop).length) return links(pop);
      return entries("any").length ? links("any", "inherited") : faint("–");
    };
    return [trick, ...POPS.map(cell)];
  });
  const source = played
    ? "From its annotations, and all that its code set during the runs."
    : "From its annotations. What its code sets shows only with a run.";
  const legend = rows.length ? " Italics come from the any-pop clip; a dash is the game’s own animation." : "";
  return sheet("Tricks", ["Trick", "Low pop", "Mid pop", "High pop", "Any pop"], rows, source + legend);
}

function clipSheet({ clips }, clipLink) {
  const labels = clips.find((clip) => !clip.fault)?.facts.map(([label]) => label) ?? ["Fault"];
  const rows = clips.map(({ path, facts, fault }) => [
    clipLink(path, shortName(path)),
    ...(fault ? [element("span", { className: "fault" }, fault)] : facts.map(([, value]) => value)),
  ]);
  return sheet("Clips", ["Clip", ...labels], rows);
}

function permissionSheet({ permissions }) {
  const rows = permissions.map(({ name, neededBy }) => [
    name,
    neededBy.length
      ? neededBy.map((user) => element("code", {}, user))
      : faint("Listed in reskate-plugin.json, with no reason."),
  ]);
  return sheet("Permissions", ["Permission", "Needed by"], rows);
}

function budgetSheet({ budgets, played }) {
  const gauge = (share) =>
    element(
      "div",
      { className: "gauge" + (share > 1 ? " over" : share >= 0.8 ? " near" : "") },
      element("div", { style: `width: ${share > 0 ? clamp(share * 100, 3, 100) : 0}%` }),
    );
  const rows = budgets.map(({ label, share, text }) => [label, gauge(share), text]);
  const source = played
    ? "From “Clips held” on, each is the most that it used at any moment of the runs."
    : "From its files and annotations. A run measures the rest.";
  return sheet("Budgets", ["Budget", "Use", ""], rows, source);
}
