-- From the manual's plugins/api/overlay and plugins/events.
local T = require("shapes")

local colour = T.optional(T.either("string", "number"))

-- Every shape takes the one style, so text checks the fields of the others too.
local style = T.table({
  colour = colour,
  color = colour,
  size = T.optional("number"),
  align = T.optional(T.words("left", "centre", "center", "right")),
  shadow = T.optional("boolean"),
  font = T.optional(T.words("bold", "body", "heading", "title", "title_large")),
  wrap = T.optional("number"),
  thickness = T.optional("number"),
  rounding = T.optional("number"),
  fill = T.optional("boolean"),
  uv = T.optional(T.list("number")),
})

return {
  calls = {
    -- A toast that is dropped gives false, with no reason.
    {
      "ui.toast",
      takes = { "string", T.optional(T.words("info", "warn", "error")) },
      gives = { "boolean" },
      example = { "Saved", "warn" },
    },
  },
  events = {
    { "draw", gives = { T.object("canvas") } },
  },
  objects = {
    canvas = {
      { "size", takes = {}, gives = { "vector" }, example = {} },
      {
        "text",
        takes = { "vector", "string", T.optional(style) },
        gives = {},
        example = {
          vector.create(40, 40, 0),
          "Hello",
          { colour = 0x5ECDFAFF, size = 26, align = "center", shadow = false },
        },
      },
    },
  },
}
