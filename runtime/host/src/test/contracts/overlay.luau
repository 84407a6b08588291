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
  seed = T.optional("number"),
  scale = T.optional("number"),
  fit = T.optional(T.words("contain", "shape", "panel")),
  edge = T.optional("number"),
  frame = T.optional("number"),
})

local pictures = string.split(
  "stopwatch wipeout wipeout_broken spread_eagle airtime gap_height roll flaming_wheel thrasher"
    .. " brush_bar rough_tile scratches streak loading_board cas_tops cas_bottoms cas_shoes"
    .. " cas_outfit cas_fullbody cas_headwear cas_headaccessories cas_eyewear cas_handwear"
    .. " cas_socks cas_deck cas_trucks cas_wheels cas_gripcolor cas_grippattern cas_sticker"
    .. " cas_decorator_vfxcosmetic",
  " "
)

local S, V = T.optional(style), "vector"
local a, b, ahead = vector.create(10, 20, 0), vector.create(30, 50, 0), vector.create(0, 1, 500)

return {
  calls = {
    T.call("skater.xray", { "boolean" }, T.OK, true),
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
      T.call("size", {}, { V }),
      T.call("measure", { "string", S }, { V }, "Hello", { font = "title" }),
      T.call("rect", { V, V, S }, {}, a, b, { fill = true }),
      T.call("line", { V, V, S }, {}, a, b),
      T.call("circle", { V, "number", S }, {}, a, 4),
      T.call("poly", { T.list(V), S }, {}, { a, b, vector.zero }),
      T.call("gradient", { V, V, T.list(colour) }, {}, a, b, { "#ff0000", 0, 0, 0 }),
      T.call("image", { "string", V, V, S }, {}, "badge.png", a, b, { uv = { 0, 0, 1, 1 } }),
      T.call("game_image", { T.words(table.unpack(pictures)), V, V, S }, {}, "roll", a, b),
      T.call("rough_rect", { V, V, S }, {}, a, b, { seed = 7 }),
      T.call("scribble", { V, V, S }, {}, a, b),
      T.call("halftone", { V, "number", "number", S }, {}, a, 3, 2),
      T.call("clip", { T.optional(V), T.optional(V) }, {}, a, b),
      T.call("world_text", { V, "string", S }, {}, ahead, "Finish"),
      T.call("world_line", { V, V, S }, {}, ahead, ahead * 2),
      T.call("world_circle", { V, "number", S }, {}, ahead, 1.2),
      T.call("world_image", { "string", V, "number", S }, {}, "badge.png", ahead, 0.8),
      T.call("world_to_screen", { V }, { T.optional(V) }, ahead),
      T.call("skeleton", { T.map(T.BODY_PART, colour), T.optional("number") }, {}, { Head = 255 }),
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
