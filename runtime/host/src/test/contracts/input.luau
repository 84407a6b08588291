-- From the manual's plugins/api/input and plugins/events.
local T = require("shapes")

local buttons = T.table({
  up = "boolean",
  down = "boolean",
  left = "boolean",
  right = "boolean",
  start = "boolean",
  back = "boolean",
  left_stick = "boolean",
  right_stick = "boolean",
  lb = "boolean",
  rb = "boolean",
  a = "boolean",
  b = "boolean",
  x = "boolean",
  y = "boolean",
})

local gamepad = T.table({
  left_x = "number",
  left_y = "number",
  right_x = "number",
  right_y = "number",
  left_trigger = "number",
  right_trigger = "number",
  buttons = buttons,
  playstation = "boolean",
})

return {
  calls = {
    -- The oldest builds raise without a combination.
    {
      "input.bind",
      takes = { "string", T.optional("string") },
      gives = T.OK,
      example = { "wave", "Ctrl+K" },
    },
    -- Text that reads as a number is a virtual key: "1" is the left mouse button.
    {
      "input.key",
      takes = { T.either("number", "string") },
      gives = { "boolean" },
      example = { "Space" },
    },
    {
      "input.gamepad",
      takes = { T.optional(T.either("number", T.words("playstation"))) },
      gives = { T.optional(gamepad) },
      example = {},
    },
  },
  events = {
    { "action", gives = { "string" } },
  },
}
