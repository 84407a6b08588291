-- From the manual's plugins/api/input.
local T = require("shapes")

local flag, number = T.optional("boolean"), T.optional("number")
local focus = T.table(T.fields("boolean", "focused interface_open gameplay"))
local mouse = T.table(T.fields("number", "x y wheel"))
local cursor = T.table(
  T.fields("boolean", "left right middle over_screen", { position = "vector", wheel = "number" })
)
local flight = T.table(T.fields("number", "right up forward look_x look_y", { boost = "boolean" }))
local joystick = T.table({
  axes = T.list("number"),
  buttons = T.list("boolean"),
  name = "string",
  device = "number",
})
local controls = T.table(
  T.fields(
    flag,
    "left_trigger right_trigger right_stick left_stick_click right_stick_click",
    { left_x = T.optional(T.words("grinding")) }
  )
)

return {
  -- The cursor is read only on a screen, and the flight keys only behind the plugin's camera.
  prepare = function()
    reskate.ui.screen("Tool", function() end)
    reskate.ui.open("Tool")
    reskate.camera.look(vector.zero, vector.one)
  end,
  calls = {
    T.call("input.allowed", {}, { "boolean" }),
    T.call("input.focus", {}, { focus }),
    T.call("input.mouse", {}, { T.optional(mouse) }),
    T.call("input.cursor", {}, { T.optional(cursor) }),
    T.call("input.wheel", {}, { "number" }),
    T.call("input.text", { flag }, { "string" }),
    T.call("input.flight", {}, { T.optional(flight) }),
    T.call("input.joystick", { number }, { T.optional(joystick) }),
    T.call("input.joysticks", {}, { T.list(T.table({ device = "number", name = "string" })) }),
    T.call("input.pad_bits", { flag }, { number }),
    T.call("input.capture", { "boolean" }, T.OK, true),
    T.call("input.hide", { T.optional(controls) }, T.OK, { left_x = "grinding" }),
    T.call("input.game_keys", { T.optional(T.list(T.either("number", "string"))) }, {}, { "Q", 69 }),
    T.call("input.game_buttons", { number, number, flag }, {}, 15, 0, false),
  },
}
