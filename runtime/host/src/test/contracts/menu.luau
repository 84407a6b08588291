-- From the manual's plugins/api/menu.
local T = require("shapes")

return {
  calls = {
    {
      "menu.page",
      takes = { "string", T.callback(T.object("page")) },
      gives = {},
      example = { "Waves", function() end },
    },
  },
  objects = {
    page = {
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
