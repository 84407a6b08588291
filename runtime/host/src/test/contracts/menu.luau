-- From the manual's plugins/api/menu. It has no section, buttons, stepper, list, text or colour,
-- whose shapes are from ReSkate's source.
local T = require("shapes")

local build = T.callback(T.object("page"))
local text, number, names = T.optional("string"), T.optional("number"), T.list("string")
local rgb = T.table(T.fields("number", "r g b"))
local screen = T.table({
  dock = T.optional(T.words("left", "right")),
  width = number,
  panel = T.optional("boolean"),
})

return {
  events = {
    { "screen_closed", gives = { "string" } },
  },
  calls = {
    T.call("menu.panel", { "string", build }, {}, "Spots", function() end),
    T.call("ui.screen", { "string", build, T.optional(screen) }, {}, "Results", function() end),
    T.call("ui.close", {}, {}),
    T.call("ui.open", { "string" }, {}, "Results"),
    {
      "menu.page",
      takes = { "string", T.callback(T.object("page")) },
      gives = {},
      example = { "Waves", function() end },
    },
  },
  objects = {
    page = {
      T.call("card", { "string", text }, {}, "Waves", "For friends"),
      T.call("bar", { "string", "number", "number", "number" }, {}, "Goals", 1, 0, 3),
      T.call("tabs", { "string", names, number }, { "number" }, "tabs", { "Fly", "Land" }),
      T.call(
        "section",
        { "string", "string", text, T.optional("boolean") },
        { "boolean" },
        "more",
        "More"
      ),
      -- It gives nil until one is pressed.
      {
        "buttons",
        takes = { "string", names, number },
        gives = { number },
        example = { "row", { "One", "Two" }, 1 },
        mayGiveNothing = true,
      },
      {
        "stepper",
        takes = { "string", "string", "number", "number", "number", "number", text },
        gives = { "number" },
        example = { "laps", "Laps", 3, 1, 9, 2 },
      },
      T.call("list", { "string", "string", names, number, number }, { "number" }, "l", "L", { "A" }),
      T.call("text", { "string", "string", text, text }, { "string" }, "name", "Name"),
      T.call("colour", { "string", "string", rgb }, { rgb }, "ink", "Ink", { r = 1, g = 0, b = 0 }),
      { "heading", takes = { "string" }, gives = {}, example = { "Waves" } },
      { "label", takes = { "string" }, gives = {}, example = { "Pick one." } },
      { "note", takes = { "string" }, gives = {}, example = { "Others see it too." } },
      { "warn", takes = { "string" }, gives = {}, example = { "Not in a throwdown." } },
      { "separator", takes = {}, gives = {}, example = {} },
      { "info", takes = { "string", "string" }, gives = {}, example = { "Played", "3" } },
      {
        "button",
        takes = { "string", "string", T.optional("boolean") },
        gives = { "boolean" },
        example = { "go", "Go", true },
      },
      {
        "toggle",
        takes = { "string", "string", T.optional("boolean"), T.optional("string") },
        gives = { "boolean" },
        example = { "loop", "Loop", true, "Until it is stopped" },
      },
      {
        "slider",
        takes = { "string", "string", "number", "number", "number", T.optional("string") },
        gives = { "number" },
        example = { "speed", "Speed", 1, 0.5, 2, "%.1f x" },
      },
      {
        "dropdown",
        takes = {
          "string",
          "string",
          T.list("string"),
          T.optional("number"),
          T.optional("string"),
        },
        gives = { "number" },
        example = { "hand", "Hand", { "Left", "Right" }, 2, "The one that waves" },
      },
    },
  },
}
